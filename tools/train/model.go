package main

import (
	"math"

	"chuhe/internal/ai/nnue"
	"chuhe/rules"
)

const (
	units = nnue.Units
	// views are the mover's, its mirror image, the other side's and its mirror image.
	views = 4
)

type vector [units]float32

// model is the network in floating point, or a gradient of the same shape.
type model struct {
	input  table
	direct [nnue.Inputs]float32
	bias   vector
	output [nnue.Phases][2]vector
	tempo  [nnue.Phases]float32
}

// inView maps an input as the mover sees it to the same piece in each view.
var inView = func() (table [views][nnue.Inputs]uint16) {
	for c := range rules.Color(2) {
		for kind := range rules.Kind(rules.NumKinds) {
			for pt := range rules.Point(rules.NumPoints) {
				piece := rules.NewPiece(c, kind)
				own, other := nnue.InputOf(rules.Red, piece, pt), nnue.InputOf(rules.Black, piece, pt)
				for view, input := range []int{own, nnue.Mirror(own), other, nnue.Mirror(other)} {
					table[view][own] = uint16(input)
				}
			}
		}
	}
	return table
}()

var viewSign = [views]float32{1, 1, -1, -1}

// pass holds what the backward pass needs from the forward one.
type pass struct {
	inputs  [views][32]uint16
	clipped [views]vector
}

// forward returns the log-odds that the mover wins.
func (m *model) forward(s *sample, p *pass) float32 {
	out := m.tempo[s.phase]
	for view := range views {
		inputs, direct := p.inputs[view][:s.pieces], float32(0)
		for i := range inputs {
			inputs[i] = inView[view][s.inputs[i]]
			direct += m.direct[inputs[i]]
		}
		out += viewSign[view]*direct + forwardView(&p.clipped[view], &m.bias, &m.output[s.phase][view/2], &m.input, inputs)
	}
	return out
}

// backward adds the gradient of a sample, whose loss has a slope at the output.
func (m *model) backward(s *sample, p *pass, slope float32, g *model) {
	g.tempo[s.phase] += slope
	for view := range views {
		inputs := p.inputs[view][:s.pieces]
		for _, input := range inputs {
			g.direct[input] += viewSign[view] * slope
		}
		backwardView(&p.clipped[view], &m.output[s.phase][view/2], &g.output[s.phase][view/2], &g.bias, &g.input, inputs, slope)
	}
}

// loss returns the mean squared error in expected points, and adds its gradient
// to g unless that is nil.
func (m *model) loss(samples []sample, g *model) float64 {
	var p pass
	total := 0.0
	for i := range samples {
		s := &samples[i]
		chance := float32(1 / (1 + math.Exp(-float64(s.fade*m.forward(s, &p)))))
		miss := chance - s.target
		total += float64(miss * miss)
		if g != nil {
			m.backward(s, &p, 2*miss*chance*(1-chance)*s.fade/float32(len(samples)), g)
		}
	}
	return total / float64(len(samples))
}

// convert visits each weight with its stored form and the scale between them.
func (m *model) convert(w *nnue.Weights, visit func(real *float32, stored *int16, scale float32)) {
	all := func(real []float32, stored []int16, scale float32) {
		for i := range real {
			visit(&real[i], &stored[i], scale)
		}
	}
	for i := range m.input {
		all(m.input[i][:], w.Input[i][:], nnue.UnitOne)
	}
	all(m.bias[:], w.Bias[:], nnue.UnitOne)
	all(m.direct[:], w.Direct[:], nnue.ScoreScale)
	all(m.tempo[:], w.Tempo[:], nnue.ScoreScale)
	for phase := range m.output {
		for side := range m.output[phase] {
			all(m.output[phase][side][:], w.Output[phase][side][:], nnue.OutputOne)
		}
	}
}

func (m *model) quantize() *nnue.Weights {
	w := new(nnue.Weights)
	m.convert(w, func(real *float32, stored *int16, scale float32) {
		*stored = int16(math.Round(float64(*real * scale)))
	})
	return w
}

func modelOf(w *nnue.Weights) *model {
	m := new(model)
	m.convert(w, func(real *float32, stored *int16, scale float32) { *real = float32(*stored) / scale })
	return m
}
