package guess

import (
	"context"
	"testing"

	"chuhe/internal/ai"
	"chuhe/internal/coach"
	"chuhe/internal/coach/coachtest"
	"chuhe/internal/coach/review"
	"chuhe/rules"
)

var analyst = review.Analyst{Engine: &ai.Engine{HashMB: 1}, Nodes: 3000}

func try(t *testing.T, r Round, move string) (Round, Answer) {
	t.Helper()
	r, answer, err := r.Try(t.Context(), analyst, coachtest.Moves(t, move)[0])
	if err != nil {
		t.Fatal(err)
	}
	return r, answer
}

func TestARoundAsksForEachMoveOfOneSide(t *testing.T) {
	r := New(rules.Start(), coachtest.Moves(t, "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4"), 0, rules.Black)
	for i, step := range []func(){
		func() { r, _ = try(t, r, "h9g7") },
		func() { r, _ = try(t, r.Hint(), "i9h9") },
		func() { r, _ = r.GiveUp() },
	} {
		if r.Asking() || r.Left() != 3-i {
			t.Fatalf("on Red's move, asking is %v with %d left", r.Asking(), r.Left())
		}
		if r = r.Advance(); !r.Asking() || r.Left() != 3-i || r.Hinted() {
			t.Fatalf("on Black's move, asking is %v with %d left", r.Asking(), r.Left())
		}
		step()
		if r.Asking() || r.Left() != 2-i {
			t.Fatalf("after the answer, asking is %v with %d left", r.Asking(), r.Left())
		}
		r = r.Advance()
	}
	if r = r.Advance(); !r.Over() || r.Score != (Score{Moves: 3, Same: 2, Points: 8}) || r.Score.Percent() != 53 {
		t.Errorf("the round ends with %+v", r.Score)
	}
}

func TestTheEngineScoresAnotherMoveAgainstTheGames(t *testing.T) {
	for _, c := range []struct {
		game, guess string
		want        Verdict
		claim       coach.ClaimKind
	}{
		{"h2e2 h9g7 h0g2 i9h9 i0h0", "i0h0", Same, ""},
		{"h2e2", "b2e2", AsGood, ""},
		{"h2e2 h9g7 h0g2", "e2e6", Bad, coach.LosesMaterial},
		{"h2e2 h9g7 e2e6", "h0g2", Better, ""},
	} {
		moves := coachtest.Moves(t, c.game)
		if _, got := try(t, New(rules.Start(), moves, len(moves)-1, rules.Red), c.guess); got.Verdict != c.want || got.Claim.Kind != c.claim {
			t.Errorf("%s for the end of %s: got %+v, want %s", c.guess, c.game, got, c.want)
		}
	}
}

func TestVerdictsFollowTheChancesLost(t *testing.T) {
	played := review.Move{Before: 0.6, After: 0.5}
	for after, want := range map[float64]Verdict{0.6: Better, 0.55: AsGood, 0.48: AsGood, 0.45: Weaker, 0.4: Poor, 0.3: Bad} {
		if got := compare(review.Move{Before: 0.6, After: after}, played); got != want {
			t.Errorf("at %v: got %s, want %s", after, got, want)
		}
	}
	won := review.Move{Before: 1, After: 1}
	if got := compare(review.Move{Before: 1, After: 1, Claim: coach.Claim{Kind: coach.MissesMate}}, won); got != Poor {
		t.Errorf("missing a mate in a won game is %s", got)
	}
}

func TestAGuessThatIsCutShortIsNotCounted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	moves := coachtest.Moves(t, "h2e2 c3c4")
	if r, _, err := New(rules.Start(), moves[:1], 0, rules.Red).Try(ctx, analyst, moves[1]); err == nil || !r.Asking() {
		t.Errorf("got %+v, %v", r.Score, err)
	}
}
