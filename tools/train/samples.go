package main

import (
	"math"
	"slices"

	"chuhe/internal/ai"
	"chuhe/rules"
	"chuhe/tools/internal/corpus"
)

const (
	maxPieces             = 32
	captured  rules.Point = math.MaxUint8
	fullFade              = 2 * rules.MoveLimitPlies
)

// sample is a quiet position, turned so that Red moves, and the points that Red
// should expect. It takes 36 bytes, so 100 million of them fit in 4 GB.
type sample struct {
	points [maxPieces]rules.Point // of slotPieces, or captured
	target uint16                 // of math.MaxUint16
	fade   uint8                  // of fullFade: the search shrinks the evaluation near the move limit
}

// slotPieces are the pieces of a full set, sorted.
var slotPieces = func() (pieces []rules.Piece) {
	start := rules.Start()
	for pt := range rules.Point(rules.NumPoints) {
		if piece := start.At(pt); piece != rules.NoPiece {
			pieces = append(pieces, piece)
		}
	}
	slices.Sort(pieces)
	return pieces
}()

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
	s := sample{target: uint16(math.Round(target * math.MaxUint16)), fade: uint8(ai.Score(fullFade).Faded(line))}
	for slot := range s.points {
		s.points[slot] = captured
	}
	for pt := range rules.Point(rules.NumPoints) {
		piece := line.At(pt)
		if piece == rules.NoPiece {
			continue
		}
		slot := slices.Index(slotPieces, rules.NewPiece(piece.Color()^line.Turn(), piece.Kind()))
		slot += slices.Index(s.points[slot:], captured)
		s.points[slot] = pt
		if line.Turn() == rules.Black {
			s.points[slot] = rules.NumPoints - 1 - pt
		}
	}
	return s
}
