package play

import (
	"context"
	"time"

	"chuhe/internal/game"
)

// Engine is the computer's mind. Each call has a board of its own, runs off
// the Table's goroutine, and returns soon after its context is cancelled.
// A cancelled call may still be running when the next begins.
type Engine interface {
	// Move chooses for the side to move, which has left on its clock; zero is no limit.
	Move(ctx context.Context, board game.Board, level int, left time.Duration) game.Move
	Hint(ctx context.Context, board game.Board) game.Move
	AcceptsDraw(ctx context.Context, board game.Board, side game.Side) bool
}

// activity is what the computer is busy with. It does one thing at a time.
type activity uint8

const (
	idle activity = iota
	choosingMove
	findingHint
	weighingDraw
)

// ComputerThinking reports whether the computer opponent is at work.
func (t *Table) ComputerThinking() bool {
	return t.activity == choosingMove || t.activity == weighingDraw
}

// FindingHint reports whether a hint is on its way.
func (t *Table) FindingHint() bool { return t.activity == findingHint }

// Hint returns the suggested move for this position, if one was asked for and found.
func (t *Table) Hint() game.Move { return t.hint }

// CanHint reports whether AskHint would do anything.
func (t *Table) CanHint() bool { return t.open && t.HumanToMove() && t.activity == idle }

// AskHint looks for a good move, and reports Hinted.
func (t *Table) AskHint() {
	if !t.CanHint() {
		return
	}
	if t.hint != "" {
		t.OnEvent(Hinted)
		return
	}
	t.startTask(findingHint, 0, func(ctx context.Context, board game.Board) func() {
		move := t.env.Engine.Hint(ctx, board)
		return func() {
			t.hint = move
			t.OnEvent(Hinted)
		}
	})
	t.OnEvent(Thinking)
}

// OfferDraw asks the computer opponent, which ends the game or reports DrawDeclined.
// In a networked game it asks the other player.
func (t *Table) OfferDraw() {
	if t.link != nil {
		t.link.Offer(DrawOffer)
		return
	}
	opponent := t.Actor().Other()
	if !t.game.Running() || t.game.setup.Seats[opponent].Kind != Computer {
		return
	}
	t.startTask(weighingDraw, t.env.Pace, func(ctx context.Context, board game.Board) func() {
		if t.env.Engine.AcceptsDraw(ctx, board, opponent) {
			return t.AgreeDraw
		}
		return func() {
			t.events = append(t.events, DrawDeclined)
			t.save() // and then takes up the move that the offer may have interrupted
		}
	})
	t.OnEvent(Thinking)
}

func (t *Table) startComputerMove() {
	side, level := t.game.Turn(), t.seatToMove().Level
	pace, left := t.env.Pace, time.Duration(0)
	if t.game.setup.Clock.Limited() {
		left = max(t.game.Left(side, t.now()), time.Millisecond)
		pace = min(pace, left/50) // good manners must not lose on time
	}
	t.startTask(choosingMove, pace, func(ctx context.Context, board game.Board) func() {
		move := t.env.Engine.Move(ctx, board, level, left)
		return func() {
			if t.play(move) != nil {
				// An engine with no legal move to offer forfeits, rather than leave the player waiting.
				t.end(game.Outcome{Result: game.WinFor(side.Other()), Reason: game.Resignation})
			}
		}
	})
}

// startTask runs work on a copy of the board, and then what it returns on the
// Table's goroutine, no sooner than atLeast. An answer to a stopped task is dropped.
func (t *Table) startTask(kind activity, atLeast time.Duration, work func(context.Context, game.Board) (apply func())) {
	t.stopTask()
	t.activity = kind
	board, due := t.game.board.Clone(), t.now().Add(atLeast)
	t.task.Start(func(ctx context.Context, _ func(func())) func() {
		apply := work(ctx, board)
		finish := func() {
			t.stopTask()
			apply()
		}
		return func() {
			if wait := due.Sub(t.now()); wait > 0 {
				t.pace.Set(wait, finish)
			} else {
				finish()
			}
		}
	})
}

func (t *Table) stopTask() {
	t.task.Stop()
	t.pace.Stop()
	t.activity = idle
}
