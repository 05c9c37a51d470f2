package main

import (
	"strings"
	"testing"

	"chuhe/internal/ai"
)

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
