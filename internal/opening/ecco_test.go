package opening

import (
	"slices"
	"testing"

	"chuhe/internal/testkit"
	"chuhe/rules"
)

func TestCodesGrowMoreExactAndIgnoreOrderAndWing(t *testing.T) {
	const exchange = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7"
	for moves, want := range map[string]Code{
		"":                              "",
		"e0e1":                          "A00",
		"h2c2":                          "A07",
		"h2e2":                          "B00",
		"h2e2 h9g7":                     "B05",
		"h2e2 h7e7 h0g2 h9g7 i0h0":      "D00",
		"h2e2 h7e7 h0g2 h9g7 i0h0 g6g5": "D10",
		"h2e2 h7e7 h0g2 i9i8 i0h0 h9g7": "D20",
		"h2e2 b7e7":                     "D50",
		"h2e2 h9g7 h0g2 b7e7":           "D51",
		"h2e2 b9c7 h0g2 h9g7":           "C00",
		"h2e2 b9c7 h0g2 h7f7 i0h0 h9g7": "B31",
		"h2e2 h9g7 h0g2 i9h9 c3c4 h7i7": "B20",
		"h2e2 h9g7 h0g2 i9h9 c3c4 b9c7": "C00",
		"h0g2 g6g5 b2e2":                "A44",
		"c3c4 h9g7 b0c2 g6g5":           "E42",
		"c3c4 g6g5 b0c2 h9g7":           "E42",
		"c3c4 b7c7 h2e2 c9e7 b0a2":      "E37",
		exchange:                        "C40",
		exchange + " h6g6 i7i8 e3e4":    "C49",
		"h2e2 b9c7 c3c4 g6g5 h0g2 h9g7 i0h0 i9h9 h0h6 h7i7": "C40",
		exchange + " h6g6 i7i8 b0c2 d9e8 b2a2 a9b9":         "C46",
	} {
		for _, image := range [][]rules.Move{mustParse(moves), mirrored(mustParse(moves))} {
			if got := Classify(rules.Start(), image); got != want {
				t.Errorf("%v is %q, want %q", image, got, want)
			}
		}
	}
}

func TestHandicapGameHasNoCode(t *testing.T) {
	setup := rules.Start().Setup()
	setup.Board[rules.NewPoint(1, 0)] = rules.NoPiece
	start, err := setup.Position()
	if got := Classify(start, mustParse("h2e2")); err != nil || got != "" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestTheCodesAreECCOs(t *testing.T) {
	var want []Code
	for _, row := range testkit.SharedRows(t, "xiangqi/ecco.tsv", "\t")[1:] {
		want = append(want, Code(row[0]))
	}
	if !slices.Equal(Codes(), want) {
		t.Errorf("the codes are %v", Codes())
	}
}

// Every fifth game was kept out of sight while the tree was fitted, and should stay so.
func TestAgreementWithLabelledGames(t *testing.T) {
	games := map[bool]float64{}
	agreed := map[bool]float64{}
	for i, row := range testkit.SharedRows(t, "xiangqi/master-games.tsv", "\t")[1:] {
		heldOut := i%5 == 0
		games[heldOut]++
		if Classify(rules.Start(), mustParse(row[6][:5*Plies-1])) == Code(row[5]) {
			agreed[heldOut]++
		}
	}
	for heldOut, count := range games {
		percent := 100 * agreed[heldOut] / count
		t.Logf("held out %v: %.1f%% of %.0f games", heldOut, percent, count)
		if percent < 95 {
			t.Error("that is below 95%")
		}
	}
}

func BenchmarkClassify(b *testing.B) {
	moves := mustParse("b2e2 b9c7 b0c2 a9b9 a0b0 h9g7 g3g4 c6c5 b0b6 b7a7")
	for b.Loop() {
		Classify(rules.Start(), moves)
	}
}
