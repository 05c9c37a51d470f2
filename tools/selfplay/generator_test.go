package main

import (
	"testing"

	"chuhe/tools/internal/corpus"
)

func TestGamesAreLegalVariedAndRepeatable(t *testing.T) {
	a, b, starts := newGenerator(1, 20), newGenerator(1, 20), map[uint64]bool{}
	for range 4 {
		text := a.game().String()
		game, err := corpus.Parse(text)
		if err != nil || len(game.Plies) == 0 || b.game().String() != text {
			t.Fatalf("%s: %v", text, err)
		}
		starts[game.Start.Key()] = true
	}
	if len(starts) != 4 {
		t.Errorf("%d different starts", len(starts))
	}
}
