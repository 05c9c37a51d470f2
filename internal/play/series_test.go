package play_test

import (
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/play"
)

func TestTwoPlayersKeepAScoreAndChangeSides(t *testing.T) {
	g, err := play.NewGame(xiangqi(person, person), time.Time{})
	if err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct {
		result game.Result
		want   play.Series
	}{
		{game.FirstWins, play.Series{Wins: [2]int{1, 0}, Swapped: true}},
		{game.Undecided, play.Series{Wins: [2]int{1, 0}, Swapped: true}}, // a restart
		{game.FirstWins, play.Series{Wins: [2]int{1, 1}}},
		{game.Draw, play.Series{Wins: [2]int{1, 1}, Draws: 1, Swapped: true}},
		{game.SecondWins, play.Series{Wins: [2]int{2, 1}, Draws: 1}},
	} {
		saved := g.Save(time.Time{})
		saved.Outcome.Result = step.result
		if g, err = play.Restore(saved); err != nil {
			t.Fatal(err)
		}
		if g, err = g.Rematch(time.Time{}); err != nil || g.Series() != step.want {
			t.Fatalf("after %q the series is %+v (%v), want %+v", step.result, g.Series(), err, step.want)
		}
	}
}

func TestARematchWithTheComputerKeepsTheSidesAndIsUnaidedAgain(t *testing.T) {
	h := sit(t, xiangqi(person, computer))
	h.Resign()
	h.Undo()
	h.Resign()
	h.settle()
	next, err := h.Game().Rematch(time.Time{})
	if err != nil || next.Setup() != h.Game().Setup() || next.Series() != (play.Series{}) || !next.Save(time.Time{}).Unaided {
		t.Errorf("got %+v, %v", next, err)
	}
}

func TestAHintOrAnUndoIsSavedForGood(t *testing.T) {
	for name, aid := range map[string]func(*harness){
		"a hint":            func(h *harness) { h.AskHint(); h.answer(<-h.engine, "h0g2") },
		"an undo, and redo": func(h *harness) { h.Undo(); h.Redo() },
	} {
		h := sit(t, xiangqi(person, computer))
		h.move("h2e2")
		if h.reply("h9g7"); !h.saved.Unaided {
			t.Fatal("the game did not begin unaided")
		}
		aid(h)
		if h.settle(); h.saved.Unaided {
			t.Errorf("the game is unaided after %s", name)
		}
	}
}
