package gomoku

import (
	"context"
	"math"
	"math/rand/v2"
	"time"

	"chuhe/internal/ai/gomoku/pattern"
	rules "chuhe/rules/gomoku"
)

// The levels run from 1 to MaxLevel.
const MaxLevel = 5

// level is how one of the levels plays. Without Params it does not search.
type level struct {
	Params
	// vagueness spreads a choice made at a glance over worse moves.
	vagueness float64
	// These are the chances of overlooking the opponent's four, its open three, and one's own open three.
	missesFours, missesThrees, missesChances float64
}

// maxThought leaves room, on a slow phone, to answer within two seconds.
const maxThought = 1500 * time.Millisecond

var levels = [MaxLevel]level{
	{vagueness: 2, missesFours: 0.3, missesThrees: 0.6, missesChances: 0.5},
	{vagueness: 1, missesThrees: 0.15},
	{Params: Params{Depth: 1, Noise: 100, Time: maxThought}},
	{Params: Params{Nodes: 1500, Noise: 40, Time: maxThought}},
	{Params: Params{Noise: 8, Time: maxThought}},
}

// Play chooses a move at a level, in at most limit if that is not zero.
func (e *Engine) Play(ctx context.Context, game *rules.Game, number int, limit time.Duration, random *rand.Rand) rules.Point {
	l := levels[min(max(number, 1), MaxLevel)-1]
	if l.Params == (Params{}) {
		return e.glance(game, l, random)
	}
	l.Seed = random.Uint64()
	if limit > 0 {
		l.Time = min(l.Time, limit)
	}
	return e.Search(ctx, game, l.Params).Move
}

// Greedy returns the point with the best pattern score, with no search. It
// takes a five or an open four, and answers a four or an open three.
func (e *Engine) Greedy(game *rules.Game) rules.Point {
	return e.glance(game, level{}, rand.New(rand.NewPCG(0, 0)))
}

// glance draws a move by its pattern score.
func (e *Engine) glance(game *rules.Game, l level, random *rand.Rand) rules.Point {
	b := &e.board
	moves := e.begin(context.Background(), game, Params{Seed: random.Uint64()})
	me, foe := b.Mover(), b.Mover().Other()
	switch {
	case b.Count(me, pattern.Five) > 0:
	case b.Count(foe, pattern.Five) > 0:
		if random.Float64() < l.missesFours {
			moves = e.heedless(foe)
		}
	case b.Count(me, pattern.Winning) > 0:
		if random.Float64() >= l.missesChances {
			return b.Find(me, pattern.Winning).Point()
		}
		moves = e.heedless(me)
	case b.Count(foe, pattern.Winning) > 0 && random.Float64() < l.missesThrees:
		moves = e.heedless(foe)
	}
	// Adding Gumbel noise and taking the best draws from the softmax of the ratings.
	best, bestRating := moves[0].cell, math.Inf(-1)
	for _, m := range moves {
		if rating := float64(m.rating)/pattern.ScoreScale - l.vagueness*math.Log(random.ExpFloat64()); rating > bestRating {
			best, bestRating = m.cell, rating
		}
	}
	return best.Point()
}

// heedless returns the moves of someone who has not seen a player's fours.
func (e *Engine) heedless(p pattern.Player) []move {
	moves := e.anyMoves()
	for i, m := range moves {
		if e.board.Threat(p, m.cell) >= pattern.Four {
			moves[i].rating = math.MinInt16
		}
	}
	return moves
}
