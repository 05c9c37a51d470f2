package ai

import (
	"chuhe/internal/ai/nnue"
	"chuhe/rules"
)

// evaluator keeps the network's state for each ply. It notes moves as they are
// made, and catches up only when a position has to be evaluated.
type evaluator struct {
	states  [maxPly + 2]nnue.Accumulator
	moves   [maxPly + 2]rules.Move // from each ply to the next
	ready   int                    // the deepest ply whose state is up to date
	network *nnue.Network
	recent  [1 << 13]verdict
}

// verdict is what the network made of a position.
type verdict struct {
	check    uint32 // the high half of the key
	score    int16
	material uint8
}

func (e *evaluator) reset(line *rules.Line) {
	e.network, e.ready = nnue.BuiltIn(), 0
	e.network.Reset(&e.states[0], line)
}

// record notes a move that is about to be made at a ply.
func (e *evaluator) record(m rules.Move, ply int) {
	e.moves[ply] = m
	e.ready = min(e.ready, ply)
}

func (e *evaluator) evaluate(line *rules.Line, ply int) *verdict {
	v, check := &e.recent[line.Key()%uint64(len(e.recent))], uint32(line.Key()>>32)
	if v.check != check {
		for ; e.ready < ply; e.ready++ {
			e.network.Advance(&e.states[e.ready+1], &e.states[e.ready], e.moves[e.ready])
		}
		score := min(max(Score(e.network.Evaluate(&e.states[ply], line.Turn())), -maxEval), maxEval)
		*v = verdict{check, int16(score), uint8(e.states[ply].Material())}
	}
	return v
}

// evaluate estimates the position as this search sees it.
func (w *worker) evaluate(ply int) Score {
	score, _ := w.assess(ply)
	return score
}

// assess is evaluate, and tells whether the score comes from a table or from the theory of endings.
func (w *worker) assess(ply int) (score Score, known bool) {
	v := w.evaluator.evaluate(&w.line, ply)
	plain := Score(v.score).Faded(&w.line)
	score = plain
	if v.material <= endingMaterial {
		if score, known = w.bySolution(Score(v.score), ply); !known {
			score = withTheory(&w.line, Score(v.score))
			known = score != plain
		}
	}
	return min(max(score+w.flaws.evalNoise(w.line.Key()), -maxEval), maxEval), known
}
