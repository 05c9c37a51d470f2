package synth

import (
	"math"
	"testing"
)

// leftChannel performs a note with one mode that falls by 60 dB in 3 s.
func leftChannel(note Note, seconds float64) (left []float64) {
	note.Level = 1
	note.Timbre = func(float64) Timbre { return Timbre{Modes: []Mode{{Ratio: 1, Level: 0.5, Life: 3}}} }
	performance := Perform(&Score{Notes: []Note{note}})
	for block := new(Block); len(left) < int(seconds*Rate) && performance.Render(block); {
		for i := 0; i < len(block); i += 2 {
			left = append(left, float64(block[i]))
		}
	}
	return left
}

// pitch times the upward zero crossings.
func pitch(samples []float64) float64 {
	var crossings []float64
	for i := 1; i < len(samples); i++ {
		if a, b := samples[i-1], samples[i]; a < 0 && b >= 0 {
			crossings = append(crossings, float64(i)-b/(b-a))
		}
	}
	return Rate * float64(len(crossings)-1) / (crossings[len(crossings)-1] - crossings[0])
}

func TestSlideGoesFromOnePitchToAnother(t *testing.T) {
	left := leftChannel(Note{Pitch: 440, Slides: []Slide{{At: 0.25, Over: 0.25, Semitones: 3}}}, 1)
	if from, to := pitch(left[:Rate/4]), pitch(left[Rate/2+BlockFrames:]); math.Abs(from-440) > 0.1 || math.Abs(to-523.25) > 0.1 {
		t.Errorf("slid from %.2f to %.2f Hz, want 440 to 523.25", from, to)
	}
}

func TestVibratoRocksAboutThePitch(t *testing.T) {
	left := leftChannel(Note{Pitch: 440, Vibrato: Vibrato{Semitones: 1}}, 1)
	low, high := 440.0, 440.0
	for at := Rate / 2; at+400 < len(left); at += 400 {
		hz := pitch(left[at : at+400])
		low, high = min(low, hz), max(high, hz)
	}
	if math.Abs(low-415.3) > 1 || math.Abs(high-466.2) > 1 {
		t.Errorf("rocked from %.1f to %.1f Hz, want 415.3 to 466.2", low, high)
	}
}

func TestNoteWaitsDecaysAndEnds(t *testing.T) {
	left := leftChannel(Note{At: 0.5, Pitch: 1000}, 60)
	for at, want := range map[float64]float64{0.49: 0, 0.5: 0.5, 1.5: 0.05, 2.5: 0.005} {
		var peak float64
		for _, sample := range left[int(at*Rate):][:2*BlockFrames] {
			peak = max(peak, sample)
		}
		if math.Abs(peak-want) > want/50 {
			t.Errorf("level %g at %g s, want %g", peak, at, want)
		}
	}
	if len(left) > 5*Rate {
		t.Errorf("the performance went on for %d s", len(left)/Rate)
	}
}

func TestRoomEchoesDieAwayInItsLife(t *testing.T) {
	r := newRoom(1)
	var energy []float64 // of each second after a low thump
	for second := range 3 {
		energy = append(energy, 0)
		for n := range Rate / BlockFrames {
			var block Block
			if second+n == 0 {
				for i := range block {
					block[i] = float32(math.Sin(math.Pi * float64(i) / float64(len(block))))
				}
			}
			r.reverberate(&block)
			for _, sample := range block {
				energy[second] += float64(sample * sample)
			}
		}
	}
	if life := 60 / (10 * math.Log10(energy[1]/energy[2])); math.Abs(life-roomLife) > 0.15 {
		t.Errorf("the echoes last %.2f s, want %g", life, roomLife)
	}
}
