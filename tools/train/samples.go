package main

import (
	"chuhe/internal/ai"
	"chuhe/internal/ai/nnue"
	"chuhe/rules"
	"chuhe/tools/internal/corpus"
)

// sample is a quiet position and the points that its mover should expect.
type sample struct {
	inputs [32]uint16 // as the mover sees them
	pieces uint8
	phase  uint8
	fade   float32 // the search shrinks the evaluation by this near the move limit
	target float32
}

// heldOutEvery keeps one game in so many out of training, to measure the fit.
const heldOutEvery = 32

type dataset struct{ training, heldOut []sample }

func load(paths []string, lambda float64) (d dataset, err error) {
	for _, path := range paths {
		games := 0
		err := corpus.ReadFile(path, func(game corpus.Game) {
			if games++; games%heldOutEvery == 0 {
				d.heldOut = appendSamples(d.heldOut, game, lambda)
			} else {
				d.training = appendSamples(d.training, game, lambda)
			}
		})
		if err != nil {
			return d, err
		}
	}
	return d, nil
}

// targets blends each ply's score with those after it and with the result, each
// ply counting lambda times the one before: TD(λ). That sees further than the
// score, and is far less noisy than the result.
func targets(game corpus.Game, lambda float64) []float64 {
	expected := 0.5 // for the side to move at the end
	switch toMove := game.Start.Turn() ^ rules.Color(len(game.Plies)%2); game.Result {
	case rules.WinFor(toMove):
		expected = 1
	case rules.WinFor(toMove.Other()):
		expected = 0
	}
	blend := make([]float64, len(game.Plies))
	for i := len(blend) - 1; i >= 0; i-- {
		expected = (1-lambda)*game.Plies[i].Score.WinChance() + lambda*(1-expected)
		blend[i] = expected
	}
	return blend
}

// appendSamples leaves out checks and captures, which the search plays out. It keeps
// positions with a forced mate: they teach the network when a general is in danger.
func appendSamples(samples []sample, game corpus.Game, lambda float64) []sample {
	line := rules.NewLine(game.Start)
	for i, target := range targets(game, lambda) {
		ply := game.Plies[i]
		if !line.InCheck() && line.At(ply.Move.To()) == rules.NoPiece {
			samples = append(samples, sampleOf(line, target))
		}
		line.Push(ply.Move)
	}
	return samples
}

func sampleOf(line *rules.Line, target float64) sample {
	const whole = ai.Score(1 << 12)
	s, material := sample{target: float32(target), fade: float32(whole.Faded(line)) / float32(whole)}, 0
	for pt := range rules.Point(rules.NumPoints) {
		if piece := line.At(pt); piece != rules.NoPiece {
			s.inputs[s.pieces] = uint16(nnue.InputOf(line.Turn(), piece, pt))
			s.pieces++
			material += nnue.Material[piece]
		}
	}
	s.phase = uint8(nnue.PhaseOf(material))
	return s
}
