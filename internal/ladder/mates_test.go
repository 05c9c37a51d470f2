package ladder_test

import (
	"strings"
	"testing"
	"time"

	"chuhe/internal/coach/mate"
	"chuhe/internal/game"
	"chuhe/internal/ladder"
	"chuhe/internal/play"
)

const quickMateFEN = "rnbakabnr/9/7c1/2p1C1p1p/p8/4C4/P1P1c1P1P/9/9/RNBAKABNR b - - 2 4"

var human, computer, remote = play.Seat{Kind: play.Human}, play.Seat{Kind: play.Computer, Level: 1}, play.Seat{Kind: play.Remote}

// quickMate is a game that Red wins with double cannons.
func quickMate(id string, red, black play.Seat) play.Saved {
	saved := play.Saved{
		ID: id, Started: time.Unix(int64(len(id)), 0), Outcome: game.Outcome{Result: game.FirstWins},
		Setup: play.Setup{Variant: game.Variant{Kind: game.Xiangqi}, Seats: [2]play.Seat{red, black}},
	}
	for move := range strings.FieldsSeq("b2e2 b7e7 h2h4 e7e3 e2e6 a6a5 h4e4") {
		saved.Plies = append(saved.Plies, play.Ply{Move: game.Move(move)})
	}
	return saved
}

func TestANamedMateIsEarnedOnceAndThenCounted(t *testing.T) {
	game1 := quickMate("a", human, computer)
	first, _ := ladder.Results{}.With(game1)
	second, _ := first.With(quickMate("bb", human, computer))
	if first.Latest["xiangqi"].Mate != mate.DoubleCannons || second.Latest["xiangqi"].Mate != mate.NoPattern || first.Mates[mate.DoubleCannons].Times != 1 {
		t.Errorf("earned %+v, and then %+v", first.Latest["xiangqi"], second.Latest["xiangqi"])
	}
	if got := second.Mates[mate.DoubleCannons]; got != (ladder.Mate{Times: 2, First: game1.Started, FEN: quickMateFEN}) {
		t.Errorf("the collection has %+v", got)
	}
}

func TestWhichGamesEarnAMate(t *testing.T) {
	handicap, continued := quickMate("a", human, computer), quickMate("a", human, computer)
	handicap.Setup.Odds = play.Odds{Handicap: play.OneChariot, Giver: game.Second}
	handicap.Setup.Variant, continued.Setup.Continued = handicap.Setup.Odds.Variant(), true
	setUp := handicap
	setUp.Setup.Odds = play.Odds{}
	for name, c := range map[string]struct {
		saved play.Saved
		want  int
	}{
		"with a handicap": {handicap, 1}, "nearby": {quickMate("a", human, remote), 1},
		"lost": {quickMate("a", computer, human), 0}, "of two players": {quickMate("a", human, human), 0},
		"watched": {quickMate("a", remote, remote), 0}, "from a record": {continued, 0}, "from a position": {setUp, 0},
	} {
		if r, _ := (ladder.Results{}).With(c.saved); len(r.Mates) != c.want {
			t.Errorf("a game %s gives %v", name, r.Mates)
		}
	}
}

func TestAGameNearbyDoesNotLetTheLatestLocalOneCountAgain(t *testing.T) {
	local := quickMate("local", human, computer)
	r, _ := ladder.Results{}.With(local)
	r, _ = r.With(quickMate("nearby", human, remote))
	if first, _ := (ladder.Results{}).With(quickMate("nearby", human, remote)); first.Latest["nearby"].Mate != mate.DoubleCannons {
		t.Errorf("a first mate nearby earns %+v", first.Latest)
	}
	if _, counted := r.With(local); counted || !r.EarnedBy(local).Seal {
		t.Errorf("got %+v", r)
	}
}
