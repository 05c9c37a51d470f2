package play_test

import (
	"bytes"
	"errors"
	"os"
	"reflect"
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/internal/store"
	"chuhe/internal/store/storetest"
)

func oneMoveGame(id string, variant game.Variant, move game.Move) play.Saved {
	return play.Saved{
		ID: id, Started: time.Date(2026, time.March, 2, 9, 0, 0, 0, time.UTC),
		Setup: play.Setup{Variant: variant, Seats: [2]play.Seat{{Kind: play.Human}, {Kind: play.Human}}},
		Plies: []play.Ply{{Move: move, Spent: time.Second}},
	}
}

func threeGames() (stones, pieces, won play.Saved) {
	won = oneMoveGame("WAITING", game.Variant{Kind: game.Xiangqi}, "c3c4")
	won.Outcome = game.Outcome{Result: game.FirstWins, Reason: game.Resignation}
	return oneMoveGame("STONES", game.Variant{Kind: game.Gomoku, Size: 15, Rule: "renju"}, "h8"), oneMoveGame("PIECES", won.Setup.Variant, "h2e2"), won
}

// loadFormat2 opens the fixture, with one text in it replaced.
func loadFormat2(t *testing.T, from, to string) (play.Games, error) {
	t.Helper()
	content, err := os.ReadFile("testdata/game2.json")
	disk := &storetest.Disk{}
	if err := errors.Join(err, disk.Write(play.InProgress.Name, bytes.Replace(content, []byte(from), []byte(to), 1))); err != nil {
		t.Fatal(err)
	}
	return play.InProgress.Load(store.New(disk))
}

func TestFormat2OpensWhole(t *testing.T) {
	stones, pieces, won := threeGames()
	want := play.Games{Current: []play.Saved{stones, pieces}, Unarchived: []play.Unarchived{{Game: won, Name: "决赛"}}}
	if got, err := loadFormat2(t, "", ""); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v\nwant %+v", got, err, want)
	}
}

func TestFormat3OpensWhole(t *testing.T) {
	stones, pieces, _ := threeGames()
	stones.Series = play.Series{Wins: [2]int{2, 1}, Draws: 4, Swapped: true}
	pieces.Setup.Seats[game.Second], pieces.Unaided = computer, true
	file := play.InProgress
	file.Name = "game3.json"
	if got, err := file.Load(store.New(store.Folder("testdata"))); err != nil || !reflect.DeepEqual(got.Current, []play.Saved{stones, pieces}) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAnImpossibleMoveInAnyOfTheGamesIsDamage(t *testing.T) {
	for from, to := range map[string]string{"h8": "z99", "h2e2": "h2e3", "c3c4": "c3c5"} {
		_, err := loadFormat2(t, from, to)
		if _, ok := errors.AsType[*store.DamagedError](err); !ok {
			t.Errorf("%s for %s gave %v", to, from, err)
		}
	}
}

func TestEachKindHasOneCurrentGame(t *testing.T) {
	stones, pieces, won := threeGames()
	before := play.Games{}.With(pieces).With(stones)
	after := before.With(won)
	if after.Latest().ID != won.ID || after.Of(game.Gomoku).ID != stones.ID || len(after.Current) != 2 {
		t.Errorf("got %+v", after)
	}
	if got := after.Unfinished(); len(got) != 1 || got[0].ID != stones.ID || after.Latest().ID != won.ID {
		t.Errorf("the unfinished games are %+v", got)
	}
	if !reflect.DeepEqual(before.Current, []play.Saved{stones, pieces}) {
		t.Errorf("the earlier value has become %+v", before)
	}
}
