package play_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/rules"
)

// Red mates with two cannons on the middle file.
var quickMate = []game.Move{"b2e2", "b7e7", "h2h4", "e7e3", "e2e6", "a6a5", "h4e4"}

func TestMateEndsTheGameAndUndoReopensIt(t *testing.T) {
	h := sit(t, xiangqi(person, person))
	h.move(quickMate...)
	h.wantOutcome(game.FirstWins, "checkmate")
	if err := h.Move("a5a4"); !errors.Is(err, play.ErrOver) {
		t.Errorf("a move after mate gave %v", err)
	}
	h.Undo()
	h.wantOutcome(game.Undecided, "")
	h.Redo()
	h.wantOutcome(game.FirstWins, "checkmate")
}

func TestIllegalMoveComesBackWithTheRulesReason(t *testing.T) {
	h := sit(t, xiangqi(person, person))
	refusal, ok := errors.AsType[*rules.MoveError](h.Move("b0d1"))
	if !ok || refusal.Reason != rules.LegBlocked {
		t.Errorf("got %v", refusal)
	}
	h.wantMoves("")
}

func TestUndoAndRedoStopAtThePlayersOwnTurns(t *testing.T) {
	h := sit(t, xiangqi(computer, person))
	if err := h.Move("h2e2"); !errors.Is(err, play.ErrNotYourTurn) {
		t.Errorf("moving for the computer gave %v", err)
	}
	h.reply("h2e2")
	if h.CanUndo() {
		t.Error("the computer's first move can be taken back")
	}
	h.move("h9g7")
	h.reply("h0g2")
	h.move("i9h9")
	h.reply("i0h0")
	h.Undo()
	h.wantMoves("h2e2 h9g7 h0g2")
	h.Undo()
	h.wantMoves("h2e2")
	h.Redo()
	h.wantMoves("h2e2 h9g7 h0g2")
	h.move("b9c7")
	h.reply("c3c4")
	if h.CanRedo() {
		t.Error("a new move left the old line to redo")
	}
}

func TestInterruptionStopsTheComputerAndDropsItsAnswer(t *testing.T) {
	for name, c := range map[string]struct {
		interrupt func(*play.Table)
		left      string
	}{
		"undo":   {(*play.Table).Undo, ""},
		"pause":  {(*play.Table).Pause, "h2e2"},
		"resign": {(*play.Table).Resign, "h2e2"},
	} {
		t.Run(name, func(t *testing.T) {
			h := sit(t, xiangqi(person, computer))
			h.move("h2e2")
			q := <-h.engine
			c.interrupt(h.Table)
			if q.ctx.Err() == nil || h.ComputerThinking() {
				t.Error("the computer is still thinking")
			}
			h.settle()
			h.answer(q, "h9g7")
			h.wantMoves(c.left)
		})
	}
}

func TestHintLastsUntilThePositionChanges(t *testing.T) {
	h := sit(t, xiangqi(person, person))
	h.AskHint()
	h.reply("h2e2")
	h.AskHint()
	if want := []play.Event{play.Thinking, play.Hinted, play.Hinted}; h.Hint() != "h2e2" || !slices.Equal(h.events, want) {
		t.Errorf("hint %q after %v", h.Hint(), h.events)
	}
	if h.move("c3c4"); h.Hint() != "" {
		t.Errorf("the hint %q outlived its position", h.Hint())
	}
}

func TestComputerGoesOnAfterDecliningADraw(t *testing.T) {
	h := sit(t, xiangqi(person, computer))
	h.move("h2e2")
	interrupted := <-h.engine
	h.OfferDraw()
	h.answer(interrupted, "a6a5")
	h.reply("no")
	if !slices.Contains(h.events, play.DrawDeclined) {
		t.Errorf("events: %v", h.events)
	}
	h.reply("h9g7")
	h.wantMoves("h2e2 h9g7")
	h.OfferDraw()
	h.reply("yes")
	h.wantOutcome(game.Draw, game.Agreement)
}

func TestResigningOnTheComputersTurnLosesForThePlayer(t *testing.T) {
	h := sit(t, xiangqi(computer, person))
	q := <-h.engine
	h.Resign()
	h.wantOutcome(game.FirstWins, game.Resignation)
	h.answer(q, "h2e2")
}

func TestEngineWithoutALegalMoveForfeits(t *testing.T) {
	h := sit(t, xiangqi(computer, person))
	h.reply("a0i9")
	h.wantOutcome(game.SecondWins, game.Resignation)
}

func timed(setup play.Setup) play.Setup {
	setup.Clock = play.TimeControl{Base: time.Minute, Increment: 2 * time.Second}
	return setup
}

func (h *harness) wantLeft(red, black time.Duration) {
	h.t.Helper()
	g, now := h.Game(), h.clock.Now()
	if got := [2]time.Duration{g.Left(game.First, now), g.Left(game.Second, now)}; got != [2]time.Duration{red * time.Second, black * time.Second} {
		h.t.Errorf("the clocks show %v, want %ds and %ds", got, red, black)
	}
}

func TestClocksFollowMovesPausesAndUndo(t *testing.T) {
	h := sit(t, timed(xiangqi(person, person)))
	h.wait(10)
	h.move("h2e2")
	h.wait(7)
	h.wantLeft(52, 53)
	h.Pause()
	h.wait(600)
	h.Resume()
	h.wait(3)
	h.move("h9g7")
	h.wantLeft(52, 52)
	h.Undo()
	h.wantLeft(52, 60)
	h.Redo()
	h.wantLeft(52, 52)
}

func TestFlagFallsByItself(t *testing.T) {
	h := sit(t, timed(xiangqi(person, person)))
	h.move("h2e2")
	h.wait(59)
	h.wantOutcome(game.Undecided, "")
	if h.saved.Thought != 55*time.Second {
		t.Errorf("a kill now would restore %v of this turn", h.saved.Thought)
	}
	h.wait(1)
	h.wantOutcome(game.FirstWins, game.Timeout)
	h.Undo()
	h.wantMoves("h2e2")
	h.wantLeft(62, 60)
}

func TestMoveThatBeatsTheTimerButNotTheClockLoses(t *testing.T) {
	h := sit(t, timed(xiangqi(person, person)))
	h.clock.Advance(61 * time.Second)
	if err := h.Move("h2e2"); !errors.Is(err, play.ErrOver) {
		t.Errorf("got %v", err)
	}
	h.wantOutcome(game.SecondWins, game.Timeout)
}

func TestUntimedGameSetsNoTimers(t *testing.T) {
	h := sit(t, xiangqi(person, person))
	h.wait(9)
	h.move("h2e2")
	if used := h.Game().Spent(game.First); used != 9*time.Second || h.clock.Pending() != 0 {
		t.Errorf("used %v, with %d timers", used, h.clock.Pending())
	}
}
