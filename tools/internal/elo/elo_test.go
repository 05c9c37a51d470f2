package elo

import "testing"

func TestSummary(t *testing.T) {
	var even, ahead Tally
	for range 50 {
		even.AddPair(Win, Loss)
		even.AddPair(Draw, Draw)
		ahead.AddPair(Win, Win)
		ahead.AddPair(Win, Loss)
	}
	// Pairs that are all level leave no doubt, however their games went.
	if got, want := even.String(), "+50 =100 -50, 50.0%, Elo +0 (+0 to +0)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	// The share is 0.75 with a standard error of 0.025.
	if got, want := ahead.String(), "+150 =0 -50, 75.0%, Elo +191 (+148 to +240)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
