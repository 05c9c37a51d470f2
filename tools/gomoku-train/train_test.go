package main

import (
	"fmt"
	"go/format"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	ai "chuhe/internal/ai/gomoku"
	"chuhe/internal/ai/gomoku/pattern"
	"chuhe/rules/gomoku"
)

func TestTargetsLookAheadToTheResult(t *testing.T) {
	plies := []ply{{searched: true}, {}, {searched: true}, {score: -29998, searched: true}, {}}
	for i, want := range []float64{0.82, 0.1, 0.9, 0, 1} {
		if got := chances(plies, gomoku.Black)[i]; math.Abs(got-want) > 1e-9 {
			t.Errorf("ply %d: got %v, want %v", i, got, want)
		}
	}
}

func TestFittingLowersTheLossAndWritesGo(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.txt")
	if err := os.WriteFile(path, []byte("h8 a1:-200 i8:300 a2:-400 j8:500 a3 k8 a4 l8\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	s, err := readSamples([]string{path})
	if err != nil {
		t.Fatal(err)
	}
	l := newLearner()
	losses := func() [2]float64 {
		return [2]float64{epoch(l, s.values, l.learnValue, 0.001), epoch(l, s.policies, l.learnPolicy, 0.001)}
	}
	first, last := losses(), [2]float64{}
	for range 50 {
		last = losses()
	}
	if last[0] >= first[0] || last[1] >= first[1] {
		t.Errorf("the losses went from %v to %v", first, last)
	}

	var source strings.Builder
	if err := fit(&source, []string{path}, 1); err != nil {
		t.Fatal(err)
	}
	if formatted, err := format.Source([]byte(source.String())); err != nil || string(formatted) != source.String() {
		t.Errorf("the weights are not formatted Go: %v", err)
	}
}

func TestTuningPrefersSoundMargins(t *testing.T) {
	p, blind, lead := newPlayer(pattern.Trained, 1, 400), ai.DefaultTuning(), 0
	blind.LateBase, blind.Late, blind.LateSquare, blind.Defence, blind.Four = 1, 1, 1, 900, 900
	for range 10 {
		won, err := p.playPair(ai.DefaultTuning(), blind)
		if err != nil {
			t.Fatal(err)
		}
		lead += won
	}
	var report strings.Builder
	if err := p.tune(&report, 6); err != nil || lead < 4 || !strings.HasPrefix(report.String(), "12 games: {") ||
		strings.Contains(report.String(), fmt.Sprintf("%+v", ai.DefaultTuning())) {
		t.Errorf("the sound margins lead by %d, and tuning gives %q (%v)", lead, &report, err)
	}
}
