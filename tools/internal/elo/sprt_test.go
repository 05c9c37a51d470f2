package elo

import "testing"

func TestSPRT(t *testing.T) {
	for _, c := range []struct {
		won, level, lost int // pairs
		want             string
	}{
		{5, 0, 0, "SPRT [0, 10] undecided, LLR 0.00 of ±2.94"},
		// The share is 0.55 and its variance 0.1225/200; 10 Elo is a share of 0.514387.
		{60, 100, 40, "SPRT [0, 10] undecided, LLR 1.01 of ±2.94"},
		{180, 300, 120, "SPRT [0, 10] passed, LLR 3.02 of ±2.94"},
		{120, 300, 180, "SPRT [0, 10] failed, LLR -4.03 of ±2.94"},
		{10, 0, 0, "SPRT [0, 10] passed, LLR 11.34 of ±2.94"},
	} {
		var tally Tally
		for score, pairs := range []int{c.lost, c.level, c.won} {
			for range pairs {
				tally.AddPair(Score(score), Score(score))
			}
		}
		if got := (SPRT{0, 10}).Describe(&tally); got != c.want {
			t.Errorf("%v: got %q, want %q", &tally, got, c.want)
		}
	}
}
