package main

import (
	"context"
	"slices"
	"strings"

	"chuhe/internal/ai"
	"chuhe/internal/coach"
	"chuhe/internal/coach/mate"
	"chuhe/internal/coach/puzzle"
	"chuhe/rules"
	"chuhe/tools/internal/difficulty"
)

const (
	// After a quiet move, Black must mate by so many checks.
	punishingChecks = 4
	// No other check may mate within slack moves of the key.
	slack = 4
	// proofLimit keeps out the loose positions, in which the checks go on and on.
	proofLimit = 40_000
	// The engine looks for a win that does without checks, or is longer still.
	cookNodes, cookScore = 40_000, 100
)

// judge tells whether a position is a sound composition.
type judge struct {
	checks mate.Prover
	engine ai.Engine
}

func newJudge() *judge { return &judge{checks: mate.Prover{Limit: proofLimit, Checks: true}} }

// solve returns the solution of a position in which Black threatens mate, no quiet move saves Red,
// and one check alone leads to checkmate, in exactly so many moves. Otherwise it returns nil.
func (j *judge) solve(ctx context.Context, pos rules.Position, moves int) coach.Moves {
	if !j.threatened(ctx, pos) {
		return nil
	}
	solution, _ := j.checks.Shortest(ctx, pos, moves)
	if mate.Length(solution) != moves || !j.desperate(ctx, pos) {
		return nil
	}
	if keys, _ := j.checks.Keys(ctx, pos, moves+slack); len(keys) != 1 {
		return nil
	}
	return solution
}

func (j *judge) threatened(ctx context.Context, pos rules.Position) bool {
	return coach.MateAfterPass(ctx, &j.checks, pos, 1) != nil
}

// desperate reports whether Red is mated after every move that does not check.
func (j *judge) desperate(ctx context.Context, pos rules.Position) bool {
	return !slices.ContainsFunc(pos.LegalMoves(), func(m rules.Move) bool {
		after, _ := pos.Play(m)
		return !after.InCheck() && !j.mates(ctx, after, punishingChecks)
	})
}

func (j *judge) mates(ctx context.Context, pos rules.Position, within int) bool {
	line, _ := j.checks.Shortest(ctx, pos, within)
	return line != nil
}

// withoutIdle returns the work less one piece that it can do without, if it has any: the same key mates in as many moves.
func (j *judge) withoutIdle(ctx context.Context, w work) (pared work, found bool) {
	for pt := range rules.Point(rules.NumPoints) {
		setup := w.pos.Setup()
		if setup.Board[pt] == rules.NoPiece {
			continue
		}
		setup.Board[pt] = rules.NoPiece
		pos, err := setup.Position()
		if err != nil || pos.Validate(w.solution[0]) != nil {
			continue
		}
		if solution := j.solve(ctx, pos, w.moves()); solution != nil && solution[0] == w.solution[0] {
			return work{pos, solution}, true
		}
	}
	return w, false
}

func (j *judge) pare(ctx context.Context, w work) work {
	for found := true; found; {
		w, found = j.withoutIdle(ctx, w)
	}
	return w
}

// cooked reports whether the engine sees a quicker mate, or hope in another first move.
func (j *judge) cooked(ctx context.Context, w work) bool {
	params := ai.Params{Line: rules.NewLine(w.pos), Limits: ai.Limits{Nodes: cookNodes}}
	if moves, _ := j.engine.Search(ctx, params).Score().Mate(); moves > 0 && moves < w.moves() {
		return true
	}
	params.Moves = slices.DeleteFunc(w.pos.LegalMoves(), func(m rules.Move) bool { return m == w.solution[0] })
	return len(params.Moves) == 0 || j.engine.Search(ctx, params).Score() >= cookScore
}

// work is a sound composition.
type work struct {
	pos      rules.Position
	solution coach.Moves
}

func (w work) moves() int { return mate.Length(w.solution) }

func (w work) puzzle() puzzle.Puzzle {
	p := puzzle.New(w.pos, w.solution)
	p.Rating = difficulty.Estimate(p)
	return p
}

// stylish asks for a sacrifice in every five moves, and for little that merely puts off the end.
func (w work) stylish() bool {
	return puzzle.Sacrifices(w.pos, w.solution) >= 1+w.moves()/5 && !w.padded()
}

// padded reports too many delays, or a march of soldiers.
func (w work) padded() bool {
	return difficulty.Delays(puzzle.New(w.pos, w.solution)) > w.moves()/6 || strings.Count(w.plot(), "P") > max(2, w.moves()*2/5)
}

// plot spells the pieces that Red moves, in order, and the mate's name. Works with one plot feel alike.
func (w work) plot() (plot string) {
	l := rules.NewLine(w.pos)
	for i, m := range w.solution {
		if i%2 == 0 {
			plot += string("KABNRCP"[l.At(m.From()).Kind()])
		}
		l.Push(m)
	}
	return plot + string(w.pattern())
}

func (w work) pattern() mate.Pattern { return mate.Name(w.pos, w.solution) }
