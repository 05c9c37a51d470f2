// Package synth turns scores into samples by modal synthesis: every sound, whether
// a plucked string or a knock on wood, is a sum of sine waves that die away.
package synth

const (
	// Rate is the number of frames a second, the native rate of phones.
	Rate = 48000
	// BlockFrames is the unit of rendering. Notes begin and pitches change between blocks.
	BlockFrames = 128

	blockSeconds = float64(BlockFrames) / Rate
)

// Block holds interleaved stereo samples.
type Block [2 * BlockFrames]float32

// Score is a piece of music or an effect. All times are in seconds.
type Score struct {
	Notes []Note  // in order of At
	Loop  float64 // the time after which it begins again, or 0 to play once
	Room  float64 // how much reverberation is added, from 0 to 1
}

// Note is one pluck or knock.
type Note struct {
	At      float64
	Pitch   float64 // Hz
	Level   float64
	Pan     float64 // from -1 (left) to 1
	Timbre  func(pitch float64) Timbre
	Slides  []Slide
	Vibrato Vibrato
}

// Slide moves the pitch of a ringing note. At counts from the start of the note.
type Slide struct {
	At, Over  float64
	Semitones float64
}

// Vibrato rocks the pitch of a ringing note. At counts from the start of the note.
type Vibrato struct {
	At        float64
	Semitones float64
}

// Timbre is how a body rings once it is struck.
type Timbre struct {
	Modes  []Mode
	Attack float64 // the time to reach full level: longer for a softer finger
	Click  Click
}

// Mode is one of a body's resonances.
type Mode struct {
	Ratio float64 // to the pitch of the note
	Level float64
	Life  float64 // the time to fall by 60 dB
}

// Click is the burst of noise at the moment of contact.
type Click struct {
	Level  float64
	Life   float64 // the time to fall by 60 dB
	Cutoff float64 // Hz
}
