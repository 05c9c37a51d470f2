package main

import (
	"io"
	"strings"
	"testing"

	ai "chuhe/internal/ai/gomoku"
	"chuhe/internal/gomocup"
	"chuhe/rules/gomoku"
)

func newMatch(t *testing.T, names ...string) *match {
	t.Helper()
	m := &match{openings: strings.Split(strings.TrimSpace(openings), "\n"), log: io.Discard}
	for i, name := range names {
		player, stop, err := openPlayer(name, i, gomocup.Limits{}, 0)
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
	m.seats[1] = seat{name: "stuck", player: builtIn{move: func(game *gomoku.Game) gomoku.Point { return game.Moves()[0] }}}
	if _, err := m.play(2); err == nil || !strings.Contains(err.Error(), "stuck") {
		t.Errorf("got %v", err)
	}
}

// scripted answers each turn of Swap2 with a choice and a number of stones along the bottom row.
func scripted(choice ai.Swap2Choice, stones int) seat {
	return seat{name: "scripted", player: builtIn{swap2: func(game *gomoku.Game) (ai.Swap2Turn, error) {
		turn := ai.Swap2Turn{Choice: choice}
		for i := range stones {
			turn.Stones = append(turn.Stones, gomoku.Point{Col: len(game.Moves()) + i})
		}
		return turn, nil
	}}}
}

func TestSwap2SeatsThePlayersAsTheyChose(t *testing.T) {
	for i, c := range []struct {
		seats  [2]seat
		opener int
		want   gomoku.Stone // Empty for a refusal
	}{
		{[2]seat{scripted(ai.Offer, 3), scripted(ai.TakeBlack, 0)}, 0, gomoku.White},
		{[2]seat{scripted(ai.Offer, 3), scripted(ai.TakeWhite, 1)}, 0, gomoku.Black},
		{[2]seat{scripted(ai.TakeBlack, 0), scripted(ai.Offer, 3)}, 1, gomoku.Black},
		{[2]seat{scripted(ai.TakeWhite, 1), scripted(ai.Offer, 3)}, 1, gomoku.White},
		{[2]seat{scripted(ai.Offer, 3), scripted(ai.Offer, 2)}, 0, gomoku.Empty},
		{[2]seat{scripted(ai.TakeBlack, 0), scripted(ai.Offer, 3)}, 0, gomoku.Empty},
	} {
		m := match{seats: c.seats}
		game, _ := m.open("")
		if got, err := m.swap2(game, c.opener); got != c.want || (err != nil) != (c.want == gomoku.Empty) {
			t.Errorf("case %d: the first seat has %v, %v", i, got, err)
		}
	}
}

func TestASwap2Match(t *testing.T) {
	m := newMatch(t, "level3", "level1")
	m.useSwap2 = true
	tally, err := m.play(2)
	if share, _ := tally.Share(); err != nil || share != 1 || m.seats[0].choices[ai.Offer] == 0 || m.seats[1].choices[ai.Offer] == 0 {
		t.Errorf("%v, %v", tally, err)
	}
}
