package opening

import (
	"math/rand/v2"
	"testing"

	"chuhe/rules"
)

func TestRepertoireVariesAndEnds(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(1, 2)), map[Code]bool{}
	for range 300 {
		game := rules.NewGame(rules.Start())
		for m := Choose(game.Position(), random); m != rules.NoMove; m = Choose(game.Position(), random) {
			if err := game.Play(m); err != nil {
				t.Fatal(err)
			}
		}
		seen[Classify(game.Start(), game.Moves())] = true
	}
	if len(seen) < 20 {
		t.Errorf("only %d openings in 300 games", len(seen))
	}
}
