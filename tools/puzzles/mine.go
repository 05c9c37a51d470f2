package main

import (
	"context"
	"slices"

	"chuhe/internal/ai"
	"chuhe/internal/coach"
	"chuhe/internal/coach/mate"
	"chuhe/internal/coach/puzzle"
	"chuhe/rules"
	"chuhe/tools/internal/corpus"
	"chuhe/tools/internal/difficulty"
)

const (
	// A position looks like a real game if it has this many pieces, the random
	// moves that began the game are well behind it, and nobody has been routed.
	leastPieces = 13
	leastPlies  = 12
	widestLead  = 1100

	glanceNodes = 20_000
	proofNodes  = 200_000
	proofLimit  = 3_000_000
	checksLimit = 60_000

	// A material puzzle's answer is clear if every other move is this much worse.
	clearScore  = 220
	clearChance = 0.15
	// It wins at least leastGain, and leaves the solver ahead by winningScore.
	winningScore = 120
	leastGain    = 300
)

// miner takes at most one mate, one win of material and one defence from each game, so that no puzzle is the tail of another.
type miner struct {
	engine coach.Engine
	prover mate.Prover
	checks mate.Prover
	wanted quota
	seen   map[string]bool
	found  puzzle.Collection
}

func newMiner(engine coach.Engine, wanted quota) *miner {
	return &miner{
		engine: engine, prover: mate.Prover{Limit: proofLimit}, checks: mate.Prover{Limit: checksLimit, Checks: true},
		wanted: wanted, seen: map[string]bool{},
	}
}

// candidate is a position of a game, with what the engine made of it then.
type candidate struct {
	pos  rules.Position
	move rules.Move
	// The mover's scores a move before, now and a move later. A shallow search sees some wins late.
	earlier, score, later ai.Score
	// retaken is where the opponent has just captured, if they have.
	retaken []rules.Point
}

func candidates(g corpus.Game) (list []candidate) {
	if g.Start.Setup().MoveNumber == 1 { // an ending that was scattered at random
		return nil
	}
	pos := g.Start
	var retaken []rules.Point
	for i, ply := range g.Plies {
		if i >= leastPlies && looksReal(pos) {
			later := ply.Score
			if i+2 < len(g.Plies) {
				later = g.Plies[i+2].Score
			}
			list = append(list, candidate{coach.WithoutCounters(pos), ply.Move, g.Plies[i-2].Score, ply.Score, later, retaken})
		}
		retaken = nil
		if pos.At(ply.Move.To()) != rules.NoPiece {
			retaken = []rules.Point{ply.Move.To()}
		}
		pos, _ = pos.Play(ply.Move)
	}
	return list
}

// turnsTheGame reports whether the mover came to stand much better, other than by taking back.
func (c candidate) turnsTheGame() bool {
	peak := max(c.score, c.later)
	return peak >= winningScore && peak-c.earlier >= clearScore/2 && c.earlier < 2*clearScore &&
		!c.score.Decisive() && !c.pos.InCheck() && !slices.Contains(c.retaken, c.move.To())
}

func looksReal(pos rules.Position) bool {
	lead, defenders := 0, 0
	for pt := range rules.Point(rules.NumPoints) {
		piece := pos.At(pt)
		if piece == rules.NoPiece {
			continue
		}
		worth := coach.Worth(piece.Kind())
		if piece.Color() == pos.Turn() {
			lead += worth
			continue
		}
		lead -= worth
		if worth >= coach.Worth(rules.Horse) && piece.Kind() != rules.General {
			defenders++
		}
	}
	return puzzle.CountPieces(pos) >= leastPieces && lead <= widestLead && defenders > 0
}

func (m *miner) mine(ctx context.Context, g corpus.Game) {
	list := candidates(g)
	_ = m.first(ctx, list, m.longMate) || m.first(ctx, list, m.mate)
	m.first(ctx, list, m.material)
	m.mineDefence(ctx, list)
}

// first keeps the first puzzle that is found and wanted, and reports whether there was one.
func (m *miner) first(ctx context.Context, list []candidate, find func(context.Context, candidate) coach.Moves) bool {
	return slices.ContainsFunc(list, func(c candidate) bool {
		solution := find(ctx, c)
		return solution != nil && m.keep(puzzle.New(c.pos, solution))
	})
}

// wants reports whether a puzzle would be kept, which saves proving one that would not.
func (m *miner) wants(pos rules.Position, solution coach.Moves) bool {
	p := puzzle.New(pos, solution)
	p.Rating = difficulty.Estimate(p)
	return !m.seen[p.ID] && m.wanted.allows(p)
}

