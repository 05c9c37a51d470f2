package ladder_test

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	gomokuai "chuhe/internal/ai/gomoku"
	"chuhe/internal/coach/mate"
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

// series plays unaided games of xiangqi as Black, each written as a letter and a level: "W1 D2 L2".
func series(r ladder.Results, games string) ladder.Results {
	for word := range strings.FieldsSeq(games) {
		level, _ := strconv.Atoi(word[1:])
		r, _ = r.With(unaided(r, level, word[0]))
	}
	return r
}

// unaided is the next game of a series.
func unaided(r ladder.Results, level int, letter byte) play.Saved {
	result := map[byte]game.Result{'W': game.SecondWins, 'L': game.FirstWins, 'D': game.Draw}[letter]
	saved := asBlack(strconv.Itoa(r.Total(game.Xiangqi).Games()), level, result)
	saved.Unaided, saved.Plies = true, []play.Ply{{Move: "h2e2"}, {Move: "h9g7"}}
	return saved
}

func TestTheNextOpponent(t *testing.T) {
	for _, c := range []struct {
		games        string
		latest, want int
	}{
		{"", 1, 1},
		{"W4", 4, 5},
		{"W4 D4", 4, 4},
		{"W4 L4 L4", 4, 4},
		{"W4 L4 L4 L4", 4, 3},
		{"W2 W3 W5 W1", 1, 4},
		{"W9 W10 W8", 8, 9},
		{"L1 L1 L1", 1, 1},
		{"W10", 10, 10},
	} {
		if got := series(ladder.Results{}, c.games).Next(game.Xiangqi, c.latest); got != c.want {
			t.Errorf("after %q comes level %d, want %d", c.games, got, c.want)
		}
	}
}

func TestGomokuIsClimbedInOrderOfStrength(t *testing.T) {
	var r ladder.Results
	var climbed []int
	for level := 1; len(climbed) < 15; level = r.Next(game.Gomoku, level) {
		won := asBlack(strconv.Itoa(level), level, game.SecondWins)
		won.Setup.Variant = game.Variant{Kind: game.Gomoku}
		r, _ = r.With(won)
		if climbed = append(climbed, level); ladder.Rung(game.Gomoku, level) != len(climbed) {
			t.Fatalf("level %d is on rung %d, after %v", level, ladder.Rung(game.Gomoku, level), climbed)
		}
	}
	if !slices.Equal(climbed, gomokuai.Ladder()) || r.Seals(game.Gomoku) != 15 || r.Seals(game.Xiangqi) != 0 {
		t.Errorf("climbed %v, for %d seals", climbed, r.Seals(game.Gomoku))
	}
}

func TestOnlyTheFirstWinEarnsASeal(t *testing.T) {
	for games, want := range map[string]bool{"W3": true, "L3 D3 W3": true, "W2 W3": true, "W3 W3": false, "D3": false, "W2 L3": false} {
		if got := series(ladder.Results{}, games).Latest["xiangqi"].Seal; got != want {
			t.Errorf("the last of %q earns a seal: %v", games, got)
		}
	}
}

func TestAGameThatEndsAnotherWayAfterAnUndoHasEarnedNothing(t *testing.T) {
	won := unaided(ladder.Results{}, 3, 'W')
	r, _ := ladder.Results{}.With(won)
	lost, other := won, won
	lost.Outcome.Result, other.ID = game.FirstWins, "other"
	if !r.EarnedBy(won).Seal || r.EarnedBy(lost) != (ladder.Earned{}) || r.EarnedBy(other) != (ladder.Earned{}) {
		t.Errorf("earned %+v, %+v and %+v", r.EarnedBy(won), r.EarnedBy(lost), r.EarnedBy(other))
	}
}

