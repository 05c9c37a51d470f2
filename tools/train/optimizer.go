package main

import (
	"chuhe/internal/ai/nnue"
	"chuhe/rules"
)

// factor is a vector of parameters that is added to several rows of the model.
// With few games, the network learns far better when what holds for a piece
// anywhere, or on a whole rank or file, need not be learned point by point.
type factor struct {
	rows  []uint16
	decay float32 // pulls the parameters towards 0
	moments
}

// scalarFactor is a factor of scalars. It packs a set of them into each unit.
type scalarFactor struct {
	sets  [][]uint16
	decay float32
	moments
}

// optimizer is AdamW on factors.
type optimizer struct {
	model, gradient model
	factors         []*factor
	scalarFactors   []*scalarFactor
	sum, zero       vector
	steps           int
}

// newOptimizer starts from a model, which decay then pulls the weights back to.
func newOptimizer(start *model, decay float32) *optimizer {
	o := &optimizer{model: *start}
	for c := range rules.Color(2) {
		for kind := range rules.Kind(rules.NumKinds) {
			o.addPiece(rules.NewPiece(c, kind), decay)
		}
	}
	o.add(0, biasRow)
	for side := range 2 {
		var shared []uint16
		for phase := range nnue.Phases {
			shared = append(shared, uint16(outputRow(phase, side)))
			o.add(decay, shared[phase])
		}
		o.add(0, shared...)
	}
	for phase := range uint16(nnue.Phases) {
		o.addScalars(0, tempoScalars+phase)
	}
	return o
}

// addPiece adds the factors of one piece's inputs.
func (o *optimizer) addPiece(piece rules.Piece, decay float32) {
	group := func(decay float32, holds func(rules.Point) bool) {
		var inputs []uint16
		for pt := range rules.Point(rules.NumPoints) {
			if piece.CanStand(pt) && holds(pt) {
				inputs = append(inputs, uint16(nnue.InputOf(rules.Red, piece, pt)))
			}
		}
		if len(inputs) > 0 {
			o.add(decay, inputs...)
			o.addScalars(decay, inputs...)
		}
	}
	group(decay/8, func(rules.Point) bool { return true })
	for line := range rules.NumRanks {
		group(decay/2, func(pt rules.Point) bool { return pt.Rank() == line })
		group(decay/2, func(pt rules.Point) bool { return pt.File() == line })
	}
	for only := range rules.Point(rules.NumPoints) {
		group(decay, func(pt rules.Point) bool { return pt == only })
	}
}

func (o *optimizer) add(decay float32, rows ...uint16) {
	o.factors = append(o.factors, &factor{rows: rows, decay: decay})
}

func (o *optimizer) addScalars(decay float32, set ...uint16) {
	for _, f := range o.scalarFactors {
		if f.decay == decay && len(f.sets) < units {
			f.sets = append(f.sets, set)
			return
		}
	}
	o.scalarFactors = append(o.scalarFactors, &scalarFactor{sets: [][]uint16{set}, decay: decay})
}

const (
	warmUpSteps = 100
	outputLimit = float32(nnue.MaxOutput) / nnue.OutputOne
)

// step learns from a batch, and returns its loss.
func (o *optimizer) step(batch []sample, rate float32) float64 {
	o.gradient = model{}
	loss := o.model.loss(batch, &o.gradient)
	o.steps++
	rate *= min(float32(o.steps)/warmUpSteps, 1)
	for _, f := range o.factors {
		gather(&o.sum, &o.zero, o.gradient.rows[:], f.rows)
		adam(&o.sum, &f.moments, rate, f.decay)
		scatter(&o.sum, o.model.rows[:], f.rows)
	}
	for _, f := range o.scalarFactors {
		o.stepScalars(f, rate)
	}
	for row := outputRows; row < numRows; row++ {
		for u, weight := range o.model.rows[row] {
			o.model.rows[row][u] = min(max(weight, -outputLimit), outputLimit)
		}
	}
	return loss
}

func (o *optimizer) stepScalars(f *scalarFactor, rate float32) {
	o.sum = vector{}
	for u, set := range f.sets {
		for _, i := range set {
			o.sum[u] += o.gradient.scalars[i]
		}
	}
	adam(&o.sum, &f.moments, rate, f.decay)
	for u, set := range f.sets {
		for _, i := range set {
			o.model.scalars[i] += o.sum[u]
		}
	}
}
