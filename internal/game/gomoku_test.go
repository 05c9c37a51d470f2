package game

import (
	"strings"
	"testing"

	"chuhe/rules/gomoku"
)

func TestGomokuOutcomes(t *testing.T) {
	for moves, want := range map[string]Outcome{
		"h8 a1 i8":                         {},
		"h8 a1 i8 a2 j8 a3 k8 a4 l8":       {FirstWins, "five_in_a_row"},
		"h8 g6 f6 g5 f7 g4 h7 g3 g2 a1 g7": {SecondWins, "double_three"},
	} {
		board, err := Variant{Kind: Gomoku, Size: 15, Rule: "renju"}.NewBoard()
		if err != nil {
			t.Fatal(err)
		}
		for _, move := range strings.Fields(moves) {
			if err := board.Play(Move(move)); err != nil {
				t.Fatal(err)
			}
		}
		if got := board.Outcome(); got != want || board.Turn() != Second {
			t.Errorf("%s: got %v with side %d to move, want %v", moves, got, board.Turn(), want)
		}
	}
}

func TestGomokuVariantKeepsItsStart(t *testing.T) {
	start, err := gomoku.ParseFEN("9/9/9/9/4x4/9/9/9/9 o", gomoku.Standard)
	if err != nil {
		t.Fatal(err)
	}
	variant := GomokuVariant(start)
	if got, err := variant.GomokuStart(); err != nil || *got != *start {
		t.Errorf("%+v starts from %v, %v", variant, got, err)
	}
	variant.Size = 15
	if _, err := variant.NewBoard(); err == nil {
		t.Error("a position of another size was accepted")
	}
}