func TestOnlyFairFinishedGamesCountAndOnlyOnce(t *testing.T) {
	before, _ := ladder.Results{}.With(asBlack("first", 2, game.FirstWins))
	handicap, friendly := asBlack("a", 2, game.SecondWins), asBlack("b", 2, game.SecondWins)
	handicap.Setup.Variant = play.Odds{Handicap: play.OneChariot}.Variant()
	friendly.Setup.Seats[game.First] = play.Seat{Kind: play.Human}
	for _, saved := range []play.Saved{handicap, friendly, asBlack("c", 2, game.Undecided), asBlack("first", 2, game.Draw)} {
		if _, counted := before.With(saved); counted {
			t.Errorf("game %q was counted", saved.ID)
		}
	}
	after, _ := before.With(asBlack("second", 2, game.Draw))
	if before.At(game.Xiangqi, 2) != (ladder.Tally{Losses: 1, Streak: -1}) || after.At(game.Xiangqi, 2) != (ladder.Tally{Losses: 1, Draws: 1}) {
		t.Errorf("before %+v, after %+v", before, after)
	}
}

func TestAGameCountsOnceThoughOneOfTheOtherKindEndedMeanwhile(t *testing.T) {
	xiangqi, gomoku := asBlack("x", 2, game.FirstWins), asBlack("g", 2, game.FirstWins)
	gomoku.Setup.Variant.Kind = game.Gomoku
	var r ladder.Results
	for _, saved := range []play.Saved{xiangqi, gomoku, xiangqi, gomoku} {
		r, _ = r.With(saved)
	}
	if r.Total(game.Xiangqi).Games() != 1 || r.Total(game.Gomoku).Games() != 1 {
		t.Errorf("got %+v", r.Tallies)
	}
}

func TestAWinAfterTheEndWasTakenBackEarnsTheSealButNoRating(t *testing.T) {
	for _, first := range []byte("LD") {
		saved := unaided(ladder.Results{}, 3, first)
		before, _ := ladder.Results{}.With(saved)
		saved.Outcome.Result = game.SecondWins
		r, _ := before.With(saved)
		if r.At(game.Xiangqi, 3) != (ladder.Tally{Wins: 1, Streak: 1}) || !r.EarnedBy(saved).Seal || !reflect.DeepEqual(r.Ratings, before.Ratings) {
			t.Errorf("after %c and then a win: %+v", first, r)
		}
		if _, counted := r.With(saved); counted {
			t.Errorf("after %c the win counts twice", first)
		}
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

func TestTheWinsOfFormat1AreSeals(t *testing.T) {
	r, _ := ladder.File.Load(store.New(store.Folder("testdata")))
	if !r.Beaten(game.Xiangqi, 1) || r.Seals(game.Xiangqi) != 1 || r.Seals(game.Gomoku) != 0 || r.Next(game.Xiangqi, 1) != 2 {
		t.Errorf("%d seals, and then level %d", r.Seals(game.Xiangqi), r.Next(game.Xiangqi, 1))
	}
}

func TestFormat2OpensWhole(t *testing.T) {
	day := time.Date(2026, time.March, 2, 9, 0, 0, 0, time.UTC)
	want := ladder.Results{
		Tallies: map[game.Kind]map[int]ladder.Tally{game.Xiangqi: {2: {Wins: 1, Losses: 1, Streak: 1}}},
		Ratings: map[game.Kind]ladder.Rating{
			game.Xiangqi: {History: []ladder.Mark{{At: day, Points: 480}, {At: day.Add(time.Hour), Points: 629}}, Best: 629, Games: 2, Placed: true},
			game.Gomoku:  {Games: 1, Placement: ladder.Placement{Beaten: 8, Lost: 16, Played: 1}},
		},
		Mates:   map[mate.Pattern]ladder.Mate{mate.DoubleCannons: {Times: 2, First: day, FEN: quickMateFEN}},
		Counted: "OLD",
		Latest: map[ladder.Table]ladder.Earned{
			"xiangqi": {Game: "LATEST", Result: game.FirstWins, Seal: true, Mate: mate.DoubleCannons, Rated: true, Before: 480, NewBest: true},
		},
	}
	file := ladder.File
	file.Name = "results2.json"
	if got, err := file.Load(store.New(store.Folder("testdata"))); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}
