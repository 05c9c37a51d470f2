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

// The rows of a model. Those of the pieces' inputs come first.
const (
	biasRow    = nnue.Inputs
	outputRows = biasRow + 1 // two for each phase, the mover's first
	numRows    = outputRows + 2*nnue.Phases
)

// The scalars of a model. The direct weights come first.
const (
	tempoScalars = nnue.Inputs
	numScalars   = tempoScalars + nnue.Phases
)

// model is the network in floating point, or a gradient of the same shape.
type model struct {
	rows    [numRows]vector
	scalars [numScalars]float32
}

func outputRow(phase, side int) int { return outputRows + 2*phase + side }

// inView maps an input as the mover sees it to the same piece in each view.
var inView = func() (table [nnue.Inputs][views]uint16) {
	for c := range rules.Color(2) {
		for kind := range rules.Kind(rules.NumKinds) {
			for pt := range rules.Point(rules.NumPoints) {
				piece := rules.NewPiece(c, kind)
				own, other := nnue.InputOf(rules.Red, piece, pt), nnue.InputOf(rules.Black, piece, pt)
				for view, input := range []int{own, nnue.Mirror(own), other, nnue.Mirror(other)} {
					table[own][view] = uint16(input)
				}
			}
		}
	}
	return table
}()

var viewSign = [views]float32{1, 1, -1, -1}

// pass holds a sample's inputs, and what the backward pass needs from the forward one.
type pass struct {
	pieces, phase int
	inputs        [views][maxPieces]uint16
	hidden        [views]vector
}

func (p *pass) set(s *sample) {
	material := 0
	p.pieces = 0
	for slot, pt := range s.points {
		if pt == captured {
			continue
		}
		piece := slotPieces[slot]
		for view, input := range &inView[nnue.InputOf(rules.Red, piece, pt)] {
			p.inputs[view][p.pieces] = input
		}
		p.pieces++
		material += nnue.Material[piece]
	}
	p.phase = nnue.PhaseOf(material)
}

// forward returns the log-odds that the mover wins.
func (m *model) forward(p *pass) float32 {
	out := m.scalars[tempoScalars+p.phase]
	for view := range views {
		inputs, direct := p.inputs[view][:p.pieces], float32(0)
		for _, input := range inputs {
			direct += m.scalars[input]
		}
		gather(&p.hidden[view], &m.rows[biasRow], m.rows[:], inputs)
		out += viewSign[view]*direct + activate(&p.hidden[view], &m.rows[outputRow(p.phase, view/2)])
	}
	return out
}

var onlyBias = []uint16{biasRow}

// backward adds the gradient of a sample, whose loss has a slope at the output.
func (m *model) backward(p *pass, slope float32, g *model) {
	g.scalars[tempoScalars+p.phase] += slope
	for view := range views {
		inputs, output := p.inputs[view][:p.pieces], outputRow(p.phase, view/2)
		for _, input := range inputs {
			g.scalars[input] += viewSign[view] * slope
		}
		derive(&p.hidden[view], &m.rows[output], &g.rows[output], slope)
		scatter(&p.hidden[view], g.rows[:], inputs)
		scatter(&p.hidden[view], g.rows[:], onlyBias)
	}
}

// loss returns the mean squared error in expected points, and adds its gradient
// to g unless that is nil.
func (m *model) loss(samples []sample, g *model) float64 {
	p, total := new(pass), 0.0
	for i := range samples {
		s := &samples[i]
		p.set(s)
		fade := float32(s.fade) / fullFade
		chance := float32(1 / (1 + math.Exp(-float64(fade*m.forward(p)))))
		miss := chance - float32(s.target)/math.MaxUint16
		total += float64(miss * miss)
		if g != nil {
			m.backward(p, 2*miss*chance*(1-chance)*fade/float32(len(samples)), g)
		}
	}
	return total / float64(len(samples))
}

// convert visits each weight with its stored form and the scale between them.
func (m *model) convert(w *nnue.Weights, visit func(real *float32, stored *int16, scale float32)) {
	all := func(real []float32, stored []int16, scale float32) {
		for i := range stored {
			visit(&real[i], &stored[i], scale)
		}
	}
	for i := range w.Input {
		all(m.rows[i][:], w.Input[i][:], nnue.UnitOne)
	}
	all(m.rows[biasRow][:], w.Bias[:], nnue.UnitOne)
	all(m.scalars[:], w.Direct[:], nnue.ScoreScale)
	all(m.scalars[tempoScalars:], w.Tempo[:], nnue.ScoreScale)
	for phase := range w.Output {
		for side := range w.Output[phase] {
			all(m.rows[outputRow(phase, side)][:], w.Output[phase][side][:], nnue.OutputOne)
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
