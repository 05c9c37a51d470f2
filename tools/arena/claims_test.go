package main

import (
	"strings"
	"testing"

	"chuhe/rules"
)

func TestClaimsOfMateAreChecked(t *testing.T) {
	position, err := rules.ParseFEN("4k4/R8/1R7/8p/9/9/9/9/9/3K5 w")
	if err != nil {
		t.Fatal(err)
	}
	for said, want := range map[string]claimTally{
		"score cp 900 pv b7b9":                    {},
		"score mate -1 pv b7b9":                   {},
		"score mate 1 pv b7b9":                    {announced: 1, notWon: 1},
		"score mate 1 pv b7b6":                    {announced: 1, notWon: 1, unshown: 1},
		"score mate 1 pv b7c9":                    {announced: 1, notWon: 1, unshown: 1},
		"score mate 2 pv b7b9; score mate 1":      {announced: 1, notWon: 1, unshown: 1},
		"score mate 1 pv b7b9; score cp 900":      {announced: 1, notWon: 1, slipped: 1},
		"score mate 2; score mate 2; score cp 10": {announced: 1, notWon: 1, unshown: 1, slipped: 1},
	} {
		var c claims
		for info := range strings.SplitSeq(said, ";") {
			var a answer
			a.readInfo(strings.Fields(info), spec{decisive: 0})
			c.hear(a, rules.NewGame(position))
		}
		var got claimTally
		if got.add(c, false); got != want {
			t.Errorf("%s: %v", said, got)
		}
	}
}
