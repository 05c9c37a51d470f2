package gomoku

import (
	"strings"
	"testing"

	"chuhe/internal/testkit"
)

// checkFoul judges a point in all eight reflections of a diagram.
func checkFoul(t *testing.T, black, white, at string, want Reason) {
	t.Helper()
	original := diagram(t, 15, Renju, black, white)
	for symmetry := range 8 {
		p := diagram(t, 15, Renju, "", "")
		for pt, stone := range original.All() {
			p.Put(reflect(pt, symmetry), stone)
		}
		if got := p.Foul(reflect(point(t, at), symmetry)); got != want {
			t.Errorf("%s;%s;%s in reflection %d: got %v, want %v", black, white, at, symmetry, got, want)
		}
	}
}

func reflect(pt Point, symmetry int) Point {
	if symmetry&1 != 0 {
		pt.Col = 14 - pt.Col
	}
	if symmetry&2 != 0 {
		pt.Row = 14 - pt.Row
	}
	if symmetry&4 != 0 {
		pt.Col, pt.Row = pt.Row, pt.Col
	}
	return pt
}

func TestFouls(t *testing.T) {
	for name, c := range map[string]struct {
		black, white string
		want         Reason
	}{
		"two threes":                     {"f8 g8 h6 h7", "", DoubleThree},
		"two split threes":               {"e8 f8 h5 h6", "", DoubleThree},
		"one three is blocked":           {"f8 g8 h6 h7", "e8", NoReason},
		"one three is hemmed in":         {"f8 g8 h6 h7", "d8 j8", NoReason},
		"one three could only grow long": {"g8 i8 d8 l8 h6 h7", "", NoReason},
		"a four and a three":             {"e8 f8 g8 h6 h7", "", NoReason},
		"a four and two threes":          {"e8 f8 g8 h6 h7 g7 f6", "d8", DoubleThree},
		"two fours":                      {"e8 f8 g8 h5 h6 h7", "d8 h4", DoubleFour},
		"two fours on a line":            {"e8 g8 i8 k8", "", DoubleFour},
		"two long fours on a line":       {"d8 e8 f8 j8 k8 l8", "", DoubleFour},
		"a straight four counts once":    {"f8 g8 i8", "", NoReason},
		"six":                            {"e8 f8 g8 i8 j8", "", Overline},
		"five beside six":                {"e8 f8 g8 i8 j8 h4 h5 h6 h7", "", NoReason},
		"five beside two threes":         {"d8 e8 f8 g8 h6 h7 g7 f6", "", NoReason},
		"a three that needs an overline": {"e8 f8 h9 h10 g3 g4 g5 g6 g7", "", NoReason},
		"a three that needs two fours":   {"e8 f8 h9 h10 g4 g5 g6", "", NoReason},
		"a three that needs a five":      {"e8 f8 h9 h10 g4 g5 g6 g7", "", NoReason},
		"a three that needs two threes":  {"e8 f8 h11 h10 g5 g6 e10 d11", "", NoReason},
		"the same, with one blocked":     {"e8 f8 h11 h10 g5 g6 e10 d11", "g4", DoubleThree},
	} {
		t.Run(name, func(t *testing.T) { checkFoul(t, c.black, c.white, "h8", c.want) })
	}
}

func TestOnlyBlackUnderRenjuCanFoul(t *testing.T) {
	const moves = "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1 g7"
	for rule, want := range map[Rule]Outcome{Freestyle: {}, Standard: {}, Renju: {White, DoubleThree}} {
		if got := play(t, NewGame(diagram(t, 15, rule, "", "")), moves).Outcome(); got != want {
			t.Errorf("%v: got %v, want %v", rule, got, want)
		}
	}
	g := play(t, NewGame(diagram(t, 15, Renju, "i9 j10 i7 j6", "f8 g8 h6 h7")), "a1 h8")
	if g.Outcome().Over() {
		t.Errorf("White's double three gives %v", g.Outcome())
	}
}

func TestReferenceRenjuPoints(t *testing.T) {
	for _, row := range testkit.SharedRows(t, "gomoku/renju.txt", ";") {
		want := NoReason
		if row[3] == "forbidden" {
			want = Overline
			for want <= DoubleThree && !strings.HasPrefix(strings.ReplaceAll(row[4], " ", "_"), want.String()) {
				want++
			}
		}
		checkFoul(t, row[0], row[1], row[2], want)
		wins := diagram(t, 15, Renju, row[0], row[1]).Wins(point(t, row[2]), Black)
		if wins != strings.HasPrefix(row[4], "five") {
			t.Errorf("%v: a win is %v", row, wins)
		}
	}
}
