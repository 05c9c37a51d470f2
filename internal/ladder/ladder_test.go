package ladder_test

import (
	"reflect"
	"strconv"
	"testing"

	"chuhe/internal/game"
	"chuhe/internal/ladder"
	"chuhe/internal/play"
	"chuhe/internal/store"
)

// asBlack is a game that the player had as Black against a level.
func asBlack(id string, level int, result game.Result) play.Saved {
	return play.Saved{ID: id, Outcome: game.Outcome{Result: result}, Setup: play.Setup{
		Variant: game.Variant{Kind: game.Xiangqi},
		Seats:   [2]play.Seat{{Kind: play.Computer, Level: level}, {Kind: play.Human}},
	}}
}

func TestStreaksSuggestALevel(t *testing.T) {
	results := map[rune]game.Result{'W': game.SecondWins, 'L': game.FirstWins, 'D': game.Draw}
	for _, c := range []struct {
		games       string
		level, want int
	}{
		{"WW", 4, 4}, {"LWWW", 4, 5}, {"WWDW", 4, 4}, {"WWWL", 4, 4}, {"WLLL", 4, 3}, {"LLL", 1, 1}, {"WWW", 10, 10},
	} {
		var r ladder.Results
		for i, letter := range c.games {
			r, _ = r.With(asBlack(strconv.Itoa(i), c.level, results[letter]))
		}
		if got := r.Suggest(game.Xiangqi, c.level, 10); got != c.want || r.At(game.Xiangqi, c.level).Games() != len(c.games) {
			t.Errorf("%s at level %d suggests %d, want %d; tally %+v", c.games, c.level, got, c.want, r.At(game.Xiangqi, c.level))
		}
	}
}

func TestOnlyFairFinishedGamesCountAndOnlyOnce(t *testing.T) {
	before, _ := ladder.Results{}.With(asBlack("first", 2, game.FirstWins))
	handicap, friendly := asBlack("a", 2, game.SecondWins), asBlack("b", 2, game.SecondWins)
	handicap.Setup.Variant = play.Odds{Handicap: play.OneChariot}.Variant()
	friendly.Setup.Seats[game.First] = play.Seat{Kind: play.Human}
	for _, saved := range []play.Saved{handicap, friendly, asBlack("c", 2, game.Undecided), asBlack("first", 2, game.SecondWins)} {
		if _, counted := before.With(saved); counted {
			t.Errorf("game %q was counted", saved.ID)
		}
	}
	after, _ := before.With(asBlack("second", 2, game.Draw))
	if before.At(game.Xiangqi, 2) != (ladder.Tally{Losses: 1, Streak: -1}) || after.At(game.Xiangqi, 2) != (ladder.Tally{Losses: 1, Draws: 1}) {
		t.Errorf("before %+v, after %+v", before, after)
	}
}

func TestFormat1OpensWhole(t *testing.T) {
	want := ladder.Results{Counted: "K3T7XWQ2MZ5HDBN6RYVJ4CLPAE", Tallies: map[game.Kind]map[int]ladder.Tally{
		game.Xiangqi: {1: {Wins: 5, Losses: 1, Streak: 4}, 10: {Draws: 2, Losses: 7}},
		game.Gomoku:  {2: {Draws: 1, Losses: 3, Streak: -3}},
	}}
	if got, err := ladder.File.Load(store.New(store.Folder("testdata"))); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}
