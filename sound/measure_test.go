package sound

import (
	"math"
	"math/cmplx"

	"chuhe/sound/internal/synth"
)

// clip is a recording in interleaved stereo samples.
type clip []float32

// record performs a score until it ends, or for at most the given seconds.
func record(score *synth.Score, seconds float64) clip {
	var block synth.Block
	var c clip
	performance := synth.Perform(score)
	for c.seconds() < seconds && performance.Render(&block) {
		c = append(c, block[:]...)
	}
	return c
}

func (c clip) seconds() float64 { return float64(len(c)) / 2 / synth.Rate }

func (c clip) between(from, to float64) clip {
	index := func(t float64) int { return min(2*int(t*synth.Rate), len(c)) }
	return c[index(from):index(to)]
}

func (c clip) peak() (peak float64) {
	for _, sample := range c {
		peak = max(peak, math.Abs(float64(sample)))
	}
	return peak
}

func (c clip) rms() float64 {
	var sum float64
	for _, sample := range c {
		sum += float64(sample * sample)
	}
	return math.Sqrt(sum / float64(max(len(c), 1)))
}

// loudness is the level of the loudest 30 ms.
func (c clip) loudness() (level float64) {
	for t := 0.0; t < c.seconds(); t += 0.015 {
		level = max(level, c.between(t, t+0.03).rms())
	}
	return level
}

// roughness is the sharpest corner in the left channel. A click is a sharp corner.
func (c clip) roughness() (corner float64) {
	for i := 4; i < len(c); i += 2 {
		corner = max(corner, math.Abs(float64(c[i]-2*c[i-2]+c[i-4])))
	}
	return corner
}

// strength is the amplitude of one frequency in the left channel.
func (c clip) strength(hz float64) float64 {
	var sum complex128
	phase, turn := complex(1, 0), cmplx.Rect(1, 2*math.Pi*hz/synth.Rate)
	for i := 0; i < len(c); i += 2 {
		sum += complex(float64(c[i]), 0) * phase
		phase *= turn
	}
	return 4 * cmplx.Abs(sum) / float64(max(len(c), 1))
}

// spectrogram gives the first second's strength by semitone and by 50 ms, scaled to unit length.
func (c clip) spectrogram() []float64 {
	var cells []float64
	var power float64
	for slice := range 20 {
		part := c.between(0.05*float64(slice), 0.05*float64(slice+1))
		for semitone := range 54 {
			s := part.strength(200 * math.Exp2(float64(semitone)/12))
			cells, power = append(cells, s), power+s*s
		}
	}
	for i := range cells {
		cells[i] /= math.Sqrt(power)
	}
	return cells
}

func decibels(ratio float64) float64 { return 20 * math.Log10(ratio) }
