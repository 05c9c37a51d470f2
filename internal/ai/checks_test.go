package ai

import (
	"strconv"
	"testing"

	"chuhe/internal/testkit"
)

func TestAMateByChecksIsNeverQuickerThanTheQuickest(t *testing.T) {
	found := 0
	for _, row := range testkit.Rows(t, "testdata/mates.txt", ";") {
		moves, _ := strconv.Atoi(row[1])
		plies := pliesToMate(gameOf(t, row[0], "").Line(), maxReplies)
		if found += one(plies > 0); plies > 0 && plies < 2*moves-1 {
			t.Errorf("%s: mate in %d plies, where the quickest takes %d moves", row[0], plies, moves)
		}
	}
	if found == 0 {
		t.Error("no mate was found")
	}
}

// In each position the mover is not behind, and the move allows a mate in two.
func TestAShallowSearchSeesAMateByChecks(t *testing.T) {
	for fen, blunder := range map[string]string{
		"3k1ab2/2N1a4/2n1b4/p1P1p1R1p/7r1/9/P3c1P2/C2rB3N/1c2A4/1RBAK2C1 w": "b0b1",
		"2Rakab2/9/3c5/p7p/6N2/2Nn5/PR2c1r1P/C3B4/4Ar3/4KAB2 w":             "a2a1",
		"3akaR2/9/2n5C/p3p3p/6P2/2p1c4/P5r1P/4B4/3rA4/1R1NKAB2 w":           "g9g8",
	} {
		params := Params{Line: gameOf(t, fen, "").Line(), Limits: Limits{Depth: 1}, Moves: gameOf(t, fen, blunder).Moves()}
		if moves, _ := (&Engine{HashMB: 1}).Search(t.Context(), params).Score().Mate(); moves != -2 {
			t.Errorf("%s, %s: mate in %d, want -2", fen, blunder, moves)
		}
		params.flaws = flaws{seed: 1, blindness: 1}
		if score := (&Engine{HashMB: 1}).Search(t.Context(), params).Score(); score.Decisive() {
			t.Errorf("%s, %s: a weak level sees the mate", fen, blunder)
		}
	}
}
