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
	// A draw is taken when twice this far behind, or when less than this ahead once half the board is full.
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

var advice = Params{Nodes: 300_000, Time: maxThought}

// Hint suggests a move for the side to move.
func (o Opponent) Hint(ctx context.Context, board game.Board) game.Move {
	return game.Move(o.engine().Search(ctx, board.(game.GomokuBoard).Game, advice).Move.String())
}

// Analyse is Engine.Analyse for a time.
func (o Opponent) Analyse(ctx context.Context, board game.Board, limit time.Duration, count int, report func([]Variation)) {
	o.engine().Analyse(ctx, board.(game.GomokuBoard).Game, Params{Time: limit}, count, report)
}

// AcceptsDraw reports whether the computer, playing side, agrees to a draw.
func (o Opponent) AcceptsDraw(ctx context.Context, board game.Board, side game.Side) bool {
	played := board.(game.GomokuBoard).Game
	var score Score
	o.engine().Analyse(ctx, played, advice, 1, func(best []Variation) { score = best[0].Score })
	if board.Turn() != side {
		score = -score
	}
	size := played.Position().Size()
	return score < -2*drawMargin || score < drawMargin && 2*len(played.Moves()) >= size*size
}