func (m *miner) keep(p puzzle.Puzzle) bool {
	p.Rating = difficulty.Estimate(p)
	if m.seen[p.ID] || !m.wanted.allows(p) {
		return false
	}
	m.add(p)
	return true
}

func (m *miner) add(p puzzle.Puzzle) {
	m.wanted.take(p)
	m.seen[p.ID] = true
	m.found = append(m.found, p)
}

// carryOver takes in the puzzles of an earlier collection, with today's themes and ratings.
func (m *miner) carryOver(earlier puzzle.Collection) {
	for _, p := range earlier {
		if p.Themes[0] != puzzle.Defence {
			p = puzzle.New(p.Position, p.Solution)
		}
		p.Rating = difficulty.Estimate(p)
		m.add(p)
	}
}

// mate returns a proved quickest checkmate whose first move does not look like one of several.
func (m *miner) mate(ctx context.Context, c candidate) coach.Moves {
	moves, _ := c.score.Mate()
	if later, _ := c.later.Mate(); moves == 0 && later > 0 {
		moves = later + 1
	}
	if !isShort(moves) || !m.wanted.has(puzzle.MateIn(moves)) {
		return nil
	}
	// A mate by checks is quick to find, and shows whether the puzzle is wanted.
	if likely, _ := m.checks.Shortest(ctx, c.pos, moves); likely != nil && !m.wants(c.pos, likely) {
		return nil
	}
	lines := m.bestTwo(ctx, c.pos, glanceNodes)
	if len(lines) < 2 {
		return nil
	}
	moves, _ = lines[0].Score.Mate()
	if other, _ := lines[1].Score.Mate(); !isShort(moves) || other > 0 && other <= moves || !m.wants(c.pos, lines[0].Moves) {
		return nil
	}
	solution, _ := m.prover.Shortest(ctx, c.pos, moves)
	if end, _ := coach.Moves(solution).PlayFrom(c.pos); solution == nil || !end.InCheck() {
		return nil
	}
	return solution
}

func isShort(moves int) bool { return moves > 0 && puzzle.MateIn(moves) != puzzle.LongMate }

// material returns a line that wins material, in which each of the solver's moves is the one clear answer.
func (m *miner) material(ctx context.Context, c candidate) coach.Moves {
	if !c.turnsTheGame() || !m.wanted.has(puzzle.Material) {
		return nil
	}
	glance := m.winningLine(ctx, c.pos, glanceNodes/4)
	if glance == nil || slices.Contains(c.retaken, glance[0].To()) || !m.wants(c.pos, glance) || len(glance) == 1 && c.retaken != nil {
		return nil
	}
	return m.provedWin(ctx, c.pos)
}

// provedWin is winningLine at full effort, with each of the solver's later moves searched in its turn.
func (m *miner) provedWin(ctx context.Context, start rules.Position) coach.Moves {
	solution := m.winningLine(ctx, start, proofNodes)
	for i := 2; i < len(solution); i += 2 {
		pos, _ := solution[:i].PlayFrom(start)
		if line := m.clearLine(ctx, pos, proofNodes/2); line == nil || line[0] != solution[i] {
			return nil
		}
	}
	return solution
}

// winningLine returns the clear line from a position, as far as the solver's last capture.
func (m *miner) winningLine(ctx context.Context, pos rules.Position, nodes int64) coach.Moves {
	line, gain := coach.Winnings(pos, m.clearLine(ctx, pos, nodes), pos.Turn())
	if gain < leastGain {
		return nil
	}
	plies, l := 0, rules.NewLine(pos)
	for i, move := range line {
		if i%2 == 0 && l.At(move.To()) != rules.NoPiece {
			plies = i + 1
		}
		l.Push(move)
	}
	if !coach.NetsAtLeast(pos, line[:plies], leastGain) {
		return nil
	}
	return line[:plies]
}

// clearLine returns the best line if it wins, short of mate, and no other comes near it.
func (m *miner) clearLine(ctx context.Context, pos rules.Position, nodes int64) coach.Moves {
	lines := m.bestTwo(ctx, pos, nodes)
	if len(lines) < 2 {
		return nil
	}
	best, second := lines[0].Score, lines[1].Score
	if best < winningScore || best.Decisive() || best-second < clearScore || best.WinChance()-second.WinChance() < clearChance {
		return nil
	}
	return lines[0].Moves
}

func (m *miner) bestTwo(ctx context.Context, pos rules.Position, nodes int64) []ai.Variation {
	limits := ai.Limits{EnoughNodes: nodes * 2 / 3, Nodes: nodes * 3}
	return m.engine.Search(ctx, ai.Params{Line: rules.NewLine(pos), MultiPV: 2, Limits: limits}).Variations
}
