package gomoku

import (
	"cmp"
	"context"
	"slices"

	"chuhe/internal/ai/gomoku/pattern"
	rules "chuhe/rules/gomoku"
)

// Variation is a move, how the search expects play to go on, and its worth to the mover.
type Variation struct {
	Moves []rules.Point // never empty
	Score Score
}

// Analyse reports at most count of the best variations, the best first, after
// each depth, until a limit is reached or all of them are proven. Unlike Search
// it searches even a forced move. The game must not be over.
func (e *Engine) Analyse(ctx context.Context, game *rules.Game, params Params, count int, report func([]Variation)) {
	moves := e.begin(ctx, game, params)
	if e.board.Count(e.board.Mover(), pattern.Five) > 0 {
		report([]Variation{{[]rules.Point{moves[0].cell.Point()}, win - 1}})
		return
	}
	scores, sinceProof := make([]Score, min(count, len(moves))), 0
	for depth := 1; depth <= e.lastDepth() && sinceProof <= confirmations; depth++ {
		variations := make([]Variation, len(scores))
		for i := range scores {
			scores[i] = e.aspirationSearch(moves[i:], depth*onePly, scores[i])
			if e.stopped {
				return
			}
			variations[i] = Variation{e.expectedLine(moves[i].cell), scores[i]}
		}
		slices.SortStableFunc(variations, func(a, b Variation) int { return cmp.Compare(b.Score, a.Score) })
		report(variations)
		if !slices.ContainsFunc(scores, func(s Score) bool { return !s.Proven() }) {
			sinceProof++
		}
	}
}

// expectedLine follows a move with the forced and the remembered replies.
func (e *Engine) expectedLine(c pattern.Cell) (line []rules.Point) {
	b, played := &e.board, 0
	for c != pattern.NoCell && !b.Forbidden(c) {
		line = append(line, c.Point())
		if b.Threat(b.Mover(), c) == pattern.Five {
			break
		}
		b.Play(c)
		played++
		me := b.Mover()
		c = cmp.Or(b.Find(me, pattern.Five), b.Find(me.Other(), pattern.Five), b.Find(me, pattern.Winning), e.table.probe(b.Key(), 0).move)
	}
	for range played {
		b.Undo()
	}
	if line == nil {
		return []rules.Point{c.Point()} // every point is forbidden
	}
	return line
}
