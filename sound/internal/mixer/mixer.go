// Package mixer blends one tune and any number of effects into a stream of stereo samples.
package mixer

import (
	"slices"
	"sync"

	"chuhe/sound/internal/synth"
)

// Lengths of time, in frames.
const (
	fadeIn  = synth.Rate / 4
	fadeOut = synth.Rate * 3 / 2
	cutFade = synth.Rate / 100 // as quick as can be without a click
	// idleDelay keeps the device running between a tap and the next, and until its buffers have drained.
	idleDelay = 2 * synth.Rate
)

// maxTracks bounds the tunes and the effects that sound at once. The oldest is dropped for a new one.
const maxTracks = 6

// knee is the level above which the sum is compressed, so that it never clips.
const knee = 0.8

// track is a performance and its fader.
type track struct {
	performance *synth.Performance
	gain, step  float32
}

// Mixer is safe for concurrent use.
type Mixer struct {
	onIdle func()

	mu             sync.Mutex
	music, effects []*track
	busyFor        int // frames
	mix, scratch   synth.Block
	unread         []float32 // the end of mix
}

// New returns a silent Mixer. It calls onIdle, which must not block, whenever Busy turns false.
func New(onIdle func()) *Mixer { return &Mixer{onIdle: onIdle} }

// Play starts an effect at the next block.
func (m *Mixer) Play(effect *synth.Score) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.start(&m.effects, &track{performance: synth.Perform(effect), gain: 1})
}

// SetMusic fades out the current tune and fades in another, or none if tune is nil.
func (m *Mixer) SetMusic(tune *synth.Score) {
	m.mu.Lock()
	defer m.mu.Unlock()
	fade(m.music, fadeOut)
	if tune != nil {
		m.start(&m.music, &track{performance: synth.Perform(tune), step: 1.0 / fadeIn})
	}
}

// CutMusic ends the music at once.
func (m *Mixer) CutMusic() {
	m.mu.Lock()
	defer m.mu.Unlock()
	fade(m.music, cutFade)
}

// CutEffects ends the effects at once.
func (m *Mixer) CutEffects() {
	m.mu.Lock()
	defer m.mu.Unlock()
	fade(m.effects, cutFade)
}

// Interrupt tells the Mixer that nobody is listening. It forgets the effects,
// which would be stale later, and will bring the tune back with a fade.
func (m *Mixer) Interrupt() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.effects, m.unread = nil, nil
	m.music = slices.DeleteFunc(m.music, func(t *track) bool { return t.step < 0 })
	for _, t := range m.music {
		t.gain = 0
	}
	if len(m.music) == 0 {
		m.busyFor = 0
	}
}

// Busy reports whether anything is sounding, or has just been.
func (m *Mixer) Busy() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.busyFor > 0
}

// Fill overwrites out with the next interleaved stereo samples, all between -1 and 1.
func (m *Mixer) Fill(out []float32) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for len(out) > 0 {
		if len(m.unread) == 0 {
			m.render()
			m.unread = m.mix[:]
		}
		n := copy(out, m.unread)
		out, m.unread = out[n:], m.unread[n:]
	}
}

func (m *Mixer) start(tracks *[]*track, t *track) {
	if len(*tracks) == maxTracks {
		*tracks = slices.Delete(*tracks, 0, 1)
	}
	*tracks = append(*tracks, t)
	m.busyFor = idleDelay
}

// fade makes the tracks end within the given frames, if they would not sooner.
func fade(tracks []*track, frames float32) {
	for _, t := range tracks {
		t.step = min(t.step, -1/frames)
	}
}

func (m *Mixer) render() {
	clear(m.mix[:])
	if len(m.music)+len(m.effects) == 0 {
		if m.busyFor > 0 {
			m.busyFor -= synth.BlockFrames
			if m.busyFor <= 0 {
				m.onIdle()
			}
		}
		return
	}
	m.music = slices.DeleteFunc(m.music, m.addUntilOver)
	m.effects = slices.DeleteFunc(m.effects, m.addUntilOver)
	for i, sample := range &m.mix {
		if sample > knee {
			m.mix[i] = compress(sample)
		} else if sample < -knee {
			m.mix[i] = -compress(-sample)
		}
	}
}

// addUntilOver adds a block of the track to the mix, and reports whether that was its last.
func (m *Mixer) addUntilOver(t *track) bool {
	more := t.performance.Render(&m.scratch)
	for i := 0; i < len(m.mix); i += 2 {
		t.gain += t.step
		if t.gain > 1 {
			t.gain = 1
		} else if t.gain < 0 {
			return true
		}
		m.mix[i] += m.scratch[i] * t.gain
		m.mix[i+1] += m.scratch[i+1] * t.gain
	}
	return !more
}

// compress bends the levels above the knee smoothly towards 1.
func compress(level float32) float32 {
	over := (level - knee) / (1 - knee)
	return knee + (1-knee)*over/(1+over)
}
