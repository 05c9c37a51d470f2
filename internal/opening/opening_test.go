package opening

import (
	"math/rand/v2"
	"slices"
	"testing"

	"chuhe/rules"
)

func TestNames(t *testing.T) {
	for moves, want := range map[string]Key{
		"":                              "",
		"e0e1":                          "",
		"h2e2":                          "central_cannon",
		"h2e2 a0a5":                     "central_cannon",
		"h2e2 h7e7":                     "same_direction_cannons",
		"h2e2 b7e7":                     "opposite_direction_cannons",
		"h2e2 h9g7 h0g2 b7e7":           "deferred_opposite_cannons",
		"h2e2 b9c7 h0g2 h9g7":           "screen_horses",
		"h2e2 h9g7 h0g2 i9h9 i0h0 b9c7": "screen_horses",
		"h2e2 b9c7 h0g2 h7f7 i0h0 h9g7": "sandwiched_horses",
		"h2e2 h7e7 h0g2 h9g7 i0h0 b9c7": "same_direction_cannons",
		"h0g2 h9g7 h2e2 b9c7":           "horse_opening",
		"c3c4":                          "soldier_opening",
		"g0e2 h7d7":                     "elephant_against_cross_palace",
		"h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6":      "advanced_chariot",
		"h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7": "chariot_exchange",
	} {
		for _, image := range [][]rules.Move{mustParse(moves), mirrored(mustParse(moves))} {
			if got := Name(rules.Start(), image); got != want {
				t.Errorf("%v is %q, want %q", image, got, want)
			}
		}
	}
}

func TestHandicapGameHasNoName(t *testing.T) {
	setup := rules.Start().Setup()
	setup.Board[rules.NewPoint(1, 0)] = rules.NoPiece
	start, err := setup.Position()
	if got := Name(start, mustParse("h2e2")); err != nil || got != "" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestEveryLineIsLegalAndNamed(t *testing.T) {
	for _, moves := range Lines() {
		game := rules.NewGame(rules.Start())
		for _, m := range moves {
			if err := game.Play(m); err != nil {
				t.Fatalf("%v: %v", moves, err)
			}
		}
		if !slices.Contains(Keys(), Name(rules.Start(), moves)) {
			t.Errorf("%v has no name", moves)
		}
	}
}

func TestRepertoireVariesAndEnds(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(1, 2)), map[Key]bool{}
	for range 300 {
		game := rules.NewGame(rules.Start())
		for m := Choose(game.Position(), random); m != rules.NoMove; m = Choose(game.Position(), random) {
			if err := game.Play(m); err != nil {
				t.Fatal(err)
			}
		}
		seen[Name(game.Start(), game.Moves())] = true
	}
	if len(seen) < 20 {
		t.Errorf("only %d openings in 300 games", len(seen))
	}
}
