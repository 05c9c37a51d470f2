package synth

import (
	"math"
	"slices"
)

const (
	inaudible   = 2e-4 // -74 dB: a partial this weak is dropped
	vibratoRate = 4.6  // Hz
)

// partial is a decaying sine wave: a point that spirals in to the origin. Changing
// its turn per sample changes the pitch without a click.
type partial struct {
	x, y      float32
	cos, sin  float32 // of the turn per sample, scaled by decay
	turn      float64 // radians per sample at the note's own pitch
	decayRate float64 // gain per sample
}

func (p *partial) tune(ratio float64) {
	sin, cos := math.Sincos(p.turn * ratio)
	p.cos, p.sin = float32(cos*p.decayRate), float32(sin*p.decayRate)
}

// voice is a note that is ringing.
type voice struct {
	note        *Note
	partials    []partial
	blocks      int     // rendered so far
	bend        float64 // semitones
	left, right float32

	attack, attackStep          float32
	click, clickDecay, clickMix float32
	noise                       uint32
	filtered                    [2]float32
}

// decayPerSample gives the gain that loses 60 dB over life seconds.
func decayPerSample(life float64) float64 { return math.Pow(1e-3, 1/(life*Rate)) }

func newVoice(note *Note) *voice {
	timbre := note.Timbre(note.Pitch)
	right, left := math.Sincos((note.Pan + 1) * math.Pi / 4)
	v := &voice{
		note:       note,
		partials:   make([]partial, len(timbre.Modes)),
		left:       float32(left * math.Sqrt2),
		right:      float32(right * math.Sqrt2),
		attackStep: float32(1 / max(timbre.Attack*Rate, 1)),
		click:      float32(timbre.Click.Level * note.Level),
		clickDecay: float32(decayPerSample(timbre.Click.Life)),
		clickMix:   float32(1 - math.Exp(-2*math.Pi*timbre.Click.Cutoff/Rate)),
		noise:      uint32(note.Pitch * 1000),
	}
	for i, mode := range timbre.Modes {
		v.partials[i] = partial{
			x:         float32(mode.Level * note.Level),
			turn:      2 * math.Pi * note.Pitch * mode.Ratio / Rate,
			decayRate: decayPerSample(mode.Life),
		}
		v.partials[i].tune(1)
	}
	return v
}

// addTo mixes the next block into out, and reports whether the voice still rings.
func (v *voice) addTo(out *Block) bool {
	if bend := v.note.bendAt(float64(v.blocks) * blockSeconds); bend != v.bend {
		v.bend = bend
		ratio := math.Exp2(bend / 12)
		for i := range v.partials {
			v.partials[i].tune(ratio)
		}
	}
	v.blocks++

	var mono [BlockFrames]float32
	var silent partial
	for i := 0; i < len(v.partials); i += 2 {
		second := &silent
		if i+1 < len(v.partials) {
			second = &v.partials[i+1]
		}
		ringPair(&mono, &v.partials[i], second)
	}
	if v.attack < 1 || v.click > inaudible {
		v.strike(&mono)
	}
	for i, sample := range &mono {
		out[2*i] += sample * v.left
		out[2*i+1] += sample * v.right
	}

	v.partials = slices.DeleteFunc(v.partials, func(p partial) bool { return p.x*p.x+p.y*p.y < inaudible*inaudible })
	return len(v.partials) > 0
}

// ringPair advances two partials at once, because each sample of one partial must wait for the sample before.
func ringPair(mono *[BlockFrames]float32, a, b *partial) {
	ax, ay, aCos, aSin := a.x, a.y, a.cos, a.sin
	bx, by, bCos, bSin := b.x, b.y, b.cos, b.sin
	for i := range mono {
		mono[i] += ay + by
		ax, ay = ax*aCos-ay*aSin, ax*aSin+ay*aCos
		bx, by = bx*bCos-by*bSin, bx*bSin+by*bCos
	}
	a.x, a.y, b.x, b.y = ax, ay, bx, by
}

// strike adds the click and shapes the attack.
func (v *voice) strike(mono *[BlockFrames]float32) {
	for i := range mono {
		v.noise = v.noise*1664525 + 1013904223
		white := float32(int32(v.noise)) / (1 << 31)
		v.filtered[0] += (white - v.filtered[0]) * v.clickMix
		v.filtered[1] += (v.filtered[0] - v.filtered[1]) * v.clickMix
		mono[i] = (mono[i] + v.filtered[1]*v.click) * v.attack
		v.click *= v.clickDecay
		v.attack = min(v.attack+v.attackStep, 1)
	}
}

// bendAt gives the note's distance in semitones from its pitch, t seconds after it began.
func (n *Note) bendAt(t float64) (semitones float64) {
	for _, slide := range n.Slides {
		semitones += slide.Semitones * ease((t-slide.At)/slide.Over)
	}
	if since := t - n.Vibrato.At; n.Vibrato.Semitones != 0 && since > 0 {
		// A hand starts to rock gently, and comes to rest as the note fades.
		swell := ease(since/0.4) - ease((since-1)/1.6)
		semitones += n.Vibrato.Semitones * swell * math.Sin(2*math.Pi*vibratoRate*since)
	}
	return semitones
}

// ease rises smoothly from 0 to 1 as x does.
func ease(x float64) float64 {
	x = min(max(x, 0), 1)
	return x * x * (3 - 2*x)
}
