package main

import (
	"math"
	"math/rand/v2"

	"chuhe/internal/ai/nnue"
	"chuhe/rules"
)

// factor is a set of parameters, each added to several weights of the model.
// With so few games, the network learns far better when what holds for a piece
// anywhere, or on a whole rank or file, need not be learned point by point.
type factor struct {
	weights, gradients [][]float32 // rows of the model and of its gradient
	decay              float32     // pulls the parameters towards 0
	value, mean, power []float32   // the last two are Adam's moments
}

// optimizer is AdamW on factors.
type optimizer struct {
	model, gradient model
	factors         []*factor
	sum             [units]float32
	steps           int
}

// newOptimizer starts from a model, which decay then pulls the weights back to.
func newOptimizer(start *model, decay float32) *optimizer {
	o := &optimizer{model: *start}
	for first := 0; first < nnue.Inputs; first += rules.NumPoints {
		o.addPiece(first, decay)
	}
	o.add(0, func(m *model) [][]float32 { return [][]float32{m.bias[:]} })
	o.add(0, func(m *model) [][]float32 { return [][]float32{m.tempo[:]} })
	for side := range 2 {
		o.add(0, func(m *model) (rows [][]float32) {
			for phase := range m.output {
				rows = append(rows, m.output[phase][side][:])
			}
			return rows
		})
		for phase := range nnue.Phases {
			o.add(decay, func(m *model) [][]float32 { return [][]float32{m.output[phase][side][:]} })
		}
	}
	return o
}

// addPiece adds the factors of one piece's inputs.
func (o *optimizer) addPiece(first int, decay float32) {
	index := first / rules.NumPoints
	piece := rules.NewPiece(rules.Color(index/rules.NumKinds), rules.Kind(index%rules.NumKinds))
	group := func(decay float32, holds func(rules.Point) bool) {
		var inputs []int
		for pt := range rules.Point(rules.NumPoints) {
			if piece.CanStand(pt) && holds(pt) {
				inputs = append(inputs, first+int(pt))
			}
		}
		o.addInputs(decay, inputs)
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

func (o *optimizer) addInputs(decay float32, inputs []int) {
	o.add(decay, func(m *model) (rows [][]float32) {
		for _, input := range inputs {
			rows = append(rows, m.input[input][:])
		}
		return rows
	})
	o.add(decay, func(m *model) (rows [][]float32) {
		for _, input := range inputs {
			rows = append(rows, m.direct[input:input+1])
		}
		return rows
	})
}

func (o *optimizer) add(decay float32, rows func(*model) [][]float32) {
	f := &factor{weights: rows(&o.model), gradients: rows(&o.gradient), decay: decay}
	if len(f.weights) > 0 {
		n := len(f.weights[0])
		f.value, f.mean, f.power = make([]float32, n), make([]float32, n), make([]float32, n)
		o.factors = append(o.factors, f)
	}
}

const (
	meanKeep, powerKeep = 0.9, 0.995
	warmUpSteps         = 100
	outputLimit         = float32(nnue.MaxOutput) / nnue.OutputOne
)

// step learns from a batch, and returns its loss.
func (o *optimizer) step(batch []sample, rate float32) float64 {
	o.gradient = model{}
	loss := o.model.loss(batch, &o.gradient)
	o.steps++
	rate *= min(float32(o.steps)/warmUpSteps, 1)
	for _, f := range o.factors {
		f.step(o.sum[:len(f.value)], rate)
	}
	for phase := range o.model.output {
		for side := range o.model.output[phase] {
			for u, weight := range o.model.output[phase][side] {
				o.model.output[phase][side][u] = min(max(weight, -outputLimit), outputLimit)
			}
		}
	}
	return loss
}

func (f *factor) step(sum []float32, rate float32) {
	copy(sum, f.gradients[0])
	for _, row := range f.gradients[1:] {
		for i := range sum {
			sum[i] += row[i]
		}
	}
	for i, g := range sum {
		const tiny = 1e-12 // keeps the moments clear of slow subnormal numbers
		f.mean[i] = meanKeep*f.mean[i] + (1-meanKeep)*g + tiny*tiny
		f.power[i] = powerKeep*f.power[i] + (1-powerKeep)*(g*g+tiny)
		sum[i] = -rate * (f.mean[i]/float32(math.Sqrt(float64(f.power[i]))) + f.decay*f.value[i])
		f.value[i] += sum[i]
	}
	for _, row := range f.weights {
		for i := range sum {
			row[i] += sum[i]
		}
	}
}

// freshModel knows only roughly what the pieces are worth.
func freshModel(random *rand.Rand) *model {
	worth := [rules.NumKinds]float32{0, 110, 110, 400, 900, 420, 80}
	m := new(model)
	noise := func(v *vector, size float64) {
		for u := range v {
			v[u] += float32(random.NormFloat64() * size)
		}
	}
	for first := 0; first < nnue.Inputs; first += rules.NumPoints {
		var shared vector
		noise(&shared, 0.03)
		for input := first; input < first+rules.NumPoints; input++ {
			m.input[input] = shared
			noise(&m.input[input], 0.005)
			if kind := first / rules.NumPoints; kind < rules.NumKinds {
				m.direct[input] = worth[kind] / nnue.ScoreScale / 2 // both mirror views add it
			}
		}
	}
	for u := range units {
		m.bias[u] = 0.2
		weight := float32(random.NormFloat64() * 0.3)
		for phase := range m.output {
			m.output[phase][0][u], m.output[phase][1][u] = weight, -weight
		}
	}
	return m
}
