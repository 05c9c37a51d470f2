package ladder_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"chuhe/internal/game"
	"chuhe/internal/ladder"
)

func history(r ladder.Results) (points []int) {
	for _, mark := range r.Ratings[game.Xiangqi].History {
		points = append(points, mark.Points)
	}
	return points
}

func TestTheRatingFollowsElo(t *testing.T) {
	for games, want := range map[string][]int{
		"W2":       {720},
		"D2":       {600},
		"L2 W2":    {480, 629},
		"W2 L3 W5": {720, 661, 867},
		"L1 L1 L1": {180, 105, 100},
	} {
		if got := history(series(ladder.Results{}, games)); !slices.Equal(got, want) {
			t.Errorf("%q gives %v, want %v", games, got, want)
		}
	}
}

func TestANewBestBeatsAnEarlierRating(t *testing.T) {
	for games, want := range map[string]bool{"W2": false, "W2 W2": true, "W2 L2": false, "W2 L2 W1": false, "W2 L2 W4": true} {
		r := series(ladder.Results{}, games)
		if r.Latest["xiangqi"].NewBest != want || r.Ratings[game.Xiangqi].Best != slices.Max(history(r)) {
			t.Errorf("%q gives %v, and earns %+v", games, history(r), r.Latest["xiangqi"])
		}
	}
}

func TestAnAidedOrUnplayedGameIsCountedButNotRated(t *testing.T) {
	aided, unplayed := unaided(ladder.Results{}, 2, 'W'), unaided(ladder.Results{}, 2, 'L')
	aided.Unaided, unplayed.Plies = false, unplayed.Plies[:1]
	if r, _ := (ladder.Results{}).With(aided); r.Latest["xiangqi"].Rated || history(r) != nil || !r.Latest["xiangqi"].Seal {
		t.Errorf("a win with a hint gives %+v", r)
	}
	if r, _ := (ladder.Results{}).With(unplayed); r.Latest["xiangqi"].Rated || history(r) != nil {
		t.Errorf("a game that the player never moved in gives %+v", r)
	}
}

func TestTheRatingFindsAPlayersStrength(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, strength := range []int{450, 1300, 2500} {
		var r ladder.Results
		for level := 1; len(history(r)) < 100; level = r.Next(game.Xiangqi, level) {
			letter := byte('L')
			if random.Float64() < 1/(1+math.Pow(10, float64(ladder.Strength(game.Xiangqi, level)-strength)/400)) {
				letter = 'W'
			}
			r, _ = r.With(unaided(r, level, letter))
		}
		if got := r.Ratings[game.Xiangqi].Points(); got < strength-200 || got > strength+200 {
			t.Errorf("a player of %d is rated %d", strength, got)
		}
	}
}

func TestTheHistoryKeepsTheLatestRatingsAndIsNeverChangedInPlace(t *testing.T) {
	full := series(ladder.Results{}, strings.Repeat("W2 L2 ", 260))
	before := history(full)
	won, lost := series(full, "W2"), series(full, "L2")
	if len(before) != 500 || !slices.Equal(history(full), before) || !slices.Equal(history(won)[:499], before[1:]) {
		t.Errorf("the history has %d marks, and then %d", len(before), len(history(won)))
	}
	if history(won)[499] <= before[499] || history(lost)[499] >= before[499] {
		t.Errorf("from %d a win gives %d, and a loss %d", before[499], history(won)[499], history(lost)[499])
	}
}

func TestAPlacementMatch(t *testing.T) {
	for _, c := range []struct {
		results      string
		opponents    []int
		rating, next int
	}{
		{"WWW", []int{5, 8, 9}, 3000, 10},
		{"WLW", []int{5, 8, 6}, 2100, 7},
		{"LWL", []int{5, 2, 3}, 750, 3},
		{"LLL", []int{5, 2, 1}, 150, 1},
		{"WD", []int{5, 8}, 2400, 8},
	} {
		r, level := ladder.Results{}.Placing(game.Xiangqi), 1
		var met []int
		for _, letter := range []byte(c.results) {
			if history(r) != nil {
				t.Errorf("%s: rated %v before the match was over", c.results, history(r))
			}
			level = r.Next(game.Xiangqi, level)
			r, _ = r.With(unaided(r, level, letter))
			met = append(met, level)
		}
		if !slices.Equal(met, c.opponents) || !slices.Equal(history(r), []int{c.rating}) || r.Next(game.Xiangqi, level) != c.next {
			t.Errorf("%s: met %v, was rated %v, and goes on to %d", c.results, met, history(r), r.Next(game.Xiangqi, level))
		}
	}
}

func TestWhatInterruptsAPlacementMatch(t *testing.T) {
	r := series(ladder.Results{}.Placing(game.Xiangqi), "W5")
	aided := unaided(r, 8, 'W')
	aided.Unaided = false
	replayed, _ := r.With(aided)
	for name, c := range map[string]struct {
		results ladder.Results
		played  int
	}{
		"a hint":        {replayed, 1},
		"asking again":  {r.Placing(game.Xiangqi), 1},
		"another level": {series(r, "W1"), 0},
		"stopping":      {r.NotPlacing(game.Xiangqi), 0},
	} {
		if got := c.results.Ratings[game.Xiangqi].Placement; got.Played != c.played || got.Underway() != (c.played > 0) {
			t.Errorf("after %s the match is %+v", name, got)
		}
	}
}

func TestAfterThePlacedGameTheLadderGoesOnAsUsual(t *testing.T) {
	r := series(ladder.Results{}.Placing(game.Xiangqi), "W5 L8 W6 W1")
	if got := r.Next(game.Xiangqi, 1); got != 2 {
		t.Errorf("next is level %d", got)
	}
}
