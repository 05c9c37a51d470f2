package rules_test

import (
	"math/rand/v2"
	"testing"

	"chuhe/internal/testkit"
	"chuhe/rules"
)

func spellings(t *testing.T, fen, iccs string) [3]string {
	t.Helper()
	pos, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	m, err := rules.ParseMove(iccs)
	if err != nil {
		t.Fatal(err)
	}
	return [3]string{pos.Chinese(m), pos.ChineseTraditional(m), pos.WXF(m)}
}

func TestMovesAreWrittenInEachNotation(t *testing.T) {
	const (
		twoPairs    = "4k4/9/2P3P2/2P3P2/9/9/9/9/9/3K5 w"
		threeOnFile = "3k5/9/9/9/9/7p1/7p1/7p1/9/4K4 b"
	)
	for _, c := range []struct {
		fen, move string
		want      [3]string
	}{
		{rules.Start().FEN(), "b2d2", [3]string{"炮八平六", "炮八平六", "C8.6"}},
		{rules.Start().FEN(), "i0i2", [3]string{"车一进二", "車一進二", "R1+2"}},
		{rules.Start().FEN(), "e0e1", [3]string{"帅五进一", "帥五進一", "K5+1"}},
		{rules.Start().FEN(), "e4e5", [3]string{}},
		{"3k5/9/9/9/n8/9/9/9/9/4K4 b", "a5b7", [3]string{"马１退２", "馬１退２", "H1-2"}},
		{"3ak4/9/3a5/9/9/9/9/9/9/5K3 b", "d9e8", [3]string{"士４进５", "士４進５", "A4+5"}},
		{"3k5/9/9/9/9/9/9/R8/9/4K3R w", "a2i2", [3]string{"车九平一", "車九平一", "R9.1"}},
		{"3k5/9/9/9/9/9/9/8R/9/4K3R w", "i0i1", [3]string{"后车进一", "後車進一", "R-+1"}},
		{threeOnFile, "h3g3", [3]string{"中卒平７", "中卒平７", "P..7"}},
		{twoPairs, "g7g8", [3]string{"一兵进一", "一兵進一", "Pa+1"}},
		{twoPairs, "c7c8", [3]string{"三兵进一", "三兵進一", "Pc+1"}},
	} {
		if got := spellings(t, c.fen, c.move); got != c.want {
			t.Errorf("%s in %s is %q, want %q", c.move, c.fen, got, c.want)
		}
	}
}

func TestNotationMatchesTheReferenceTable(t *testing.T) {
	for _, row := range testkit.SharedRows(t, "xiangqi/notation.tsv", "\t") {
		if got := spellings(t, row[0], row[1]); got[0] != row[2] || got[2] != row[3] {
			t.Errorf("%s in %s is %q, want %s and %s", row[1], row[0], got, row[2], row[3])
		}
	}
}

func TestNoTwoLegalMovesAreWrittenAlike(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	soldiers, err := rules.ParseFEN("3k5/9/2P1P4/2P1P4/2P6/4p1p2/4p1p2/6p2/9/5K3 w")
	if err != nil {
		t.Fatal(err)
	}
	for i := range 40 {
		pos := []rules.Position{rules.Start(), soldiers}[i%2]
		for ply := 0; ply < 80 && len(pos.LegalMoves()) > 0; ply++ {
			moves, seen := pos.LegalMoves(), map[string]bool{}
			for _, m := range moves {
				seen[pos.Chinese(m)], seen[pos.WXF(m)] = true, true
			}
			if len(seen) != 2*len(moves) {
				t.Fatalf("two moves read alike in %s", pos.FEN())
			}
			pos, _ = pos.Play(moves[random.IntN(len(moves))])
		}
	}
}
