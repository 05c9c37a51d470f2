package play_test

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"reflect"
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/internal/store"
	"chuhe/internal/store/storetest"
)

func loadFile(tb testing.TB, content []byte) (play.Saved, error) {
	tb.Helper()
	disk := &storetest.Disk{}
	if err := disk.Write(play.InProgress.Name, content); err != nil {
		tb.Fatal(err)
	}
	games, err := play.InProgress.Load(store.New(disk))
	return games.Latest(), err
}

func fixture(tb testing.TB) []byte {
	tb.Helper()
	content, err := os.ReadFile("testdata/game.json")
	if err != nil {
		tb.Fatal(err)
	}
	return content
}

func TestFormat1OpensWhole(t *testing.T) {
	odds := play.Odds{Handicap: play.OneHorse, Giver: game.Second}
	want := play.Saved{
		ID:      "K3T7XWQ2MZ5HDBN6RYVJ4CLPAE",
		Started: time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC),
		Setup: play.Setup{
			Variant: odds.Variant(),
			Seats:   [2]play.Seat{{Kind: play.Human, Name: "小明"}, {Kind: play.Computer, Level: 4}},
			Clock:   play.TimeControl{Base: 10 * time.Minute, Increment: 5 * time.Second},
			Odds:    odds, Continued: true,
		},
		Plies:   []play.Ply{{Move: "h2e2", Spent: 3 * time.Second, Given: true}, {Move: "b9c7", Spent: time.Second / 2}},
		Undone:  []play.Ply{{Move: "h0g2", Spent: 8 * time.Second}, {Move: "i9h9", Spent: time.Second / 2}},
		Thought: 1500 * time.Millisecond,
	}
	if got, err := loadFile(t, fixture(t)); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v\nwant %+v", got, err, want)
	}
}

func TestGameThatCouldNotHaveBeenPlayedIsDamaged(t *testing.T) {
	for from, to := range map[string]string{
		"h2e2": "h2e3", "i9h9": "i9a0", "xiangqi": "chess", "computer": "oracle", "RNBAK": "RNBAA", `"giver":1`: `"giver":2`,
	} {
		_, err := loadFile(t, bytes.Replace(fixture(t), []byte(from), []byte(to), 1))
		if _, ok := errors.AsType[*store.DamagedError](err); !ok {
			t.Errorf("%s for %s gave %v", to, from, err)
		}
	}
}

func TestEveryStateSurvivesSavingAndRestoring(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	h := sit(t, timed(xiangqi(person, person)))
	for range 400 {
		switch n := random.IntN(12); {
		case n == 0:
			h.Resign()
		case n == 1:
			h.Redo()
		case n < 4 || !h.HumanToMove():
			h.Undo()
		default:
			moves := h.Game().Board().(game.XiangqiBoard).Game.Position().LegalMoves()
			h.move(game.Move(moves[random.IntN(len(moves))].String()))
		}
		h.settle()
		restored, err := play.Restore(h.saved)
		if err != nil {
			t.Fatal(err)
		}
		if got := restored.Save(h.clock.Now()); !reflect.DeepEqual(got, h.saved) {
			t.Fatalf("saved %+v\nrestored %+v", h.saved, got)
		}
		h.wait(random.IntN(3))
	}
}

func FuzzSavedGame(f *testing.F) {
	f.Add(fixture(f))
	f.Fuzz(func(t *testing.T, content []byte) {
		saved, err := loadFile(t, content)
		if err != nil {
			return
		}
		g, err := play.Restore(saved)
		if err != nil || g.Len() != len(saved.Plies) {
			t.Fatalf("a file that loaded does not restore: %v", err)
		}
	})
}

func TestHandicapComesOffTheGiversLeftAndFollowsTheGiver(t *testing.T) {
	const middle = "/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/"
	for handicap, want := range map[play.Handicap][2]string{
		play.OneHorse:   {"rnbakabnr" + middle + "R1BAKABNR", "rnbakab1r" + middle + "RNBAKABNR"},
		play.TwoHorses:  {"rnbakabnr" + middle + "R1BAKAB1R", "r1bakab1r" + middle + "RNBAKABNR"},
		play.OneChariot: {"rnbakabnr" + middle + "1NBAKABNR", "rnbakabn1" + middle + "RNBAKABNR"},
	} {
		setup := xiangqi(computer, person)
		setup.Odds = play.Odds{Handicap: handicap, Giver: game.First}
		rematch := setup.Swapped()
		got := [2]string{setup.Odds.Variant().FEN, rematch.Variant.FEN}
		if got != [2]string{want[0] + " w - - 0 1", want[1] + " w - - 0 1"} || rematch.Seats[game.Second] != computer {
			t.Errorf("%s: got %q and %v", handicap, got, rematch.Seats)
		}
	}
}

func TestGivenCountsOnlyTheFirstMoves(t *testing.T) {
	if got := (play.Saved{Plies: []play.Ply{{Given: true}, {Given: true}, {}, {Given: true}}}).PresetPlies(); got != 2 {
		t.Errorf("got %d", got)
	}
}
