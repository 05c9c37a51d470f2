package main

import (
	"context"
	"math/rand/v2"
	"slices"

	"chuhe/internal/coach/mate"
	"chuhe/internal/coach/puzzle"
	"chuhe/rules"
)

const (
	// patience is how many tries a work gets to grow by a move, and setbacks how often it may be cut back to try another way.
	patience, setbacks = 60, 12
	// checksTried is how many checks are tried for each reply that is taken back.
	checksTried = 5
)

// composer works backwards from a mate, as composers do: it takes back a reply and a check at a time, and keeps the work sound.
type composer struct {
	*judge
	random *rand.Rand
	// These are of the works made so far.
	plots    map[string]bool
	patterns map[mate.Pattern]int
}

func newComposer(random *rand.Rand) *composer {
	return &composer{newJudge(), random, map[string]bool{}, map[mate.Pattern]int{}}
}

// overused reports whether a mate has had more than its share.
func (c *composer) overused(pattern mate.Pattern) bool { return c.patterns[pattern] > len(c.plots)/9 }

// compose grows one work towards a length, and returns its longest stage that is wanted and fit to print.
func (c *composer) compose(ctx context.Context, aim int, wanted func(moves int) bool) (puzzle.Puzzle, bool) {
	stages := []work{c.finale(ctx)}
	best := stages
	for failures := 0; len(stages) < aim && failures <= setbacks && ctx.Err() == nil; {
		if longer, ok := c.extend(ctx, stages[len(stages)-1]); ok {
			stages = append(slices.Clip(stages), longer)
		} else {
			failures++
			stages = stages[:max(len(stages)-1-c.random.IntN(2), 1)]
		}
		if len(stages) > len(best) {
			best = stages
		}
	}
	for _, w := range slices.Backward(best) {
		if wanted(w.moves()) && w.stylish() && !c.plots[w.plot()] && !c.cooked(ctx, w) {
			c.plots[w.plot()] = true
			c.patterns[w.pattern()]++
			return w.puzzle(), true
		}
	}
	return puzzle.Puzzle{}, false
}

// finale scatters pieces until Red, about to be mated, mates in one.
func (c *composer) finale(ctx context.Context) work {
	for threat := c.threat(ctx); ctx.Err() == nil; {
		setup := threat
		c.place(&setup, rules.Black, rules.General, blackPalace)
		for range 1 + c.random.IntN(4) {
			c.place(&setup, rules.Black, pick(c.random, defenders), blackCamp)
		}
		for range 2 + c.random.IntN(2) {
			c.place(&setup, rules.Red, pick(c.random, attackers), blackHalf)
		}
		if pos, err := setup.Position(); err == nil {
			if w := (work{pos, c.solve(ctx, pos, 1)}); w.solution != nil && !c.overused(w.pattern()) {
				return w
			}
		}
	}
	return work{}
}

// threat returns Red's general beset past all help, on a board that lacks Black's.
func (c *composer) threat(ctx context.Context) (setup rules.Setup) {
	for ctx.Err() == nil {
		setup = rules.Setup{}
		c.place(&setup, rules.Red, rules.General, redThrone)
		for range 2 + c.random.IntN(2) {
			c.place(&setup, rules.Black, pick(c.random, besiegers), redCamp)
		}
		// The threat must need no help from Black's general, which is about to be driven around.
		whole := setup
		whole.Board[rules.NewPoint(4, 9)], whole.Board[rules.NewPoint(4, 8)] = rules.NewPiece(rules.Black, rules.General), rules.NewPiece(rules.Black, rules.Advisor)
		if pos, err := whole.Position(); err == nil && c.threatened(ctx, pos) && c.desperate(ctx, pos) {
			break
		}
	}
	return setup
}

// extend returns a work that is one move longer.
func (c *composer) extend(ctx context.Context, w work) (work, bool) {
	for try := range patience {
		base := w.pos
		if try%3 > 0 {
			base = c.withExtra(base)
		}
		sacrifice := c.random.IntN(5) < 3
		checked, reply, ok := c.takeBackReply(base, sacrifice)
		if !ok {
			continue
		}
		for _, pos := range c.takeBackChecks(checked, reply, sacrifice) {
			if longer := (work{pos, c.solve(ctx, pos, w.moves()+1)}); longer.solution != nil && !longer.padded() {
				return c.pare(ctx, longer), true
			}
		}
	}
	return w, false
}

// withExtra adds a piece, which may serve as a screen or stop a second solution. If it does neither, it is pared away.
func (c *composer) withExtra(pos rules.Position) rules.Position {
	setup := pos.Setup()
	if c.random.IntN(2) == 0 {
		c.place(&setup, rules.Red, pick(c.random, attackers), anywhere)
	} else {
		c.place(&setup, rules.Black, pick(c.random, defenders), blackHalf)
	}
	if more, err := setup.Position(); err == nil {
		return more
	}
	return pos
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }
