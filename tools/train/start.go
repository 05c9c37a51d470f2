package main

import (
	"fmt"
	"math/rand/v2"
	"os"

	"chuhe/internal/ai/nnue"
	"chuhe/rules"
)

// startingModel reads a network, which may be narrower than this build's. With no
// path, the model knows only roughly what the pieces are worth.
func startingModel(path string, random *rand.Rand) (*model, error) {
	m := materialModel()
	if path != "" {
		file, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		w := new(nnue.Weights)
		if err := w.UnmarshalBinary(file); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		m = modelOf(w)
	}
	for u := range units {
		if m.isUnused(u) {
			m.randomize(u, random)
		}
	}
	return m, nil
}

func materialModel() *model {
	m := new(model)
	for kind, worth := range [rules.NumKinds]float32{0, 110, 110, 400, 900, 420, 80} {
		for pt := range rules.NumPoints {
			m.scalars[kind*rules.NumPoints+pt] = worth / nnue.ScoreScale / 2 // both mirror views add it
		}
	}
	return m
}

func (m *model) isUnused(u int) bool {
	for row := range m.rows {
		if m.rows[row][u] != 0 {
			return false
		}
	}
	return true
}

// randomize gives a unit something to learn from, with little effect on the output.
func (m *model) randomize(u int, random *rand.Rand) {
	noise := func(size float64) float32 { return float32(random.NormFloat64() * size) }
	for first := 0; first < nnue.Inputs; first += rules.NumPoints {
		shared := noise(0.03)
		for input := first; input < first+rules.NumPoints; input++ {
			m.rows[input][u] = shared + noise(0.005)
		}
	}
	m.rows[biasRow][u] = 0.2
	weight := noise(0.3)
	for phase := range nnue.Phases {
		m.rows[outputRow(phase, 0)][u], m.rows[outputRow(phase, 1)][u] = weight, -weight
	}
}
