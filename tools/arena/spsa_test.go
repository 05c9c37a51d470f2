package main

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"chuhe/internal/ai"
)

func TestSPSAFindsTheBestValuesThroughNoise(t *testing.T) {
	best, random := []float64{150, 600}, rand.New(rand.NewPCG(2, 0))
	strength := func(values []float64) float64 {
		return -math.Abs(values[0]/best[0]-1) - math.Abs(values[1]/best[1]-1)
	}
	tuner := newSPSA([]float64{100, 1000}, 3000)
	for range tuner.steps {
		err := tuner.step(func(plus, minus []float64) (int, error) {
			return int(math.Round(strength(plus) - strength(minus) + random.NormFloat64())), nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if strength(tuner.values) < -0.15 {
		t.Errorf("got %v, want about %v", tuner.values, best)
	}
}

func TestTunedMarginsReadBackAsAPlayer(t *testing.T) {
	var out strings.Builder
	m := &match{games: 12, parallel: 2, spsa: true, limit: limit{nodes: 60}, report: &out}
	if err := run(m, []string{"builtin,decisive=300,Razor=5000"}, "", ""); err != nil {
		t.Fatal(err)
	}
	s, err := parseSpec(strings.TrimSpace(strings.TrimPrefix(out.String(), "tuned: ")), limit{})
	if err != nil {
		t.Fatal(err)
	}
	tuned, err := newBuiltIn(s)
	if err != nil {
		t.Fatal(err)
	}
	if razor := tuned.engine.Tuning.Razor; razor == 5000 || razor < 10*ai.DefaultTuning().Razor {
		t.Errorf("from a razor margin of 5000: %s", &out)
	}
	if err := run(m, []string{"random"}, "", ""); err == nil {
		t.Error("it tunes a yardstick")
	}
}
