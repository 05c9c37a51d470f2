package play_test

import (
	"slices"
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/play"
)

func TestOnlyTheOpponentsOfferIsAnswered(t *testing.T) {
	own := offering("", play.DrawOffer)
	own.Offerer = game.First
	l := join(t, offering("", play.NoOffer))
	l.Link().Answer(true)
	l.follow(own)
	l.Link().Answer(true)
	l.follow(offering("", play.DrawOffer))
	l.Link().Answer(false)
	if !slices.Equal(l.host, fakeHost{"answer draw false"}) {
		t.Errorf("the host heard %q", l.host)
	}
}

func TestAGameIsClaimedOnlyFromSomeoneAwayTooLong(t *testing.T) {
	r := report("")
	l := join(t, r)
	l.Link().Claim()
	r.Presence[game.Second], r.ClaimIn = play.Away, time.Second
	l.follow(r)
	l.Link().Claim()
	if len(l.host) > 0 {
		t.Errorf("too early, the host heard %q", l.host)
	}
	r.ClaimIn = 0
	l.follow(r)
	l.Link().Claim()
	if !slices.Equal(l.host, fakeHost{"claim"}) {
		t.Errorf("the host heard %q", l.host)
	}
}

func TestOnlyTheHostRunsALinkedClock(t *testing.T) {
	l := join(t, report(""))
	stopped := report("")
	stopped.Running, stopped.Thought = false, 7*time.Second
	l.follow(stopped)
	l.Resume()
	if used := l.Game().Used(game.First, time.Time{}); l.Game().Running() || used != stopped.Thought {
		t.Errorf("the clock shows %v, and runs: %v", used, l.Game().Running())
	}
}

func TestWhatCanBeOffered(t *testing.T) {
	away := report("h2e2")
	away.Presence[game.Second] = play.Away
	for name, c := range map[string]struct {
		report play.Report
		want   fakeHost
	}{
		"before a move":        {report(""), fakeHost{"offer draw"}},
		"after one":            {report("h2e2"), fakeHost{"offer take_back", "offer draw"}},
		"after the end":        {ending("", game.FirstWins, game.Resignation), fakeHost{"offer rematch"}},
		"during another offer": {offering("h2e2", play.DrawOffer), nil},
		"to someone away":      {away, nil},
	} {
		l := join(t, c.report)
		l.Undo()
		l.OfferDraw()
		l.Link().Offer(play.RematchOffer)
		if !slices.Equal(l.host, c.want) {
			t.Errorf("%s: the host heard %q", name, l.host)
		}
	}
}
