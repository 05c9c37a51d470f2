// Package opponent seats the engines at a play.Table.
package opponent

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"

	"chuhe/internal/ai"
	"chuhe/internal/ai/gomoku"
	"chuhe/internal/game"
	"chuhe/rules"
)

// A hint is as good as a strong level's move, and comes within about half a second.
const hintNodes = 200_000

// Computer is a play.Engine for every game. The app has one, so the search tables exist once.
type Computer struct {
	mu      sync.Mutex // a cancelled search may still be winding down when the next begins
	random  *rand.Rand
	xiangqi ai.Player
}

// New returns a computer whose choices follow from the seed.
func New(seed uint64) *Computer { return &Computer{random: rand.New(rand.NewPCG(seed, 0))} }

// Move implements play.Engine.
func (c *Computer) Move(ctx context.Context, board game.Board, level int, left time.Duration) game.Move {
	c.mu.Lock()
	defer c.mu.Unlock()
	if isGomoku(board) {
		return c.gomoku().Move(ctx, board, level, left)
	}
	move, err := c.xiangqi.Choose(ctx, xiangqiGame(board), ai.Level(level), c.random, ai.Clock{Left: left})
	if err != nil {
		return ""
	}
	return game.Move(move.String())
}

// Hint implements play.Engine.
func (c *Computer) Hint(ctx context.Context, board game.Board) game.Move {
	c.mu.Lock()
	defer c.mu.Unlock()
	if isGomoku(board) {
		return c.gomoku().Hint(ctx, board)
	}
	result := c.xiangqi.Search(ctx, ai.Params{Line: xiangqiGame(board).Line(), Limits: ai.Limits{Nodes: hintNodes}})
	return game.Move(result.Move().String())
}

// Search lends the xiangqi engine to the coach.
func (c *Computer) Search(ctx context.Context, params ai.Params) ai.Result {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.xiangqi.Search(ctx, params)
}

// AcceptsDraw implements play.Engine.
func (c *Computer) AcceptsDraw(ctx context.Context, board game.Board, side game.Side) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if isGomoku(board) {
		return c.gomoku().AcceptsDraw(ctx, board, side)
	}
	return c.xiangqi.AcceptsDraw(ctx, xiangqiGame(board), side.Color())
}

func xiangqiGame(board game.Board) *rules.Game { return board.(game.XiangqiBoard).Game }

func isGomoku(board game.Board) bool {
	_, ok := board.(game.GomokuBoard)
	return ok
}

func (c *Computer) gomoku() gomoku.Opponent { return gomoku.Opponent{Now: time.Now, Random: c.random} }
