package play_test

import (
	"errors"
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/internal/store"
	"chuhe/rules"
)

func TestFormat4KeepsTheJudgingAndEarlierGamesStayStrict(t *testing.T) {
	for name, want := range map[string]game.Judging{"game.json": game.Strict, "game3.json": game.Strict, "game4.json": game.Lenient} {
		file := play.InProgress
		file.Name = name
		games, err := file.Load(store.New(store.Folder("testdata")))
		if saved := games.Of(game.Xiangqi); err != nil || saved.ID == "" || saved.Setup.Variant.Judging != want {
			t.Errorf("%s gives %+v, %v", name, saved, err)
		}
	}
}

func lenientGame(t *testing.T, fen string, moves ...game.Move) *play.Game {
	t.Helper()
	setup := xiangqi(person, person)
	setup.Variant.FEN, setup.Variant.Judging = fen, game.Lenient
	g, err := play.NewGameAfter(setup, moves, time.Time{})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestARestoredGameStillMakesTheOffenderVary(t *testing.T) {
	var moves []game.Move
	for range 3 {
		moves = append(moves, "a8a9", "e9e8", "a9a8", "e8e9")
	}
	g, err := play.Restore(lenientGame(t, "4k4/R8/9/9/9/9/9/9/9/3K5 w", moves...).Save(time.Time{}))
	if err != nil {
		t.Fatal(err)
	}
	if refusal, ok := errors.AsType[*rules.MoveError](g.Play("a8a9", time.Time{})); !ok || refusal.Reason != rules.ChecksAgain {
		t.Errorf("the check gives %v", refusal)
	}
	if err := g.Play("a8a7", time.Time{}); err != nil || g.Len() != len(moves)+1 {
		t.Errorf("varying gives %v", err)
	}
}

func TestTheLongerMoveLimitHasAReasonOfItsOwn(t *testing.T) {
	got := lenientGame(t, "4k4/9/9/9/9/9/P8/9/9/3K5 w - - 119 80", "a3a4").Outcome()
	if got != (game.Outcome{Result: game.Draw, Reason: "sixty_moves"}) {
		t.Errorf("got %v", got)
	}
}
