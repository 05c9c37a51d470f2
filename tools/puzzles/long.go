package main

import (
	"context"

	"chuhe/internal/coach"
	"chuhe/internal/coach/mate"
	"chuhe/internal/coach/puzzle"
	"chuhe/tools/internal/difficulty"
)

// longestChecks is the most moves of a long mate.
const longestChecks = 9

// longMate returns a proved mate by checks that is too long for a full-width proof. No other
// check mates nearly as soon, and the engine finds nothing quicker.
func (m *miner) longMate(ctx context.Context, c candidate) coach.Moves {
	if !m.wanted.has(puzzle.LongMate) || max(c.score, c.later) < clearScore {
		return nil
	}
	solution, _ := m.checks.Shortest(ctx, c.pos, longestChecks)
	moves := mate.Length(solution)
	if puzzle.MateIn(moves) != puzzle.LongMate || !m.wants(c.pos, solution) || difficulty.Delays(puzzle.New(c.pos, solution)) > 1 {
		return nil
	}
	if keys, _ := m.checks.Keys(ctx, c.pos, moves+1); len(keys) != 1 {
		return nil
	}
	for _, line := range m.bestTwo(ctx, c.pos, glanceNodes) {
		if found, _ := line.Score.Mate(); found > 0 && (found < moves || line.Moves[0] != solution[0] && found == moves) {
			return nil
		}
	}
	return solution
}
