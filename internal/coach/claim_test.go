package coach_test

import (
	"context"
	"slices"
	"testing"

	"chuhe/internal/ai"
	"chuhe/internal/coach"
	"chuhe/internal/coach/coachtest"
	"chuhe/rules"
)

func TestWinningsCountOnlyWhatIsKept(t *testing.T) {
	const withHorse, without = "Ke0 Ae1 Re4 Nc2 ke9 ae8 nb4 rb9 ch4", "Ke0 Ae1 Re4 ke9 ae8 nb4 rb9"
	for _, c := range []struct{ pieces, line, want string }{
		{withHorse, "e4h4 b4c2", ""}, // a cannon for a horse is no win
		{without, "e4b4", ""},        // the line stops before the recapture
		{withHorse, "e4b4 b9b4 c2b4", "e4b4 b9b4 c2b4"},
		{withHorse, "c2b4 b9b4 e4b4 h4h0 b4b5", "c2b4 b9b4 e4b4"},
		{withHorse, "e0d0 e9f9", ""},
	} {
		if got, _ := coach.Winnings(coachtest.Position(t, c.pieces), coachtest.Moves(t, c.line), rules.Red); got.String() != c.want {
			t.Errorf("%s: got %q, want %q", c.line, got, c.want)
		}
	}
}

func TestATradeCancelsLikePieces(t *testing.T) {
	pos := coachtest.Position(t, "Ke0 Ae1 Re4 Nc2 ke9 ae8 nb4 rb9 ch4")
	trade := coach.TradeOver(pos, coachtest.Moves(t, "e4b4 b9b4 c2b4"), rules.Red)
	if !slices.Equal(trade.Won, []rules.Kind{rules.Horse}) || len(trade.Given) > 0 || trade.Gain() != coach.Worth(rules.Horse) {
		t.Errorf("got %+v", trade)
	}
}

// The lines are given, so that these cases do not depend on the engine's judgement.
func TestExplainSaysOnlyWhatTheLinesShow(t *testing.T) {
	const pieces = "Ke0 Ae1 Re4 Pa3 ke9 ae8 nb4 rb9 ch4"
	for _, c := range []struct {
		best, played string
		want         coach.ClaimKind
	}{
		{"e4h4 e9d9", "e4b4 b9b4 a3a4", coach.LosesMaterial},
		{"e4h4 e9d9", "a3a4 h4h9", coach.MissesMaterial},
		{"e4e5 e9d9", "a3a4 h4h9", coach.Better},
		{"e4d4 h4h9 a3a4 b4d3", "e4e5 h4h9", coach.Better},
		{"e4b4 b9b4 e0d0", "e4b4 b9b4 a3a4", coach.Better}, // the chariot is lost either way
	} {
		best, played := ai.Variation{Moves: coachtest.Moves(t, c.best)}, ai.Variation{Moves: coachtest.Moves(t, c.played)}
		if claim, err := coach.Explain(t.Context(), rules.NewGame(coachtest.Position(t, pieces)), best, played); claim.Kind != c.want || err != nil {
			t.Errorf("%s instead of %s: got %+v, %v", c.played, c.best, claim, err)
		}
	}
}

func TestASacrificeThatMatesIsNoLossOfMaterial(t *testing.T) {
	engine, game := ai.Engine{HashMB: 1}, rules.NewGame(coachtest.Position(t, "Ke0 Ae1 Re4 Pa3 ke9 ae8 nb4 rb9 ch4"))
	mating := engine.Search(t.Context(), ai.Params{Line: rules.NewLine(coachtest.Position(t, "Ke0 Rh5 kd8 pi6")), Limits: ai.Limits{Depth: 2}}).Score()
	best := ai.Variation{Score: mating, Moves: coachtest.Moves(t, "e4h4 e9d9")}
	played := ai.Variation{Score: mating - 2, Moves: coachtest.Moves(t, "e4b4 b9b4 a3a4")}
	if claim, err := coach.Explain(t.Context(), game, best, played); claim.Kind != coach.Better || err != nil {
		t.Errorf("got %+v, %v", claim, err)
	}
}

// cutShort completes one depth, and is stopped in the next with only the first move of its line.
type cutShort struct{ line coach.Moves }

func (c cutShort) Search(_ context.Context, params ai.Params) ai.Result {
	if params.Progress != nil {
		params.Progress(ai.Result{Depth: 8, Variations: []ai.Variation{{Score: -400, Moves: c.line}}})
	}
	return ai.Result{Depth: 8, Variations: []ai.Variation{{Score: -380, Moves: c.line[:1]}}}
}

func TestASearchThatIsCutShortStillGivesAWholeLine(t *testing.T) {
	best, _, err := coach.Search(t.Context(), cutShort{coachtest.Moves(t, "c6c5 h0h7 a8d8")}, ai.Params{})
	if len(best.Moves) != 3 || best.Score != -400 || err != nil {
		t.Errorf("got %v, %v", best, err)
	}
}

func TestAMateThatTheEngineOnlyImaginesIsNotClaimed(t *testing.T) {
	engine := ai.Engine{HashMB: 1}
	mating := engine.Search(t.Context(), ai.Params{Line: rules.NewLine(coachtest.Position(t, "Ke0 Rh5 kd8 pi6")), Limits: ai.Limits{Depth: 2}})
	best := ai.Variation{Score: mating.Score(), Moves: coachtest.Moves(t, "h2e2")}
	claim, err := coach.Explain(t.Context(), rules.NewGame(rules.Start()), best, ai.Variation{Moves: coachtest.Moves(t, "a3a4")})
	if _, isMate := best.Score.Mate(); !isMate || claim.Kind != coach.Better || err != nil {
		t.Errorf("got %+v, %v", claim, err)
	}
}
