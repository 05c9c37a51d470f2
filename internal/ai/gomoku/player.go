package gomoku

import (
	"context"
	"math/rand/v2"
	"time"

	"chuhe/internal/ai/gomoku/pattern"
	rules "chuhe/rules/gomoku"
)

// Player is the computer as an opponent, in games that are not over. Each call has an
// engine of its own, so no level learns from a hint. Calls must not overlap.
type Player struct {
	Now    func() time.Time
	Random *rand.Rand
	// winner holds the engine that has proved a win, until it has played it out.
	// Only a Player from NewPlayer has one, and its copies share it.
	winner *struct{ engine *Engine }
}

// NewPlayer returns a player that remembers a proven win from one move to the next.
func NewPlayer(now func() time.Time, random *rand.Rand) Player {
	return Player{Now: now, Random: random, winner: &struct{ engine *Engine }{}}
}

const (
	playerTableBytes = 4 << 20
	// A draw is taken when twice this far behind, or when less than this ahead once half the board is full.
	drawMargin Score = pattern.ScoreScale
)

var hintParams = Params{Nodes: 300_000, Time: maxMoveTime}

func (p Player) engine() *Engine { return New(pattern.Trained, playerTableBytes, p.Now) }

// Choose returns a level's move for the side to move, which has left on its clock. Zero means no clock.
func (p Player) Choose(ctx context.Context, game *rules.Game, level int, left time.Duration) rules.Point {
	if p.winner == nil {
		return p.engine().Play(ctx, game, level, Share(left), p.Random)
	}
	engine := p.winner.engine
	if engine == nil || !engine.followsWin(game) {
		engine = p.engine()
	}
	pt := engine.Play(ctx, game, level, Share(left), p.Random)
	p.winner.engine = nil
	if engine.winning != nil && !game.Position().Wins(pt, game.Position().Turn()) {
		p.winner.engine = engine
	}
	return pt
}

// MovesPerClock is the number of moves among which the time left is shared.
const MovesPerClock = 20

// Share returns the time to spend on one move out of what is left on a clock.
func Share(left time.Duration) time.Duration { return (left + MovesPerClock - 1) / MovesPerClock }

// Hint suggests a move for the side to move.
func (p Player) Hint(ctx context.Context, game *rules.Game) rules.Point {
	return p.engine().Search(ctx, game, hintParams).Move
}

// Analyse runs Engine.Analyse for at most limit.
func (p Player) Analyse(ctx context.Context, game *rules.Game, limit time.Duration, count int, report func([]Variation)) {
	p.engine().Analyse(ctx, game, Params{Time: limit}, count, report)
}

// AcceptsDraw reports whether the computer, playing side, agrees to a draw.
// It declines if the context ends first.
func (p Player) AcceptsDraw(ctx context.Context, game *rules.Game, side rules.Stone) bool {
	var score Score
	p.engine().Analyse(ctx, game, hintParams, 1, func(best []Variation) { score = best[0].Score })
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
