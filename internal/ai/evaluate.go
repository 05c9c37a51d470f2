package ai

import (
	"chuhe/internal/ai/nnue"
	"chuhe/rules"
)

// evaluator keeps the network's state for each ply. It notes moves as they are
// made, and catches up only when a position has to be evaluated.
type evaluator struct {
	states  [maxPly + 2]nnue.Accumulator
	changes [maxPly + 2]nnue.Change // from each ply to the next
	ready   int                     // the deepest ply whose state is up to date
	network *nnue.Network
}

func (e *evaluator) reset(line *rules.Line) {
	e.network, e.ready = nnue.BuiltIn(), 0
	e.network.Reset(&e.states[0], line)
}

// record notes a move that is about to be made at a ply.
func (e *evaluator) record(line *rules.Line, m rules.Move, ply int) {
	e.changes[ply] = nnue.Change{}
	if m != rules.NoMove {
		e.changes[ply] = nnue.Change{Move: m, Piece: line.At(m.From()), Captured: line.At(m.To())}
	}
	e.ready = min(e.ready, ply)
}

func (e *evaluator) evaluate(line *rules.Line, ply int) Score {
	for ; e.ready < ply; e.ready++ {
		e.network.Advance(&e.states[e.ready+1], &e.states[e.ready], e.changes[e.ready])
	}
	score := Score(e.network.Evaluate(&e.states[ply], line.Turn()))
	if e.states[ply].Material() <= endingMaterial {
		return withTheory(line, score, ply)
	}
	return score.Faded(line)
}
