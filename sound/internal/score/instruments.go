// Package score holds Chuhe's compositions: the instruments, the two tunes and the effects.
package score

import (
	"math"

	"chuhe/sound/internal/synth"
)

// zither describes a plucked string on a wooden box.
type zither struct {
	pluckPoint float64 // as a share of the string's length: nearer the bridge is more nasal
	brightness float64 // Hz; partials above it start weaker and die sooner
	sustain    float64 // seconds, for a string at 220 Hz
	stiffness  float64 // how far the upper partials run sharp
	attack     float64
	nail       synth.Click
}

var (
	// The guzheng has steel strings, plucked with a pick.
	zheng = zither{
		pluckPoint: 0.13, brightness: 2300, sustain: 5.5, stiffness: 6e-5, attack: 0.0015,
		nail: synth.Click{Level: 0.35, Life: 0.03, Cutoff: 3500},
	}
	// The guqin has long silk strings, plucked with the finger.
	qin = zither{
		pluckPoint: 0.11, brightness: 1600, sustain: 14, stiffness: 3e-5, attack: 0.004,
		nail: synth.Click{Level: 0.3, Life: 0.05, Cutoff: 1200},
	}
)

const (
	maxPartials    = 16
	highestPartial = 7000 // Hz
	soundBox       = 190  // Hz
)

// pluck is the timbre of an open or stopped string.
func (z zither) pluck(pitch float64) synth.Timbre {
	life := z.sustain * math.Pow(220/pitch, 0.35)
	modes := []synth.Mode{{Ratio: soundBox / pitch, Level: 0.12, Life: 0.12}}
	for n := 1.0; n <= maxPartials && n*pitch < highestPartial; n++ {
		height := n * pitch / z.brightness
		mode := synth.Mode{
			Ratio: n * math.Sqrt(1+z.stiffness*(n*n-1)),
			Level: math.Sin(n*math.Pi*z.pluckPoint) / math.Pow(n, 1.15) / math.Hypot(1, height),
			Life:  life / (1 + 0.08*(n-1) + height*height),
		}
		if n <= 3 {
			// A string swings in two planes. One gives its energy to the box quickly and the other
			// lingers, slightly apart in pitch, so the two beat slowly.
			mode.Level *= 0.55
			modes = append(modes, synth.Mode{Ratio: mode.Ratio * 1.0008, Level: mode.Level, Life: mode.Life / 4})
		}
		modes = append(modes, mode)
	}
	return synth.Timbre{Modes: modes, Attack: z.attack, Click: z.nail}
}

// harmonic is the bell-like timbre of a string touched lightly at a node.
func (z zither) harmonic(float64) synth.Timbre {
	life := z.sustain * 0.6
	return synth.Timbre{
		Modes: []synth.Mode{
			{Ratio: 1, Level: 0.42, Life: life},
			{Ratio: 2.001, Level: 0.1, Life: life / 2},
			{Ratio: 3.004, Level: 0.035, Life: life / 4},
			{Ratio: 0.5, Level: 0.05, Life: 0.15},
		},
		Attack: z.attack,
		Click:  synth.Click{Level: z.nail.Level / 3, Life: z.nail.Life, Cutoff: z.nail.Cutoff},
	}
}

// wood is a knock on a board that rings for life seconds. The harder it is, from 0 to 1,
// the more of the upper modes and the click it has.
func wood(life, hardness float64) func(float64) synth.Timbre {
	return func(float64) synth.Timbre {
		return synth.Timbre{
			Modes: []synth.Mode{
				{Ratio: 0.41, Level: 0.25, Life: life * 1.1},
				{Ratio: 1, Level: 0.5, Life: life},
				{Ratio: 1.58, Level: 0.35 * hardness, Life: life * 0.7},
				{Ratio: 2.31, Level: 0.3 * hardness, Life: life * 0.5},
				{Ratio: 3.47, Level: 0.22 * hardness, Life: life * 0.35},
				{Ratio: 5.13, Level: 0.12 * hardness, Life: life * 0.2},
			},
			Attack: 0.0002 + 0.002*(1-hardness),
			Click:  synth.Click{Level: 0.9 * hardness, Life: life / 4, Cutoff: 5000 * hardness},
		}
	}
}

// gong is a small bronze gong, as in an opera band.
func gong(float64) synth.Timbre {
	return synth.Timbre{
		Modes: []synth.Mode{
			{Ratio: 1, Level: 0.5, Life: 0.9},
			{Ratio: 1.008, Level: 0.2, Life: 0.8},
			{Ratio: 1.51, Level: 0.2, Life: 0.6},
			{Ratio: 2.03, Level: 0.22, Life: 0.6},
			{Ratio: 2.74, Level: 0.12, Life: 0.4},
			{Ratio: 3.62, Level: 0.08, Life: 0.3},
		},
		Attack: 0.003,
		Click:  synth.Click{Level: 0.2, Life: 0.06, Cutoff: 4000},
	}
}
