package cause_test

import (
	"testing"

	"chuhe/internal/coach"
	"chuhe/internal/coach/cause"
	"chuhe/internal/coach/coachtest"
	"chuhe/internal/coach/tactic"
	"chuhe/rules"
)

func TestEachCauseIsSeenOnTheBoard(t *testing.T) {
	const (
		red, black = "Ke0 Ae1 Af0 ", " ke9 ae8 af9"
		loses      = coach.LosesMaterial
	)
	for _, c := range []struct {
		pieces         string
		claim          coach.ClaimKind
		played, better string
		want           cause.Kind
		missed         bool
		piece          rules.Kind
	}{
		{red + "Nb4 Pi3 rb8" + black, loses, "i3i4 b8b4", "b4c6", cause.Overlooked, false, rules.Horse},
		{red + "Nc2 rb8" + black, loses, "c2b4 b8b4", "c2d4", cause.Hangs, false, rules.Horse},
		{red + "Rc2 pc6 rc8" + black, loses, "c2c6 c8c6", "c2b2", cause.Protected, false, rules.Chariot},
		{red + "Nb4 Rh4 rb8" + black, loses, "h4h5 b8b4", "b4c6", cause.Exposes, false, rules.Horse},
		{"Ke0 Ne2 Cb3 re6 rc8 kd9", loses, "b3c3 c8c3", "b3b1", cause.PinnedGuard, false, rules.Cannon},
		{"Ke0 Ad0 Af0 Rh4 Pi3 nb3" + black, loses, "h4e4 b3d2 e0e1 d2e4", "i3i4", cause.Kind(tactic.Fork), false, rules.Chariot},
		{"Kd0 Ce2 Re4 Pi3 ke9 ae8 rh7", coach.MissesMaterial, "i3i4", "e4h4 e9f9 h4h7", cause.Kind(tactic.DiscoveredCheck), true, rules.Chariot},
		{"Ke0 Ae1 Re2 Pd6 Pi3 ke9 ne7 pa6", coach.MissesMaterial, "i3i4", "d6d7 a6a5 d7e7", cause.Kind(tactic.Pin), true, rules.Horse},
		{"Ke0 Ae1 Rb4 Pi3 ke9 ae8 na8 pi6", coach.MissesMaterial, "i3i4", "b4b8 i6i5 b8a8", cause.Kind(tactic.Trap), true, rules.Horse},
		{"Kd0 Pi3 Ra5 rb1 pe1 ke9", coach.AllowsMate, "i3i4 b1d1", "a5e5", cause.OverlookedMate, false, 0},
		{"Ke0 Ad0 Af0 Bg0 Pi3 ch5" + black, coach.Better, "i3i4 h5e5 i4i5", "g0e2 h5h6 i3i4", cause.EmptyCannon, false, rules.Cannon},
		{"Ke0 Ad0 Af0 Nc2 pa6" + black, coach.Better, "c2e1 a6a5", "c2d4 a6a5", cause.PalaceHorse, false, rules.Horse},
		{red + "Ra0 Pi3 pa6" + black, coach.Better, "i3i4 a6a5", "a0b0 a6a5", cause.ChariotAtHome, false, rules.Chariot},
		{red + "Pi3 Pg4 pa6" + black, coach.Better, "i3i4 a6a5", "g4g5 a6a5", cause.SoldierAcross, true, rules.Soldier},
		{red + "Cb2 rh8" + black, coach.Better, "b2c2 h8h2 c2c1", "b2b1 h8h7 b1c1", cause.ChariotIn, false, rules.Chariot},
		{red + "Cb2 rh8" + black, coach.Better, "b2b5 h8h5 b5b1", "b2b1 h8h7 b1c1", cause.LosesTime, false, rules.Cannon},
		{red + "Pi3 Pa3 pa6" + black, coach.Better, "i3i4 e8d9", "a3a4 e8d9", cause.None, false, 0},
	} {
		pos, played, better := coachtest.Position(t, c.pieces), coachtest.Moves(t, c.played), coachtest.Moves(t, c.better)
		coachtest.After(t, pos, played)
		coachtest.After(t, pos, better)
		claim := coach.Claim{Kind: c.claim, Line: better}
		if claim.Punishes() {
			claim.Line = played
		}
		got := cause.Of(pos, claim, played, better)
		if got.Kind != c.want || got.Missed != c.missed || c.piece != 0 && got.Piece.Kind() != c.piece {
			t.Errorf("%s, %s: got %+v, want %s", c.pieces, c.played, got, c.want)
		}
	}
}
