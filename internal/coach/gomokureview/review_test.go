package gomokureview_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	gomokuai "chuhe/internal/ai/gomoku"
	"chuhe/internal/coach/gomokureview"
	"chuhe/internal/game"
	"chuhe/rules/gomoku"
)

func gameOf(t *testing.T, moves string) *gomoku.Game {
	board, err := game.Variant{Kind: game.Gomoku, Rule: "freestyle", Size: 15}.NewBoard()
	if err != nil {
		t.Fatal(err)
	}
	for move := range strings.FieldsSeq(moves) {
		if err := board.Play(game.Move(move)); err != nil {
			t.Fatal(err)
		}
	}
	return board.(game.GomokuBoard).Game
}

func review(t *testing.T, g *gomoku.Game) []gomokureview.Finding {
	found, err := gomokureview.Review(t.Context(), g, 600, func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestAnOpenThreeThatIsIgnoredAndThenNotUsed(t *testing.T) {
	// Black has h8 i8 j8. White looks away, Black wanders off, and White blocks.
	var allowed, missed bool
	for _, f := range review(t, gameOf(t, "h8 h9 i8 i9 j8 a1 o15 k8")) {
		allowed = allowed || f.Ply == 5 && f.Kind == gomokureview.Allowed && f.Moves() == 2 && f.Better.Row == gameOf(t, "h8").Moves()[0].Row
		missed = missed || f.Ply == 6 && f.Kind == gomokureview.Missed && f.Moves() == 2
	}
	if !allowed || !missed {
		t.Errorf("allowed is %v, and missed %v", allowed, missed)
	}
}

func TestEveryLineIsAWinBeforeTheReferee(t *testing.T) {
	kinds := map[gomokureview.Kind]int{}
	for seed := range uint64(4) {
		g, player := gameOf(t, "h8"), gomokuai.NewPlayer(gomokuai.SimulatedClock(100_000), rand.New(rand.NewPCG(seed, 0)))
		for g.Outcome() == (gomoku.Outcome{}) && len(g.Moves()) < 40 {
			_ = g.Play(player.Choose(t.Context(), g, gomokuai.Ladder()[seed%2], 0))
		}
		for _, f := range review(t, g) {
			at := g.Clone()
			for len(at.Moves()) > f.Ply+map[gomokureview.Kind]int{gomokureview.Allowed: 1}[f.Kind] {
				at.Undo()
			}
			winner := at.Position().Turn()
			for _, pt := range f.Line {
				_ = at.Play(pt)
			}
			if kinds[f.Kind]++; at.Outcome().Winner != winner || f.Better == g.Moves()[f.Ply] {
				t.Errorf("%v: %+v", g.Moves(), f)
			}
		}
	}
	if len(kinds) < 2 {
		t.Errorf("the games had %v", kinds)
	}
}

func TestIgnoringAThreeIsPointedOutEvenInALostGame(t *testing.T) {
	// White's two stones in the corners have lost the game already.
	found := review(t, gameOf(t, "h8 a1 i9 a15 i8 o1 j8 o15"))
	if last := found[len(found)-1]; len(found) < 2 || last.Ply != 7 || last.Kind != gomokureview.Allowed || last.Moves() != 2 {
		t.Errorf("got %+v", found)
	}
}
