package play

import (
	"cmp"
	"context"
	"time"

	"chuhe/internal/ai/effort"
	"chuhe/internal/game"
)

// Engine is the computer's mind. Each call has a board of its own, runs off
// the Table's goroutine, and returns soon after its context is cancelled.
// A cancelled call may still be running when the next begins.
type Engine interface {
	MoveEngine
	Swap2Engine
}

// MoveEngine is the part of an Engine that every game needs.
type MoveEngine interface {
	// Move chooses for the side to move, which has left on its clock; zero is no limit.
	Move(ctx context.Context, board game.Board, level int, left time.Duration) (game.Move, effort.Effort)
	Hint(ctx context.Context, board game.Board) game.Advice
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
func (t *Table) Hint() game.Move { return t.hint.Move }

// Advice is Hint with the move's purpose.
func (t *Table) Advice() game.Advice { return t.hint }

// CanHint reports whether AskHint would do anything.
// Part-way through placing the stones of a Swap2 opening, it can only go on with an earlier hint.
func (t *Table) CanHint() bool {
	known := !t.game.InOpening() || t.game.startsSwap2Turn() || t.nextHintedStone() != ""
	return known && t.open && t.HumanToMove() && t.activity == idle
}

// AskHint looks for a good move or choice, and reports Hinted.
func (t *Table) AskHint() {
	if !t.CanHint() {
		return
	}
	if t.game.unaided {
		t.game.unaided = false
		t.save()
	}
	t.hint.Move = cmp.Or(t.hint.Move, t.nextHintedStone())
	if t.hint.Move != "" || t.hintedChoice != NoChoice {
		t.OnEvent(Hinted)
		return
	}
	find := t.findHint
	if t.game.InOpening() {
		find = t.findSwap2Hint
	}
	t.startTask(findingHint, func(ctx context.Context, board game.Board) (func(), time.Duration) { return find(ctx, board), 0 })
	t.OnEvent(Thinking)
}

func (t *Table) findHint(ctx context.Context, board game.Board) (apply func()) {
	advice := t.env.Engine.Hint(ctx, board)
	return func() {
		t.hint = advice
		t.OnEvent(Hinted)
	}
}

// CanOfferDraw reports whether there is a game to draw: it has not ended, and the players have their colours.
func (t *Table) CanOfferDraw() bool { return !t.game.Outcome().Over() && !t.game.InOpening() }

// OfferDraw asks the computer opponent, which ends the game or reports DrawDeclined.
// In a networked game it asks the other player.
func (t *Table) OfferDraw() {
	if t.link != nil {
		t.link.Offer(DrawOffer)
		return
	}
	opponent := t.Actor().Other()
	if !t.CanOfferDraw() || !t.game.Running() || t.game.setup.Seats[opponent].Kind != Computer {
		return
	}
	t.startTask(weighingDraw, func(ctx context.Context, board game.Board) (func(), time.Duration) {
		if t.env.Engine.AcceptsDraw(ctx, board, opponent) {
			return t.AgreeDraw, t.env.Pace
		}
		return func() {
			t.events = append(t.events, DrawDeclined)
			t.save() // and then takes up the move that the offer may have interrupted
		}, t.env.Pace
	})
	t.OnEvent(Thinking)
}

func (t *Table) startComputerMove() {
	level, pondering, swap2 := t.seatToMove().Level, t.pondering(), t.game.startsSwap2Turn()
	t.startTask(choosingMove, func(ctx context.Context, board game.Board) (func(), time.Duration) {
		if swap2 {
			turn := t.env.Engine.Swap2(ctx, board, level, pondering.left)
			return func() { t.forfeitOn(t.playSwap2Turn(turn)) }, pondering.over(effort.Effort{Difficulty: 0.5})
		}
		move, thought := t.env.Engine.Move(ctx, board, level, pondering.left)
		return func() { t.forfeitOn(t.play(move)) }, pondering.over(thought)
	})
}

// forfeitOn makes an engine with nothing legal to offer resign, rather than leave the player waiting.
func (t *Table) forfeitOn(err error) {
	if err != nil {
		t.end(game.Outcome{Result: game.WinFor(t.game.ToAct().Other()), Reason: game.Resignation})
	}
}

// startTask runs work on a copy of the board, and then what it returns on the
// Table's goroutine, no sooner than atLeast after the start. An answer to a stopped task is dropped.
func (t *Table) startTask(kind activity, work func(context.Context, game.Board) (apply func(), atLeast time.Duration)) {
	t.stopTask()
	t.activity = kind
	board, started := t.game.board.Clone(), t.now()
	t.task.Start(func(ctx context.Context, _ func(func())) func() {
		apply, atLeast := work(ctx, board)
		finish := func() {
			t.stopTask()
			apply()
		}
		return func() {
			if wait := started.Add(atLeast).Sub(t.now()); wait > 0 {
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
