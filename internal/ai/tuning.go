package ai

import (
	"math"

	"chuhe/rules"
)

// Tuning holds the search's margins, which tools/arena can vary and tune. All
// are positive, and in score units for each ply of depth unless they say otherwise.
type Tuning struct {
	ReverseFutility int // above beta, the position is taken to hold
	Razor           int // below alpha, only captures are tried
	FutilityBase    int // with Futility, the most that a quiet move gains
	Futility        int
	CaptureSEE      int // the material that a capture or check may give up
	QuietSEE        int // the same for a quiet move, by the square of the depth
	Delta           int // in all, the most that a capture gains beyond its victim
	NullMoveLead    int // the lead over beta that takes another ply from a null move
	HistoryPerPly   int // the history score that is worth a ply of reduction
	HistoryBonus    int // the history score that a cutoff earns
	CheckBonus      int // the history score that brings a quiet check forward
	// A late move is reduced by base + ln(depth) × ln(move number) / divisor, each in hundredths.
	ReductionBase, ReductionDivisor int
}

// DefaultTuning returns the margins that the engine plays with.
func DefaultTuning() Tuning {
	return Tuning{
		ReverseFutility: 65, Razor: 220, FutilityBase: 90, Futility: 80, CaptureSEE: 110, QuietSEE: 25, Delta: 170,
		NullMoveLead: 160, HistoryPerPly: 5000, HistoryBonus: 160, CheckBonus: 4000,
		ReductionBase: 80, ReductionDivisor: 230,
	}
}

// reductions holds the plies taken from a late move, by depth and move number.
type reductions [maxPly + 1][rules.MaxMoves]uint8

func (r *reductions) set(t *Tuning) {
	for depth := 1; depth < len(r); depth++ {
		step := math.Log(float64(depth)) * 100 / float64(t.ReductionDivisor)
		for count := 1; count < len(r[depth]); count++ {
			r[depth][count] = uint8(float64(t.ReductionBase)/100 + float64(step*math.Log(float64(count))))
		}
	}
}

func (w *worker) tune(t Tuning) {
	if w.tuning != t {
		w.tuning = t
		w.reductions.set(&t)
	}
}
