package score

import (
	"math"
	"strings"
	"testing"

	"chuhe/sound/internal/synth"
)

func TestNotationGivesPitchesTimesAndSlides(t *testing.T) {
	score := piece{instrument: zheng, tonic: 200, tempo: 60, parts: []part{{level: 1, bars: "1 6,:.5 0:.5 5'~ >3' | 1'^:4 |"}}}.loop()
	want := []struct{ beat, semitones, slide float64 }{{0, 0, 0}, {1, -3, 0}, {2, 19, -3}, {4, 9, 3}}
	if score.Loop != 8 || len(score.Notes) != len(want) {
		t.Fatalf("%d notes in %g s, want %d in 8", len(score.Notes), score.Loop, len(want))
	}
	for i, note := range score.Notes {
		var slide float64
		for _, s := range note.Slides {
			slide += s.Semitones
		}
		beat, height := note.At-leadIn, 12*math.Log2(note.Pitch/200)
		if math.Abs(beat-want[i].beat) > 0.03 || math.Abs(height-want[i].semitones) > 1e-6 || slide != want[i].slide {
			t.Errorf("note %d is {%.2f %.2f %g}, want %v", i, beat, height, slide, want[i])
		}
	}
}

func TestSlipsOfThePenAreNamed(t *testing.T) {
	for bars, want := range map[string]string{
		"1:4 | 1 2 3 |": "bar 2 has 3 beats",
		"1 4:3 |":       `bar 1: "4:3" is not a note`,
		"1:1.2.3 |":     "1.2.3",
	} {
		if _, _, err := parse(bars); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("parse(%q) gave %v, want %s", bars, err, want)
		}
	}
}

func TestEveryNoteOfATuneFallsWithinItsLoop(t *testing.T) {
	for _, score := range []*synth.Score{Menu(), Game()} {
		if first, last := score.Notes[0].At, score.Notes[len(score.Notes)-1].At; first < 0 || last > score.Loop-0.01 {
			t.Errorf("notes from %g to %g s in a loop of %g", first, last, score.Loop)
		}
	}
}
