package mate_test

import (
	"testing"

	"chuhe/internal/coach/coachtest"
	"chuhe/internal/coach/mate"
	"chuhe/rules"
)

var finishes = []struct {
	pieces, move string
	want         mate.Pattern
}{
	{"Kd0 Nc8 Ca4 ke8 ad9 af9", "a4a8", mate.HorseCannon},
	{"Kd0 Ne7 Cb3 ke9", "b3e3", mate.HorseCannon},
	{"Kd0 Ce4 Cb2 ke9 ad9 af9", "b2e2", mate.DoubleCannons},
	{"Ke0 Cb4 ke9 ad9 ae8", "b4b9", mate.Smothered},
	{"Ke0 Ce4 Ca9 Rf5 Rf4 ke9 ad9 nc9 ae8 be7", "f5f9", mate.HeavenAndEarth},
	{"Kd0 Ce4 Rd5 ke9 ae8 af9 be7 bg9", "d5d9", mate.IronBolt},
	{"Ke0 Rd4 Nb6 ke9 ae8 af9", "b6c8", mate.TroughHorse},
	{"Ke0 Ae1 Nc8 Rh4 kd9", "h4d4", mate.TroughHorse},
	{"Kd0 Rb8 Ng5 ke9 ad9 af9", "g5f7", mate.CornerHorse},
	{"Ke0 Ae1 Nd7 Rh4 kf9", "h4f4", mate.OctagonHorse},
	{"Ke0 Ae1 Nc7 Rb4 ke9 af9", "b4b9", mate.AnglerHorse},
	{"Ke0 Ae1 Nc6 Rh4 kd7", "h4d4", mate.FlankingTiger},
	{"Ke0 Ae1 Ra8 Rh5 ke9", "h5h9", mate.TwoChariots},
	{"Ke0 Rh5 kd8", "h5d5", mate.WhiteFace},
	{"Ke0 Ae1 Pe8 Pc8 kd9", "c8d8", mate.NoPattern},
	{"Kd0 Ne7 Cb3 ke9 af9", "b3e3", mate.NoPattern}, // only check: the advisor can step in
	{"Ke0 Pc7 kd9", "c7c8", mate.NoPattern},         // stalemate
}

func TestNamesAMateForEitherSideOnEitherWing(t *testing.T) {
	seen := map[mate.Pattern]bool{}
	for _, finish := range finishes {
		pos := coachtest.After(t, coachtest.Position(t, finish.pieces), coachtest.Moves(t, finish.move))
		for _, view := range []rules.Position{pos, turned(t, pos)} {
			if got := mate.Name(view); got != finish.want {
				t.Errorf("%s (%s): got %q, want %q", finish.pieces, view.FEN(), got, finish.want)
			}
		}
		seen[finish.want] = true
	}
	for _, pattern := range mate.Patterns() {
		if !seen[pattern] {
			t.Errorf("%s has no example", pattern)
		}
	}
}

// turned swaps the colours and turns the board round, which also swaps the wings.
func turned(t *testing.T, pos rules.Position) rules.Position {
	setup := rules.Setup{Turn: pos.Turn().Other()}
	for pt := range rules.Point(rules.NumPoints) {
		if piece := pos.At(pt); piece != rules.NoPiece {
			setup.Board[rules.NumPoints-1-pt] = rules.NewPiece(piece.Color().Other(), piece.Kind())
		}
	}
	result, err := setup.Position()
	if err != nil {
		t.Fatal(err)
	}
	return result
}
