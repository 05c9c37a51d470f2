package opponent_test

import (
	"testing"

	"chuhe/internal/game"
	"chuhe/internal/opponent"
	"chuhe/internal/play"
)

var standardGomoku = game.Variant{Kind: game.Gomoku, Size: 15, Rule: "standard"}

func TestSwap2TakesTheSideWithTheCentre(t *testing.T) {
	computer := opponent.New(1)
	if turn := computer.Swap2Hint(t.Context(), boardAfter(t, standardGomoku, "h8", "a1", "i8")); turn.Choice != play.TakeBlack || len(turn.Stones) != 0 {
		t.Errorf("got %v, want Black", turn)
	}
	if turn := computer.Swap2(t.Context(), boardAfter(t, standardGomoku, "a1", "h8", "o15"), 1, 0); turn.Choice != play.TakeWhite || len(turn.Stones) != 1 {
		t.Errorf("got %v, want White and a stone", turn)
	}
}

func TestSwap2AddsTwoStonesToAnEvenOpening(t *testing.T) {
	computer := opponent.New(1)
	for range 10 {
		opening := computer.Swap2(t.Context(), boardAfter(t, standardGomoku), 1, 0)
		if opening.Choice != play.NoChoice || len(opening.Stones) != 3 {
			t.Fatalf("the opening is %v", opening)
		}
		if turn := computer.Swap2(t.Context(), boardAfter(t, standardGomoku, opening.Stones...), 1, 0); turn.Choice == play.AddTwo && len(turn.Stones) == 2 {
			return
		}
	}
	t.Error("it never added two stones")
}
