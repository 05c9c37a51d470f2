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
	m, worth := newModel(), [rules.NumKinds]float32{0, 110, 110, 400, 900, 420, 80}
	for input := range nnue.EachInput {
		if input.Role == nnue.Stands && input.Piece.Color() == rules.Red {
			m[directTable].weights[input.Number()] = worth[input.Piece.Kind()] / nnue.ScoreScale / 2 // both mirror views add it
		}
	}
	return m
}

func (m *model) isUnused(u int) bool {
	for row := range nnue.Placements {
		if m[placementTable].row(row)[u] != 0 {
			return false
		}
	}
	return true
}

// randomize gives a unit something to learn from, with little effect on the output.
func (m *model) randomize(u int, random *rand.Rand) {
	noise := func(size float64) float32 { return float32(random.NormFloat64() * size) }
	var byPiece [16]float32
	for piece := range byPiece {
		byPiece[piece] = noise(0.03)
	}
	for input := range nnue.EachInput {
		if input.Role == nnue.Stands {
			m[placementTable].row(int(input.Number()))[u] = byPiece[input.Piece] + noise(0.01)
		}
	}
	m[biasTable].weights[u] = 0.2
	weight := noise(0.2)
	for matchup := range nnue.Matchups {
		m[outputTable].row(matchup)[u], m[outputTable].row(nnue.Matchups + matchup)[u] = weight, -weight
	}
}
