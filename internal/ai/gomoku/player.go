package gomoku

import (
	"context"
	"math/rand/v2"
	"time"

	"chuhe/internal/ai/gomoku/pattern"
	rules "chuhe/rules/gomoku"
)

// Player is the computer as an opponent, in games that are not over. Each call has
// an engine of its own: no memory is held between moves, and no level learns from a hint.
type Player struct {
	Now    func() time.Time
	Random *rand.Rand
}

const (
	playerTableBytes = 4 << 20
	// A draw is taken when twice this far behind, or when less than this ahead once half the board is full.
	drawMargin Score = pattern.ScoreScale
)

var advice = Params{Nodes: 300_000, Time: maxThought}

func (p Player) engine() *Engine { return New(pattern.Trained, playerTableBytes, p.Now) }

// Choose returns a level's move for the side to move, which has left on its clock; zero is no limit.
func (p Player) Choose(ctx context.Context, game *rules.Game, level int, left time.Duration) rules.Point {
	return p.engine().Play(ctx, game, level, Share(left), p.Random)
}

// Share returns the time to spend on one move out of what is left on a clock.
func Share(left time.Duration) time.Duration { return (left + 19) / 20 }

// Hint suggests a move for the side to move.
func (p Player) Hint(ctx context.Context, game *rules.Game) rules.Point {
	return p.engine().Search(ctx, game, advice).Move
}

// Analyse is Engine.Analyse for a time.
func (p Player) Analyse(ctx context.Context, game *rules.Game, limit time.Duration, count int, report func([]Variation)) {
	p.engine().Analyse(ctx, game, Params{Time: limit}, count, report)
}

// AcceptsDraw reports whether the computer, playing side, agrees to a draw.
// It declines if the context ends first.
func (p Player) AcceptsDraw(ctx context.Context, game *rules.Game, side rules.Stone) bool {
	var score Score
	p.engine().Analyse(ctx, game, advice, 1, func(best []Variation) { score = best[0].Score })
	position := game.Position()
	if position.Turn() != side {
		score = -score
	}
	most := -2 * drawMargin
	if 2*position.Count(rules.Empty) <= position.Size()*position.Size() {
		most = drawMargin
	}
	return ctx.Err() == nil && score < most
}
