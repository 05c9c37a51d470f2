package score

import "chuhe/sound/internal/synth"

// Notes that belong to the scales of both tunes, and the two that make a win major and a loss minor.
const (
	a3      = 220.00
	f4      = 349.23
	a4      = 440.00
	d5      = 587.33
	e5      = 659.26
	fSharp5 = 739.99
	a5      = 880.00
	d6      = 1174.66
)

// dampedGuzheng is a guzheng whose strings are soon damped, so that an effect stays short.
var dampedGuzheng = func() zither {
	z := zheng
	z.sustain = 2
	return z
}()

// Select is the light tick of a piece being lifted.
func Select() *synth.Score {
	return &synth.Score{Notes: []synth.Note{{Pitch: 1480, Level: 0.42, Timbre: wood(0.06, 0.5)}}}
}

// Move is a piece set down on the board.
func Move() *synth.Score {
	return &synth.Score{Notes: []synth.Note{
		{Pitch: 690, Level: 0.55, Timbre: wood(0.13, 0.8)},
		{At: 0.016, Pitch: 820, Level: 0.12, Timbre: wood(0.06, 0.6)}, // its far edge lands
	}}
}

// Capture is the clack of piece on piece, then a heavier landing.
func Capture() *synth.Score {
	return &synth.Score{Notes: []synth.Note{
		{Pitch: 1150, Level: 0.48, Timbre: wood(0.08, 1)},
		{At: 0.075, Pitch: 480, Level: 0.6, Timbre: wood(0.22, 0.9)},
	}}
}

// Check is a move, and a gong whose pitch rises.
func Check() *synth.Score {
	return &synth.Score{Notes: []synth.Note{
		{Pitch: 690, Level: 0.52, Timbre: wood(0.13, 0.9)},
		{At: 0.09, Pitch: 784, Level: 0.34, Timbre: gong, Slides: []synth.Slide{{Over: 0.22, Semitones: 2}}},
	}}
}

// Refusal is two dull, falling knocks.
func Refusal() *synth.Score {
	return &synth.Score{Notes: []synth.Note{
		{Pitch: 370, Level: 0.55, Timbre: wood(0.12, 0.35)},
		{At: 0.14, Pitch: 294, Level: 0.58, Timbre: wood(0.17, 0.35)},
	}}
}

// Win is a run up the strings to a bright chord.
func Win() *synth.Score {
	score := &synth.Score{Room: 0.3}
	for i, pitch := range []float64{d4, a4, d5, e5, fSharp5, a5} {
		step := float64(i)
		score.Notes = append(score.Notes, synth.Note{At: 0.085 * step, Pitch: pitch, Level: 0.24, Pan: 0.1*step - 0.3, Timbre: dampedGuzheng.pluck})
	}
	score.Notes = append(score.Notes,
		synth.Note{At: 0.6, Pitch: d5, Level: 0.22, Pan: -0.2, Timbre: dampedGuzheng.pluck},
		synth.Note{At: 0.62, Pitch: d6, Level: 0.42, Pan: 0.2, Timbre: dampedGuzheng.pluck, Vibrato: synth.Vibrato{At: 0.1, Semitones: 0.25}},
	)
	return score
}

// Loss is three falling notes, of which the last sinks to rest.
func Loss() *synth.Score {
	return &synth.Score{Room: 0.3, Notes: []synth.Note{
		{Pitch: a4, Level: 0.34, Timbre: dampedGuzheng.pluck},
		{At: 0.3, Pitch: f4, Level: 0.32, Timbre: dampedGuzheng.pluck},
		{At: 0.64, Pitch: a3, Level: 0.16, Timbre: dampedGuzheng.pluck},
		{At: 0.66, Pitch: f4, Level: 0.3, Timbre: dampedGuzheng.pluck, Slides: []synth.Slide{{At: 0.06, Over: 0.28, Semitones: -3}}},
	}}
}

// Notice is two rising harmonics.
func Notice() *synth.Score {
	return &synth.Score{Notes: []synth.Note{
		{Pitch: a5, Level: 0.6, Timbre: dampedGuzheng.harmonic},
		{At: 0.15, Pitch: d6, Level: 0.65, Timbre: dampedGuzheng.harmonic},
	}}
}

// Stone is the sharp click of slate on a thick board.
func Stone() *synth.Score {
	return &synth.Score{Notes: []synth.Note{
		{Pitch: 2350, Level: 0.42, Timbre: wood(0.045, 1)},
		{Pitch: 560, Level: 0.25, Timbre: wood(0.1, 0.4)},
	}}
}

// stampLands is when the seal meets the board, in seconds from the start of the move.
const stampLands = 0.6

// stamp is a seal brought down: a thud, and a large gong whose pitch sinks.
func stamp(pitch float64) []synth.Note {
	return []synth.Note{
		{At: stampLands, Pitch: 196, Level: 0.5, Timbre: wood(0.3, 0.8)},
		{At: stampLands + 0.01, Pitch: pitch, Level: 0.32, Timbre: gong, Slides: []synth.Slide{{Over: 0.3, Semitones: -1.5}}},
	}
}

// Mate is a move, an opera drum that quickens while the lines are drawn, and the seal.
func Mate() *synth.Score {
	score := &synth.Score{Notes: []synth.Note{{Pitch: 690, Level: 0.5, Timbre: wood(0.13, 0.9)}}}
	for i, at := range []float64{0.17, 0.28, 0.36, 0.42, 0.47} {
		score.Notes = append(score.Notes, synth.Note{At: at, Pitch: 1320, Level: 0.2 + 0.03*float64(i), Timbre: wood(0.05, 1)})
	}
	score.Notes = append(score.Notes, stamp(330)...)
	return score
}

// Five is a stone, a rising note for each of the five as it lights up, and the seal.
func Five() *synth.Score {
	score := Stone()
	for i, pitch := range []float64{d5, e5, fSharp5, a5, d6} {
		score.Notes = append(score.Notes, synth.Note{At: 0.04 + 0.06*float64(i), Pitch: pitch, Level: 0.3, Timbre: dampedGuzheng.harmonic})
	}
	score.Notes = append(score.Notes, stamp(a4)...)
	return score
}
