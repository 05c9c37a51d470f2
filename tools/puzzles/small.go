package main

import (
	"cmp"
	"context"
	"slices"

	"chuhe/internal/coach"
	"chuhe/internal/coach/mate"
	"chuhe/internal/coach/puzzle"
	"chuhe/rules"
	"chuhe/tools/internal/corpus"
)

const (
	// fewestPieces is where paring stops at the latest, so that something is left to look at.
	fewestPieces = 6
	paringNodes  = 1500
)

// mineSmall takes a short mate and a short win of material from a game, and clears the board around each.
func (m *miner) mineSmall(ctx context.Context, g corpus.Game) {
	list := slices.DeleteFunc(candidates(g), func(c candidate) bool { return c.pos.InCheck() })
	for _, find := range []func(context.Context, candidate) (rules.Position, coach.Moves){m.smallMate, m.smallMaterial} {
		for _, c := range list {
			if pos, solution := find(ctx, c); solution != nil && m.keep(puzzle.New(pos, solution)) {
				break
			}
		}
	}
}

func (m *miner) smallMate(ctx context.Context, c candidate) (rules.Position, coach.Moves) {
	moves, _ := c.score.Mate()
	if !m.wanted.has(puzzle.MateIn(moves)) {
		return c.pos, nil
	}
	solution := m.onlyMate(ctx, c.pos, moves)
	if solution == nil {
		return c.pos, nil
	}
	name := mate.Name(c.pos, solution)
	pos, small := pare(c.pos, solution, func(pos rules.Position) bool {
		return mate.Name(pos, solution) == name && slices.Equal(m.onlyMate(ctx, pos, moves), solution)
	})
	if !small {
		return pos, nil
	}
	return pos, solution
}

// onlyMate returns a checkmate in exactly so many moves, if no other first move mates as soon.
func (m *miner) onlyMate(ctx context.Context, pos rules.Position, moves int) coach.Moves {
	solution, _ := m.prover.Shortest(ctx, pos, moves)
	if end, _ := coach.Moves(solution).PlayFrom(pos); mate.Length(solution) != moves || !end.InCheck() {
		return nil
	}
	if keys, _ := m.prover.Keys(ctx, pos, moves); len(keys) != 1 {
		return nil
	}
	return solution
}

func (m *miner) smallMaterial(ctx context.Context, c candidate) (rules.Position, coach.Moves) {
	if !c.turnsTheGame() || !m.wanted.has(puzzle.Material) {
		return c.pos, nil
	}
	line := m.winningLine(ctx, c.pos, paringNodes)
	if line == nil || len(line) >= 2*puzzle.SmallMoves || !m.wants(c.pos, line) {
		return c.pos, nil
	}
	pos, small := pare(c.pos, line, func(pos rules.Position) bool {
		pared := m.winningLine(ctx, pos, paringNodes)
		return len(pared) == len(line) && pared[0] == line[0]
	})
	if !small {
		return pos, nil
	}
	solution := m.provedWin(ctx, pos)
	if len(solution) != len(line) {
		return pos, nil
	}
	return pos, solution
}

// pare takes pieces off, the farthest from the solution first, while the solution stays legal and
// holds. It reports whether few enough are left. The number that it aims at varies with the position.
func pare(pos rules.Position, solution coach.Moves, holds func(rules.Position) bool) (rules.Position, bool) {
	aim := fewestPieces + int(pos.Key()%(puzzle.SmallPieces-fewestPieces+1))
	for {
		before := pos
		for _, pt := range farthestFirst(pos, solution[len(solution)-1].To()) {
			if puzzle.CountPieces(pos) <= aim {
				return pos, true
			}
			if pared, ok := without(pos, pt, solution); ok && holds(pared) {
				pos = pared
			}
		}
		if pos == before {
			return pos, puzzle.CountPieces(pos) <= puzzle.SmallPieces
		}
	}
}

func without(pos rules.Position, pt rules.Point, solution coach.Moves) (rules.Position, bool) {
	setup := pos.Setup()
	setup.Board[pt] = rules.NoPiece
	pared, err := setup.Position()
	if err != nil || pared.InCheck() {
		return pos, false
	}
	_, err = solution.PlayFrom(pared)
	return pared, err == nil
}

func farthestFirst(pos rules.Position, from rules.Point) (points []rules.Point) {
	for pt := range rules.Point(rules.NumPoints) {
		if pos.At(pt) != rules.NoPiece {
			points = append(points, pt)
		}
	}
	distance := func(pt rules.Point) int {
		files, ranks := pt.File()-from.File(), pt.Rank()-from.Rank()
		return files*files + ranks*ranks
	}
	slices.SortStableFunc(points, func(a, b rules.Point) int { return cmp.Compare(distance(b), distance(a)) })
	return points
}
