package ai

import (
	"math"

	"chuhe/rules"
)

// Tuning holds the search's margins, which tools/arena can vary and tune. All
// are positive, and in score units for each ply of depth unless they say otherwise.
type Tuning struct {
	Aspiration      int // in all, how far the first window reaches each way
	ReverseFutility int // above beta, the position is taken to hold
	Razor           int // below alpha, only captures are tried
	FutilityBase    int // with Futility, the most that a quiet move gains
	Futility        int
	Delta           int // in all, the most that a capture in the quiescence search gains beyond its victim
	CaptureSEE      int // the material that a capture or check may give up
	QuietSEE        int // the same for a quiet move, by the square of the depth
	Singular        int // in hundredths, by how much the other moves must fall short for one to be extended
	LateMoves       int // in tenths, the quiet moves that are tried beside the square of the depth
	NullMoveLead    int // the lead over beta that takes another ply from a null move
	Correction      int // the percentage of the learned correction that is added to the evaluation

	// These are history scores.
	HistoryPerPly int // is worth a ply of reduction
	HistoryBonus  int // a cutoff earns it, up to MaxBonus in all
	MaxBonus      int
	CheckBonus    int // in all, brings a quiet check forward

	// The rest are in hundredths of a ply.
	NullMove int // a null move's least reduction
	// A late move is reduced by base + ln(depth) × ln(move number) / divisor.
	ReductionBase, ReductionDivisor int
	// It is reduced more in a node that should fail high, and when the position is getting no better.
	CutNode, Worsening int
	// It is reduced less on the principal variation, when it gives or answers a check, and as a killer or counter-move.
	PV, Check, InCheck, Refutation int
}

// DefaultTuning returns the margins that the engine plays with.
func DefaultTuning() Tuning {
	return Tuning{
		Aspiration: 12, ReverseFutility: 57, Razor: 289, FutilityBase: 92, Futility: 72, Delta: 164,
		CaptureSEE: 147, QuietSEE: 24, Singular: 229, LateMoves: 64, NullMoveLead: 168, Correction: 74,
		HistoryPerPly: 5015, HistoryBonus: 168, MaxBonus: 1282, CheckBonus: 3638,
		NullMove: 525, ReductionBase: 83, ReductionDivisor: 175,
		CutNode: 95, Worsening: 119, PV: 116, Check: 106, InCheck: 82, Refutation: 102,
	}
}

// onePly is the unit of reductions.
const onePly = 100

// reductions holds what is taken from a late move, by depth and move number.
type reductions [maxPly + 1][rules.MaxMoves]uint16

func (r *reductions) set(t *Tuning) {
	for depth := 1; depth < len(r); depth++ {
		step := math.Log(float64(depth)) * 100 / float64(t.ReductionDivisor)
		for count := 1; count < len(r[depth]); count++ {
			r[depth][count] = uint16(float64(t.ReductionBase) + float64(onePly*step*math.Log(float64(count))))
		}
	}
}

func (w *worker) tune(t Tuning) {
	if w.tuning != t {
		w.tuning = t
		w.reductions.set(&t)
	}
}
