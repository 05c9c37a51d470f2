package gomoku

import (
	"context"
	"math/rand/v2"
	"time"

	"chuhe/internal/ai/gomoku/pattern"
	"chuhe/internal/game"
)

// Opponent is the engine as a table seats it. Each call has an engine of its
// own, so no memory is held between moves.
type Opponent struct {
	Now    func() time.Time
	Random *rand.Rand
}

const (
	opponentTableBytes = 4 << 20
	adviceNodes        = 300_000
	// A draw is taken when this far behind, or when level once half the board is full.
	drawMargin Score = pattern.ScoreScale
)

func (o Opponent) engine() *Engine { return New(pattern.Trained, opponentTableBytes, o.Now) }

// Move chooses for the side to move, which has left on its clock; zero is no limit.
func (o Opponent) Move(ctx context.Context, board game.Board, level int, left time.Duration) game.Move {
	pt := o.engine().Play(ctx, board.(game.GomokuBoard).Game, level, Share(left), o.Random)
	return game.Move(pt.String())
}

// Share returns the time to spend on one move out of what is left on a clock.
func Share(left time.Duration) time.Duration { return (left + 19) / 20 }

func (o Opponent) advise(ctx context.Context, board game.Board) Result {
	return o.engine().Search(ctx, board.(game.GomokuBoard).Game, Params{Nodes: adviceNodes, Time: maxThought})
}

// Hint suggests a move for the side to move.
func (o Opponent) Hint(ctx context.Context, board game.Board) game.Move {
	return game.Move(o.advise(ctx, board).Move.String())
}

// AcceptsDraw reports whether the computer, playing side, agrees to a draw.
func (o Opponent) AcceptsDraw(ctx context.Context, board game.Board, side game.Side) bool {
	score := o.advise(ctx, board).Score
	if board.Turn() != side {
		score = -score
	}
	played := board.(game.GomokuBoard).Game
	size := played.Position().Size()
	return score < -2*drawMargin || score < drawMargin && 2*len(played.Moves()) >= size*size
}
