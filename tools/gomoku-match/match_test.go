package main

import (
	"io"
	"strings"
	"testing"

	"chuhe/internal/gomocup"
	"chuhe/rules/gomoku"
)

func newMatch(t *testing.T, names ...string) *match {
	t.Helper()
	m := &match{openings: strings.Split(strings.TrimSpace(openings), "\n"), log: io.Discard}
	for i, name := range names {
		player, stop, err := openPlayer(name, gomocup.Limits{})
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(stop)
		m.seats[i] = seat{name: name, player: player}
	}
	return m
}

func TestTheScoreIsTheFirstPlayers(t *testing.T) {
	tally, err := newMatch(t, "level1", "level3").play(10)
	if share, _ := tally.Share(); err != nil || tally.Games() != 10 || share > 0.1 {
		t.Errorf("%v, %v", tally, err)
	}
}

func TestAnIllegalMoveStopsTheMatch(t *testing.T) {
	m := newMatch(t, "greedy")
	m.seats[1] = seat{name: "stuck", player: builtIn(func(game *gomoku.Game) gomoku.Point { return game.Moves()[0] })}
	if _, err := m.play(2); err == nil || !strings.Contains(err.Error(), "stuck") {
		t.Errorf("got %v", err)
	}
}
