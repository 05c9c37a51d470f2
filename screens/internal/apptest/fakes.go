package apptest

import (
	"context"
	"time"

	"chuhe/internal/ai"
	"chuhe/internal/ai/effort"
	"chuhe/internal/coach"
	"chuhe/internal/game"
	"chuhe/internal/play"
)

// ScriptedEngine moves only when Phone.Reply gives it a move, unless it is Free. Hints and draws are the real engine's.
type ScriptedEngine struct {
	play.Engine
	Free  bool
	moves chan game.Move
}

// Move implements play.Engine.
func (e *ScriptedEngine) Move(ctx context.Context, board game.Board, level int, left time.Duration) (game.Move, effort.Effort) {
	if e.Free {
		return e.Engine.Move(ctx, board, level, left)
	}
	select {
	case move := <-e.moves:
		if ctx.Err() != nil {
			e.moves <- move // it was meant for the search that replaced this one
		}
		return move, effort.Effort{}
	case <-ctx.Done():
		return "", effort.Effort{}
	}
}

// GateCoach lets the coach's engine search once for each value in gate, and freely once that is closed.
func (p *Phone) GateCoach(gate chan struct{}) { p.Device.Coach = gatedEngine{p.Device.Coach, gate} }

type gatedEngine struct {
	coach.Engine
	gate chan struct{}
}

func (e gatedEngine) Search(ctx context.Context, params ai.Params) ai.Result {
	select {
	case <-e.gate:
	case <-ctx.Done():
	}
	return e.Engine.Search(ctx, params)
}
