package opponent_test

import (
	"testing"
	"time"

	gomokuai "chuhe/internal/ai/gomoku"
	"chuhe/internal/game"
	"chuhe/internal/opponent"
)

func TestSwap2TakesTheSideWithTheCentre(t *testing.T) {
	board := boardAfter(t, game.Variant{Kind: game.Gomoku, Size: 15, Rule: "standard"}, "h8", "a1", "i8")
	turn, err := opponent.New(1).Swap2(t.Context(), board.(game.GomokuBoard), 1, time.Second)
	if err != nil || turn.Choice != gomokuai.TakeBlack {
		t.Errorf("got %v, %v", turn, err)
	}
}
