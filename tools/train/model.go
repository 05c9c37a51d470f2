package main

import (
	"math"

	"chuhe/internal/ai/nnue"
)

const units = nnue.Units

type vector [units]float32

// table is rows of weights, all of one width.
type table struct {
	width   int
	weights []float32
}

func (t *table) row(i int) []float32 { return t.weights[i*t.width:][:t.width] }

// The tables of a model.
const (
	placementTable = iota
	relationTable
	biasTable
	outputTable // the mover's matchups, then the other side's
	directTable
	tempoTable
	numTables
)

// model is the network in floating point, or a gradient of the same shape.
type model [numTables]table

func newModel() *model {
	rows := func(count, width int) table { return table{width, make([]float32, count*width)} }
	return &model{
		placementTable: rows(nnue.Placements, units),
		relationTable:  rows(nnue.Relations, nnue.RelationUnits),
		biasTable:      rows(1, units),
		outputTable:    rows(2*nnue.Matchups, units),
		directTable:    rows(nnue.Inputs, 1),
		tempoTable:     rows(nnue.Matchups, 1),
	}
}

func (m *model) output(p *pass, view int) *vector {
	return (*vector)(m[outputTable].row(view/2*nnue.Matchups + p.matchups[view/2]))
}

// viewSign is how a view's direct weights count for the mover.
var viewSign = [nnue.Views]float32{1, 1, -1, -1}

// forward returns the log-odds that the mover wins.
func (m *model) forward(p *pass) float32 {
	out, direct := m[tempoTable].weights[p.matchups[0]], m[directTable].weights
	for view := range nnue.Views {
		hidden, placements, relations := &p.hidden[view], p.placements(view), p.relations(view)
		copy(hidden[:], m[biasTable].weights)
		gather(hidden[:], m[placementTable].weights, placements)
		gather(hidden[:nnue.RelationUnits], m[relationTable].weights, relations)
		out += activate(hidden, m.output(p, view)) + viewSign[view]*(sumOf(direct, placements)+sumOf(direct[nnue.Placements:], relations))
	}
	return out
}

var onlyRow = []uint16{0}

// backward adds the gradient of a sample, whose loss has a slope at the output.
func (m *model) backward(p *pass, slope float32, g *model) {
	g[tempoTable].weights[p.matchups[0]] += slope
	for view := range nnue.Views {
		hidden, placements, relations := &p.hidden[view], p.placements(view), p.relations(view)
		addTo(g[directTable].weights, placements, viewSign[view]*slope)
		addTo(g[directTable].weights[nnue.Placements:], relations, viewSign[view]*slope)
		derive(hidden, m.output(p, view), g.output(p, view), slope)
		scatter(hidden[:], g[biasTable].weights, onlyRow)
		scatter(hidden[:], g[placementTable].weights, placements)
		scatter(hidden[:nnue.RelationUnits], g[relationTable].weights, relations)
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
	for i := range w.Placement {
		all(m[placementTable].row(i), w.Placement[i][:], nnue.UnitOne)
	}
	for i := range w.Relation {
		all(m[relationTable].row(i), w.Relation[i][:], nnue.UnitOne)
	}
	for i := range 2 * nnue.Matchups {
		all(m[outputTable].row(i), w.Output[i/nnue.Matchups][i%nnue.Matchups][:], nnue.OutputOne)
	}
	all(m[biasTable].weights, w.Bias[:], nnue.UnitOne)
	all(m[directTable].weights, w.Direct[:], nnue.DirectOne)
	all(m[tempoTable].weights, w.Tempo[:], nnue.DirectOne)
}

func (m *model) quantize() *nnue.Weights {
	w := new(nnue.Weights)
	m.convert(w, func(real *float32, stored *int16, scale float32) {
		*stored = int16(math.Round(float64(*real * scale)))
	})
	return w
}

func modelOf(w *nnue.Weights) *model {
	m := newModel()
	m.convert(w, func(real *float32, stored *int16, scale float32) { *real = float32(*stored) / scale })
	return m
}
