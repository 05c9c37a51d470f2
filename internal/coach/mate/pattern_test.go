package mate_test

import (
	"testing"

	"chuhe/internal/coach/coachtest"
	"chuhe/internal/coach/mate"
	"chuhe/rules"
)

var finishes = []struct {
	pieces, moves string
	want          mate.Pattern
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
	{"Ke0 Ce4 Re6 Rd8 ke9 ae8 af9", "e6e8", mate.HeartCut},
	{"Kf0 Ce4 Rb8 Rf5 ke9 ae8 ad9 be7 pa6", "b8e8 d9e8 f5f9", mate.HeartCut},
	{"Kd0 Nc8 Rd8 ke9 ae8 af9", "d8d7", mate.SpringHorse},
	{"Ke0 Ae1 Ca9 Cb7 Rc8 ke9", "b7b9", mate.Sandwich},
	{"Ke0 Ae1 Pe8 Pc8 kd9", "c8d8", mate.TwoGhosts},
	{"Ke0 Ae1 Ca9 Pd8 Rb6 Nb8 ke9 ae8 af9", "b6c6 e8d7 c6c9", mate.ThreeOnAFlank},
	{"Kd0 Rb4 ke9 ne8 af9", "b4b9", mate.NoPattern},     // only check: the horse can step in
	{"Kd0 Cb4 ke9 ae8 af9 bc9", "b4b9", mate.NoPattern}, // only check: the elephant can step away
	{"Kf0 Rb4 ke9 ce8 af9", "b4b9", mate.Stifled},
	{"Ke0 Ae1 Pe8 Rh4 kd9", "h4d4", mate.NoPattern},
	{"Kd0 Ne7 Cb3 ke9 af9", "b3e3", mate.NoPattern}, // only check: the advisor can step in
	{"Ke0 Pc7 kd9", "c7c8", mate.NoPattern},         // stalemate
}

func TestNamesAMateForEitherSideOnEitherWing(t *testing.T) {
	seen := map[mate.Pattern]bool{}
	for _, finish := range finishes {
		pos, moves := coachtest.Position(t, finish.pieces), coachtest.Moves(t, finish.moves)
		coachtest.After(t, pos, moves)
		for range 2 {
			if got := mate.Name(pos, moves); got != finish.want {
				t.Errorf("%s (%s): got %q, want %q", finish.pieces, pos.FEN(), got, finish.want)
			}
			pos = turned(t, pos)
			for i, m := range moves {
				moves[i] = rules.NewMove(rules.NumPoints-1-m.From(), rules.NumPoints-1-m.To())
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

func TestTakingTheCentreAdvisorIsNotTwoChariots(t *testing.T) {
	pos, _ := rules.ParseFEN("3ak1b2/9/8n/p5p2/4c3P/2B6/1n1pr4/1C7/3RAr3/3AK1B1R b")
	if got := mate.Name(pos, coachtest.Moves(t, "e3e1")); got != mate.HeartCut {
		t.Errorf("got %q", got)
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
