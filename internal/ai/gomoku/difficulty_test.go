package gomoku

import (
	"testing"
	"time"

	"chuhe/internal/ai/effort"
	rules "chuhe/rules/gomoku"
)

func TestAnAnswerSaysHowHardItWas(t *testing.T) {
	effortAfter := func(moves string) effort.Effort {
		player := NewPlayer(tickingClock(time.Millisecond), seeded(1))
		return player.Play(t.Context(), played(t, 15, rules.Freestyle, moves), 4, 0).Effort
	}
	for moves, want := range map[string]effort.Kind{
		"h8":                      effort.Book,
		"h8 g8 i8 a1 j8 a3 k8":    effort.Forced,
		"h8 g8 i8 a1 j8 a3 k8 a5": effort.Winning,
		"h8 a1 i8 a3 j8 a5":       effort.Winning,
	} {
		if got := effortAfter(moves); got != (effort.Effort{Kind: want}) {
			t.Errorf("after %s: %+v", moves, got)
		}
	}
	three, open := effortAfter("h8 a1 i8 a15 j8"), effortAfter("h8 i9 j7 h9 g9 i7 i8 j8 k7 g8")
	if three.Kind != effort.Considered || open.Kind != effort.Considered || three.Difficulty >= open.Difficulty {
		t.Errorf("blocking a three is %+v, and an open fight %+v", three, open)
	}
}
