package banter_test

import (
	"maps"
	"strings"
	"testing"
	"time"

	"chuhe/internal/banter"
	"chuhe/internal/game"
	"chuhe/internal/play"
)

// remarks returns what a side says during a game, by the number of moves that have been made.
func remarks(t *testing.T, variant game.Variant, moves string, speaker game.Side) map[int]banter.Occasion {
	t.Helper()
	g, err := play.NewGame(play.Setup{Variant: variant, Seats: [2]play.Seat{{Kind: play.Human}, {Kind: play.Human}}}, time.Time{})
	said := map[int]banter.Occasion{}
	for _, move := range append([]string{""}, strings.Fields(moves)...) {
		if move != "" {
			err = g.Play(game.Move(move), time.Time{})
		}
		if err != nil {
			t.Fatal(move, err)
		}
		if occasion := banter.At(g, speaker); occasion != banter.Silence {
			said[g.Len()] = occasion
		}
	}
	return said
}

func TestWhatIsWorthARemark(t *testing.T) {
	const quiet, mate = "a3a4 a6a5 i3i4 i6i5 ", "b2e2 b7e7 h2h4 e7e3 e2e6 a6a5 h4e4"
	for name, c := range map[string]struct {
		moves   string
		speaker game.Side
		want    map[int]banter.Occasion
	}{
		"a free cannon":            {quiet + "h2h6 c6c5 h6h5 g6g5 b2b6 a9a6 h5h4 a6b6", game.Second, map[int]banter.Occasion{12: banter.Gain}},
		"a lost cannon":            {quiet + "h2h6 c6c5 h6h5 g6g5 b2b6 a9a6 h5h4 a6b6 c3c4", game.First, map[int]banter.Occasion{13: banter.Setback}},
		"a trade, to its beginner": {quiet + "c3c4 g6g5 h2h9 i9h9 g3g4", game.First, map[int]banter.Occasion{}},
		"a trade, to the other":    {quiet + "c3c4 g6g5 h2h9 i9h9", game.Second, map[int]banter.Occasion{}},
		"a check":                  {quiet + "h2e2 b7e7 e2e6", game.First, map[int]banter.Occasion{7: banter.Check}},
		"a check after a greeting": {"h2e2 b7e7 e2e6", game.First, map[int]banter.Occasion{}},
		"a win":                    {mate, game.First, map[int]banter.Occasion{7: banter.Win}},
		"a loss":                   {mate, game.Second, map[int]banter.Occasion{7: banter.Loss}},
	} {
		c.want[0] = banter.Greeting
		if got := remarks(t, game.Variant{Kind: game.Xiangqi}, c.moves, c.speaker); !maps.Equal(got, c.want) {
			t.Errorf("%s brings %v, want %v", name, got, c.want)
		}
	}
}

func TestNoRemarkIsMadeTwice(t *testing.T) {
	const checks = "a0a1 e9e8 a1a2 e8e9 a2a3 e9e8 a3a8 e8e7 a8a1 e7e8 a1a2 e8e9 a2a3 e9e8 a3a8"
	got := remarks(t, game.Variant{Kind: game.Xiangqi, FEN: "4k4/9/9/9/9/9/9/9/9/R2K5 w"}, checks, game.First)
	if !maps.Equal(got, map[int]banter.Occasion{0: banter.Greeting, 7: banter.Check}) {
		t.Errorf("got %v", got)
	}
}

func TestGomokuIsPlayedInSilence(t *testing.T) {
	if got := remarks(t, game.Variant{Kind: game.Gomoku, Size: 15, Rule: "freestyle"}, "h8 a1 i8 a3 j8 a5 k8 a7 l8", game.First); len(got) > 0 {
		t.Errorf("got %v", got)
	}
}
