package gomoku

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"chuhe/internal/ai/gomoku/pattern"
	rules "chuhe/rules/gomoku"
)

// Swap2Choice is what a player does on a turn of the Swap2 opening.
type Swap2Choice int

const (
	// Offer places stones and lets the other player choose a colour: three on an
	// empty board (black, white, black), or two more after three (white, black).
	Offer Swap2Choice = iota
	// TakeBlack places nothing. The other player has White, and moves next.
	TakeBlack
	// TakeWhite places White's next stone. The other player has Black, and moves next.
	TakeWhite
)

// Swap2Turn is a choice, with the stones that it adds in the order of play.
type Swap2Turn struct {
	Choice Swap2Choice
	Stones []rules.Point
}

const (
	// evenMargin is the score, about a 55% chance, within which neither colour is worth taking.
	evenMargin Score = pattern.ScoreScale / 5
	// An offer is the most even of 3^offerRounds random ones. Each round keeps a third of them.
	offerRounds     = 4
	offerCandidates = 81
	// offerSpread is the most points that an offered stone lies from another along either axis.
	offerSpread = 3
)

// Swap2 takes a turn of the opening at a level, as Engine.Swap2 does. The clock is as for Choose.
func (p Player) Swap2(ctx context.Context, game *rules.Game, level int, left time.Duration) (Swap2Turn, error) {
	params := Params{Nodes: levelOf(level).swap2Nodes, Time: thinkingTime(Share(left)), Classic: levelOf(level).number != MaxLevel}
	turn, err := p.engine().Swap2(ctx, game, params, p.Random)
	if turn.Choice == TakeWhite && levelOf(level).number != MaxLevel {
		turn.Stones = []rules.Point{p.Choose(ctx, game, level, left)}
	}
	return turn, err
}

// Swap2 takes a turn of the opening in a game of no, three or five moves, which it
// does not change. The nodes and time in params are for the whole turn. Like
// Search, it has an answer however soon it is stopped.
func (e *Engine) Swap2(ctx context.Context, game *rules.Game, params Params, random *rand.Rand) (Swap2Turn, error) {
	position, moves := game.Position(), len(game.Moves())
	stones := position.Count(rules.Black) + position.Count(rules.White)
	if stones != moves || position.Turn() != rules.Black+rules.Stone(moves%2) {
		return Swap2Turn{}, errors.New("a Swap2 opening begins on an empty board, with Black to move")
	}
	switch moves {
	case 0:
		return Swap2Turn{Offer, e.evenOffer(ctx, game, 3, params, random).stones}, nil
	case 3:
		result := e.Search(ctx, game, params.part(2))
		if abs(result.Score) < evenMargin {
			if o := e.evenOffer(ctx, game, 2, params.part(2), random); o.imbalance < evenMargin {
				return Swap2Turn{Offer, o.stones}, nil
			}
		}
		return betterColour(result), nil
	case 5:
		return betterColour(e.Search(ctx, game, params)), nil
	}
	return Swap2Turn{}, fmt.Errorf("a turn of Swap2 needs 0, 3 or 5 stones, not %d", moves)
}

// betterColour takes the result of a search with White to move.
func betterColour(r Result) Swap2Turn {
	if r.Score < 0 {
		return Swap2Turn{Choice: TakeBlack}
	}
	return Swap2Turn{TakeWhite, []rules.Point{r.Move}}
}

func abs(s Score) Score { return max(s, -s) }

// part returns the limits for one of n searches that share p's nodes and time.
func (p Params) part(n int) Params {
	if p.Nodes > 0 {
		p.Nodes = max(p.Nodes/int64(n), 1)
	}
	if p.Time > 0 {
		p.Time = max(p.Time/time.Duration(n), 1)
	}
	return p
}

// offer is some stones, the game after them, and how far that is from even.
type offer struct {
	stones    []rules.Point
	game      *rules.Game
	imbalance Score
}

// evenOffer finds count stones that leave neither colour ahead. Every round has
// the same budget, so the few offers that are left at the end get deep searches.
func (e *Engine) evenOffer(ctx context.Context, game *rules.Game, count int, params Params, random *rand.Rand) offer {
	began := e.now()
	offers := make([]offer, offerCandidates)
	for i := range offers {
		offers[i].stones = RandomStones(game, count, random)
		offers[i].game = game.Clone()
		for _, pt := range offers[i].stones {
			_ = offers[i].game.Play(pt) // RandomStones has played them
		}
	}
	for range offerRounds {
		share := params.part(offerRounds * len(offers))
		for i := range offers {
			// A search runs a little past its limit, which adds up when the time is very short.
			if params.Time > 0 && e.now().Sub(began) >= params.Time {
				return slices.MinFunc(offers[:max(i, 1)], byImbalance)
			}
			// Scores swing from depth to depth, so the earlier rounds keep a say.
			offers[i].imbalance = offers[i].imbalance/3 + abs(e.Search(ctx, offers[i].game, share).Score)
		}
		slices.SortStableFunc(offers, byImbalance)
		offers = offers[:len(offers)/3]
	}
	return offers[0]
}

func byImbalance(a, b offer) int { return cmp.Compare(a.imbalance, b.imbalance) }

// RandomStones returns the next count moves of an opening of at most five stones.
// The first stone of a game may be anywhere, and each other is near an earlier one.
func RandomStones(game *rules.Game, count int, random *rand.Rand) []rules.Point {
	game = game.Clone()
	before, size := len(game.Moves()), game.Position().Size()
	near := func(n int) int { return n - offerSpread + random.IntN(2*offerSpread+1) }
	for moves := game.Moves(); len(moves) < before+count; moves = game.Moves() {
		pt := rules.Point{Col: random.IntN(size), Row: random.IntN(size)}
		if len(moves) > 0 {
			other := moves[random.IntN(len(moves))]
			pt = rules.Point{Col: near(other.Col), Row: near(other.Row)}
		}
		_ = game.Play(pt) // a point that is taken or off the board is drawn again
	}
	return game.Moves()[before:]
}
