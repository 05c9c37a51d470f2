package play_test

import (
	"slices"
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/play"
)

func TestAMoveThatEndsNothingIsOnlyAMove(t *testing.T) {
	h := sit(t, xiangqi(person, person))
	h.move("h2e2")
	if !slices.Equal(h.events, []play.Event{play.Moved}) || !h.CanUndo() {
		t.Errorf("the events are %v, and undo is possible: %v", h.events, h.CanUndo())
	}
}

func TestRedoOfTheLastMoveHandsTheTurnToTheComputer(t *testing.T) {
	h := sit(t, xiangqi(person, computer))
	h.move("h2e2")
	interrupted := <-h.engine
	h.Undo()
	h.answer(interrupted, "a6a5")
	h.Redo()
	h.settle()
	h.reply("h9g7")
	h.wantMoves("h2e2 h9g7")
}

func TestOnlyTheComputerInARunningGameWeighsADraw(t *testing.T) {
	friends, paused := sit(t, xiangqi(person, person)), sit(t, xiangqi(person, computer))
	paused.Pause()
	for name, h := range map[string]*harness{"a friend": friends, "a paused computer": paused} {
		h.OfferDraw()
		if h.ComputerThinking() {
			t.Errorf("%s weighs the offer", name)
		}
	}
	paused.Resume()
	paused.settle()
	paused.OfferDraw()
	if !slices.Equal(paused.events, []play.Event{play.Thinking}) {
		t.Errorf("the events are %v", paused.events)
	}
	paused.reply("no")
}

func TestAnUndoDropsAMoveThatWaitsOutThePace(t *testing.T) {
	h := sitAtPace(t, xiangqi(person, computer), time.Second)
	h.move("h2e2")
	h.reply("h9g7")
	h.wantMoves("h2e2")
	h.Undo()
	h.wait(2)
	h.wantOutcome(game.Undecided, "")
	h.wantMoves("")
}
