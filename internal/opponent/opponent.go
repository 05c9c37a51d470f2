// Package opponent seats the engines at a play.Table, and lends them for analysis.
package opponent

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"

	"chuhe/internal/ai"
	"chuhe/internal/ai/effort"
	gomokuai "chuhe/internal/ai/gomoku"
	"chuhe/internal/endgame"
	"chuhe/internal/game"
	"chuhe/internal/play"
)

// Analysis shows a few lines, and stops by itself to spare the battery.
const (
	analysisLines = 3
	analysisTime  = 20 * time.Second
)

// engine is the computer's mind for one kind of game, and takes only boards of that kind.
type engine interface {
	play.MoveEngine
	analyse(ctx context.Context, variant game.Variant, start game.Board, moves []game.Move, endings *endgame.Set, report func([]Line))
}

// Line is one way to go on, with what it is worth to game.First.
type Line struct {
	Moves []game.Move // never empty
	// Score is in hundredths of a soldier, or on a like scale in gomoku. In a forced win only its sign counts.
	Score int
	// Forced is set for a forced win. MateIn then counts the winner's moves, if that is known.
	Forced bool
	MateIn int
	// Drawn is set for a draw that is known for certain.
	Drawn bool
}

// Computer is a play.Engine for every game. The app has one, so the search tables exist once.
type Computer struct {
	mu      sync.Mutex // a cancelled search may still be winding down when the next begins
	xiangqi xiangqiEngine
	gomoku  gomokuEngine
}

// New returns a computer whose choices follow from the seed.
func New(seed uint64) *Computer {
	random := rand.New(rand.NewPCG(seed, 0))
	return &Computer{
		xiangqi: xiangqiEngine{random: random},
		gomoku:  gomokuEngine{gomokuai.NewPlayer(time.Now, random)},
	}
}

func (c *Computer) engineFor(board game.Board) engine {
	if _, ok := board.(game.GomokuBoard); ok {
		return c.gomoku
	}
	return &c.xiangqi
}

// Move implements play.Engine.
func (c *Computer) Move(ctx context.Context, board game.Board, level int, left time.Duration) (game.Move, effort.Effort) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.engineFor(board).Move(ctx, board, level, left)
}

// Hint implements play.Engine.
func (c *Computer) Hint(ctx context.Context, board game.Board) game.Advice {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.engineFor(board).Hint(ctx, board)
}

// AcceptsDraw implements play.Engine.
func (c *Computer) AcceptsDraw(ctx context.Context, board game.Board, side game.Side) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.engineFor(board).AcceptsDraw(ctx, board, side)
}

// Analyse reports the best lines after moves, the best first, each time that it
// has looked deeper. It reports nothing if no move can be made. endings may be nil.
func (c *Computer) Analyse(ctx context.Context, variant game.Variant, moves []game.Move, endings *endgame.Set, report func([]Line)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if start, err := variant.NewBoard(); err == nil && ctx.Err() == nil {
		c.engineFor(start).analyse(ctx, variant, start, moves, endings, report)
	}
}

// Search lends the xiangqi engine to the coach.
func (c *Computer) Search(ctx context.Context, params ai.Params) ai.Result {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.xiangqi.player.Search(ctx, params)
}

// forFirst turns a score for the mover into one for game.First.
func forFirst(score int, mover game.Side) int {
	if mover == game.Second {
		return -score
	}
	return score
}
