package opening

import (
	"fmt"
	"testing"

	"chuhe/rules"
)

func TestEveryStyleHasLegalSystemsForBothSides(t *testing.T) {
	for style, all := range systems() {
		var sides [2]bool
		for _, system := range all {
			line := rules.NewLine(rules.Start())
			side := line.At(system[0].From()).Color()
			sides[side] = true
			for _, m := range system {
				if line.Turn() != side {
					line.Push(rules.NoMove)
				}
				if !line.IsLegal(m) {
					t.Fatalf("%s: %v is illegal in %v", style, m, system)
				}
				line.Push(m)
			}
		}
		if sides != [2]bool{true, true} {
			t.Errorf("%s has systems for Red and Black: %v", style, sides)
		}
	}
}

func TestASystemFollowsItsOwnMovesFromTheUsualStart(t *testing.T) {
	for moves, want := range map[string]string{
		"g0e2 a6a5":           "[f0e1]",
		"c0e2 a6a5":           "[d0e1]",
		"i3i4 a6a5":           "[]",
		"a3a4 c9e7 a4a5":      "[d9e8]",
		"g0e2 h7h0 f0e1 a6a5": "[]", // the horse that is next has been taken
	} {
		line := rules.NewLine(rules.Start())
		for _, m := range mustParse(moves) {
			line.Push(m)
		}
		if got := fmt.Sprint(SystemMoves("defence", line)); got != want {
			t.Errorf("after %s: %s", moves, got)
		}
		if got := SystemMoves("defence", rules.NewLine(line.Position())); got != nil {
			t.Errorf("from the position after %s: %v", moves, got)
		}
	}
}
