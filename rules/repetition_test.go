package rules

import (
	"fmt"
	"testing"
)

func TestChasesNamesWhatAMoveNewlyThreatens(t *testing.T) {
	for name, c := range map[string]struct{ fen, move, want string }{
		"a loose horse":           {"3k5/9/9/1n7/9/9/9/9/9/R3K4 w", "a0a6", "[b6]"},
		"a fork":                  {"3k5/9/1c7/9/R8/9/9/1n7/9/4K4 w", "a5b5", "[b2 b7]"},
		"a protected horse":       {"1r1k5/9/9/1n7/9/9/9/9/9/R3K4 w", "a0a6", "[]"},
		"one that was threatened": {"3k5/9/9/1n7/9/9/9/9/9/1R2K4 w", "b0b1", "[]"},
		"a check that also forks": {"3k5/9/9/9/9/9/9/R8/9/3nK4 w", "a2d2", "[]"},
	} {
		if got := fmt.Sprint(positionOf(t, c.fen).Chases(moveOf(t, c.move))); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}
