package main

import (
	"strings"
	"testing"

	"chuhe/rules"
)

func TestAMatchShowsTheLeaning(t *testing.T) {
	m, err := newMatch(settings{games: 4, plain: true, seed: 1}, "1")
	if err == nil {
		err = m.play()
	}
	if err != nil {
		t.Fatal(err)
	}
	var report strings.Builder
	m.write(&report)
	soldierMoves := func(seat int) int { return m.seats[seat].habits.counts[0] }
	if m.tally.Games() != 4 || soldierMoves(0) <= soldierMoves(1) || !strings.HasPrefix(report.String(), "1 soldiers against 1 plain: +") {
		t.Error(report.String())
	}
}

func TestHabitsAreCounted(t *testing.T) {
	var sides [2]habits
	line := rules.NewLine(rules.Start())
	for word := range strings.FieldsSeq("h2h9 i9h9 b2e2 b9c7 e2e6 c7e6") {
		m, err := rules.ParseMove(word)
		if err != nil {
			t.Fatal(err)
		}
		sides[line.Turn()].add(line, m)
		line.Push(m)
	}
	// Soldiers, cannons, horses, chariots, raids, at home, trades, checks.
	for side, want := range [2][len(traits)]int{{0, 3, 0, 0, 1, 1, 1, 0}, {0, 0, 2, 1, 0, 3, 0, 0}} {
		if got := sides[side].counts; got != want {
			t.Errorf("%v: %v", rules.Color(side), got)
		}
	}
}

func TestBadLevelsAreRefused(t *testing.T) {
	for _, words := range [][]string{{}, {"1"}, {"2", "11"}, {"two"}} {
		var report strings.Builder
		if err := run(settings{games: 2}, words, &report); err == nil || report.Len() > 0 {
			t.Errorf("%v: %v", words, err)
		}
	}
}
