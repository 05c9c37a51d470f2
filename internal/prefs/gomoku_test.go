package prefs

import (
	"testing"

	"chuhe/internal/game"
)

func TestGomokuVariantIsAlwaysPlayable(t *testing.T) {
	for choices, want := range map[Gomoku]game.Variant{
		{Rule: "standard", Size: 9}: {Kind: game.Gomoku, Size: 9, Rule: "standard"},
		{Rule: "renju", Size: 19}:   {Kind: game.Gomoku, Size: 15, Rule: "renju"},
		{Rule: "caro", Size: 99}:    {Kind: game.Gomoku, Size: 15, Rule: "freestyle"},
	} {
		if got := choices.Variant(); got != want {
			t.Errorf("%+v gives %+v", choices, got)
		}
	}
}
