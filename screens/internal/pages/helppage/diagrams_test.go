package helppage

import (
	"slices"
	"strings"
	"testing"

	"chuhe/rules"
	"chuhe/rules/gomoku"
)

func TestGomokuDiagramsShowWhatTheirTextsSay(t *testing.T) {
	if row := fiveDiagram.position().WinningRow(); len(row) != 5 {
		t.Errorf("the winning row is %v", row)
	}
	for reason, d := range map[gomoku.Reason]stoneDiagram{
		gomoku.DoubleThree: doubleThreeDiagram, gomoku.DoubleFour: doubleFourDiagram, gomoku.Overline: overlineDiagram,
	} {
		var fouls []gomoku.Reason
		for pt := range d.position().All() {
			if foul := d.position().Foul(pt); foul != gomoku.NoReason {
				fouls = append(fouls, foul)
			}
		}
		if !slices.Equal(fouls, []gomoku.Reason{reason}) {
			t.Errorf("the diagram of %v shows %v", reason, fouls)
		}
	}
	// Each ring is where Black's attack goes on.
	for moves, d := range map[string]stoneDiagram{"j8": fourDiagram, "f8 e8 j8": threeDiagram, "i7 j7 i6 i5 i10": forkDiagram} {
		g := gomoku.NewGame(d.position())
		for _, pt := range diagramPoints(moves) {
			_ = g.Play(pt)
		}
		if g.Outcome().Winner != gomoku.Black || !strings.HasPrefix(d.hints, moves[:2]) {
			t.Errorf("%s does not win in %+v", moves, d)
		}
	}
}

func TestDiagramsShowWhatTheHelpSays(t *testing.T) {
	destinations := func(d diagram) string {
		position, err := rules.ParseFEN(d.fen)
		if err != nil {
			t.Fatalf("%s: %v", d.fen, err)
		}
		var points []string
		for _, move := range position.LegalMoves() {
			if d.lifted == "" || move.From() == diagramPoint(d.lifted) {
				points = append(points, move.To().String())
			}
		}
		slices.Sort(points)
		return strings.Join(points, " ")
	}
	for d, want := range map[diagram]string{
		pieceDiagrams[rules.General][0]:  "d1 e0 e2 f1",
		pieceDiagrams[rules.Advisor][0]:  "d0 d2 f0 f2",
		pieceDiagrams[rules.Elephant][0]: "c0 c4 g0",
		pieceDiagrams[rules.Horse][0]:    "c1 c3 d0 f0 g1 g3",
		pieceDiagrams[rules.Chariot][0]:  "b2 c2 d2 e0 e1 e3 f2 g2 h2 i2",
		pieceDiagrams[rules.Cannon][0]:   "a2 b2 c0 c1 c3 d2 h2",
		pieceDiagrams[rules.Soldier][0]:  "e4",
		pieceDiagrams[rules.Soldier][1]:  "d5 e6 f5",
		checkDiagram:                     "e8 e8",
		checkmateDiagram:                 "",
		stalemateDiagram:                 "",
		facingDiagram:                    "e1 f0",
		perpetualDiagram:                 "a8 b0 b1 b2 b3 b4 b5 b6 b7 b9 c8 d1 d8 e8 f8 g8 h8 i8",
	} {
		if got := destinations(d); got != want {
			t.Errorf("%s allows %q, want %q", d.fen, got, want)
		}
	}
	if !checkDiagram.position().InCheck() || !checkmateDiagram.position().InCheck() || stalemateDiagram.position().InCheck() {
		t.Error("the general is in check in the wrong diagrams")
	}
}
