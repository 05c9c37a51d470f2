package ai

import (
	"slices"
	"testing"

	"chuhe/rules"
)

// forcedByChecks tries every check against every reply.
func forcedByChecks(pos rules.Position, plies int) bool {
	return plies > 0 && slices.ContainsFunc(pos.LegalMoves(), func(check rules.Move) bool {
		checked, _ := pos.Play(check)
		return checked.InCheck() && !slices.ContainsFunc(checked.LegalMoves(), func(reply rules.Move) bool {
			next, _ := checked.Play(reply)
			return !forcedByChecks(next, plies-2)
		})
	})
}

func TestEveryMateByChecksIsForcedAndHasItsLine(t *testing.T) {
	w, random, long := &worker{job: &job{}}, seeded(1), 0
	for range 40 {
		for w.line.Set(rules.NewLine(rules.Start())); w.line.Outcome().Result == rules.Undecided; {
			pos := w.line.Position()
			if score, found := w.mateByChecks(maxReplies, 0); found {
				line, game := w.at(0).pv[:w.at(0).pvLength], rules.NewGame(pos)
				legal := !slices.ContainsFunc(line, func(m rules.Move) bool { return game.Play(m) != nil })
				if !legal || game.Outcome().Reason != rules.Checkmate || !forcedByChecks(pos, int(mate-score)) {
					t.Fatalf("%s: %v does not force mate in %d plies", pos.FEN(), line, mate-score)
				}
				long += one(len(line) > 3)
			}
			moves := pos.LegalMoves()
			w.line.Push(moves[random.IntN(len(moves))])
		}
	}
	if long == 0 {
		t.Error("no mate of three moves or more was found")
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
		if got := (&Engine{HashMB: 1}).Search(t.Context(), params).Variations[0]; got.Score != 4-mate || len(got.Moves) != 4 {
			t.Errorf("%s, %s: got %v", fen, blunder, got)
		}
		params.flaws = flaws{seed: 1, blindness: 1}
		if score := (&Engine{HashMB: 1}).Search(t.Context(), params).Score(); score.Decisive() {
			t.Errorf("%s, %s: a weak level sees the mate", fen, blunder)
		}
	}
}
