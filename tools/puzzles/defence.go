package main

import (
	"context"
	"slices"

	"chuhe/internal/ai"
	"chuhe/internal/coach"
	"chuhe/internal/coach/mate"
	"chuhe/internal/coach/puzzle"
	"chuhe/rules"
	"chuhe/tools/internal/difficulty"
)

const (
	// holdingScore is the least that the defender must be left with.
	holdingScore = -200
	// A wrong move must be mated by so many checks or, if it is a check itself, in so many moves of any kind.
	refutingChecks, refutingMoves = 7, 3
)

// mineDefence takes a position from a game in which one move alone stops a mate, and leaves a fair game.
func (m *miner) mineDefence(ctx context.Context, list []candidate) {
	for _, c := range list {
		if !m.wanted.has(puzzle.Defence) {
			return
		}
		if move := m.defence(ctx, c); move != rules.NoMove && m.keep(puzzle.NewDefence(c.pos, move)) {
			return
		}
	}
}

func (m *miner) defence(ctx context.Context, c candidate) rules.Move {
	if c.score < holdingScore || c.score.Decisive() || coach.MateAfterPass(ctx, &m.checks, c.pos, difficulty.LongestThreat) == nil {
		return rules.NoMove
	}
	move := m.onlyEscape(ctx, c.pos)
	if move == rules.NoMove || coach.NetsAtLeast(c.pos, coach.Moves{move}, leastGain) {
		return rules.NoMove
	}
	params := ai.Params{Line: rules.NewLine(c.pos), Moves: []rules.Move{move}, Limits: ai.Limits{EnoughNodes: proofNodes / 4}}
	if score := m.engine.Search(ctx, params).Score(); score < holdingScore || score.Decisive() {
		return rules.NoMove
	}
	return move
}

// onlyEscape returns the one move that is not proved to be mated, if that is no check.
func (m *miner) onlyEscape(ctx context.Context, pos rules.Position) rules.Move {
	mated := func(prover *mate.Prover, within int) func(rules.Move) bool {
		return func(move rules.Move) bool {
			after, _ := pos.Play(move)
			line, _ := prover.Shortest(ctx, after, within)
			return line != nil
		}
	}
	left, l := slices.DeleteFunc(pos.LegalMoves(), mated(&m.checks, refutingChecks)), rules.NewLine(pos)
	quiet := slices.DeleteFunc(slices.Clone(left), l.GivesCheck)
	if len(quiet) != 1 || len(slices.DeleteFunc(left, mated(&m.prover, refutingMoves))) != 1 || left[0] != quiet[0] {
		return rules.NoMove
	}
	return quiet[0]
}
