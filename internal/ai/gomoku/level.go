package gomoku

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"chuhe/internal/ai/gomoku/pattern"
	rules "chuhe/rules/gomoku"
)

// MaxLevel is the strongest level. A level's number is stored with games and results,
// so it never changes: the numbers above MaxLevel are steps between those up to it.
const MaxLevel = 5

// Ladder returns the number of every level, from the weakest to the strongest.
func Ladder() []int {
	numbers := make([]int, len(levels))
	for i, l := range levels {
		numbers[i] = l.number
	}
	return numbers
}

// level is how one of the levels plays. Without Params it does not search.
type level struct {
	number int
	Params
	// temperature spreads a choice made without search over worse moves.
	temperature float64
	// These are the chances of overlooking the opponent's four, its open three, and one's own open three.
	missesFours, missesThrees, missesChances float64
	// swap2Nodes is the work that goes into one turn of Swap2. Zero leaves only the time limit.
	swap2Nodes int64
}

// maxMoveTime leaves room, on a slow phone, to answer within two seconds.
const maxMoveTime = 1500 * time.Millisecond

var levels = [...]level{
	{number: 1, temperature: 2, missesFours: 0.3, missesThrees: 0.6, missesChances: 0.5, swap2Nodes: 50_000},
	{number: 6, temperature: 1.6, missesFours: 0.15, missesThrees: 0.45, missesChances: 0.3, swap2Nodes: 50_000},
	{number: 7, temperature: 1.3, missesFours: 0.05, missesThrees: 0.3, missesChances: 0.1, swap2Nodes: 50_000},
	{number: 2, temperature: 1, missesThrees: 0.15, swap2Nodes: 50_000},
	{number: 8, temperature: 0.6, missesThrees: 0.04, swap2Nodes: 50_000},
	{number: 3, Params: Params{Depth: 1, Noise: 100}, swap2Nodes: 100_000},
	{number: 9, Params: Params{Depth: 2, Nodes: 200, Noise: 90}, swap2Nodes: 100_000},
	{number: 10, Params: Params{Nodes: 500, Noise: 70}, swap2Nodes: 100_000},
	{number: 4, Params: Params{Nodes: 1500, Noise: 40}, swap2Nodes: 200_000},
	{number: 11, Params: Params{Nodes: 4500, Noise: 32}, swap2Nodes: 200_000},
	{number: 12, Params: Params{Nodes: 13_000, Noise: 26}, swap2Nodes: 200_000},
	{number: 13, Params: Params{Nodes: 40_000, Noise: 20}, swap2Nodes: 200_000},
	{number: 14, Params: Params{Nodes: 140_000, Noise: 15}, swap2Nodes: 400_000},
	{number: 15, Params: Params{Nodes: 550_000, Noise: 11}, swap2Nodes: 800_000},
	{number: MaxLevel, Params: Params{Noise: 8}},
}

// levelOf takes a number that is too small for the weakest level, and one too large for the strongest.
func levelOf(number int) level {
	for _, l := range levels {
		if l.number == max(number, 1) {
			return l
		}
	}
	return levels[len(levels)-1]
}

// thinkingTime returns the time for a turn, which is at most limit if that is not zero.
func thinkingTime(limit time.Duration) time.Duration {
	if limit > 0 {
		return min(limit, maxMoveTime)
	}
	return maxMoveTime
}

// Play chooses a move at a level, in at most limit if that is not zero. An engine
// that has proved a win follows it to the end, however much search that takes the level.
func (e *Engine) Play(ctx context.Context, game *rules.Game, number int, limit time.Duration, random *rand.Rand) rules.Point {
	l := levelOf(number)
	if l.Params == (Params{}) {
		return e.sample(game, l, random)
	}
	l.Seed, l.Time, l.Classic = random.Uint64(), thinkingTime(limit), l.number != MaxLevel
	following := e.followsWin(game)
	if following {
		l.Depth, l.Nodes = 0, 0
	}
	result := e.Search(ctx, game, l.Params)
	e.winning = nil
	// A forced block is not searched, so it has no score to go by.
	if result.Score >= proven || following && result.Depth == 0 {
		e.winning = append(game.Moves(), result.Move)
	}
	return result.Move
}

// followsWin reports whether the game has gone on by one reply since Play's latest winning move.
func (e *Engine) followsWin(game *rules.Game) bool {
	moves := game.Moves()
	return len(e.winning) > 0 && len(moves) > 0 && slices.Equal(e.winning, moves[:len(moves)-1])
}

// Greedy returns the point with the best pattern score, with no search. It
// takes a five or an open four, and answers a four or an open three.
func (e *Engine) Greedy(game *rules.Game) rules.Point {
	return e.sample(game, level{}, rand.New(rand.NewPCG(0, 0)))
}

// sample draws a move at random by its pattern score, with no search.
func (e *Engine) sample(game *rules.Game, l level, random *rand.Rand) rules.Point {
	b := &e.board
	moves := e.begin(context.Background(), game, Params{Seed: random.Uint64(), Classic: true})
	me, foe := b.Mover(), b.Mover().Other()
	switch {
	case b.Count(me, pattern.Five) > 0:
	case b.Count(foe, pattern.Five) > 0:
		if random.Float64() < l.missesFours {
			moves = e.overlooking(foe)
		}
	case b.Count(me, pattern.Winning) > 0:
		if random.Float64() >= l.missesChances {
			return b.Find(me, pattern.Winning).Point()
		}
		moves = e.overlooking(me)
	case b.Count(foe, pattern.Winning) > 0 && random.Float64() < l.missesThrees:
		moves = e.overlooking(foe)
	}
	// Adding Gumbel noise and taking the best draws from the softmax of the ratings.
	best, bestRating := moves[0].cell, math.Inf(-1)
	for _, m := range moves {
		if rating := float64(m.rating)/pattern.ScoreScale - l.temperature*math.Log(random.ExpFloat64()); rating > bestRating {
			best, bestRating = m.cell, rating
		}
	}
	return best.Point()
}

// overlooking returns the moves with the lowest rating on every point where a player would make a four or better.
func (e *Engine) overlooking(p pattern.Player) []move {
	moves := e.anyMoves()
	for i, m := range moves {
		if e.board.Threat(p, m.cell) >= pattern.Four {
			moves[i].rating = math.MinInt16
		}
	}
	return moves
}
