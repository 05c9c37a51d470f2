package lan_test

import (
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/lan"
	"chuhe/internal/lan/lantest"
	"chuhe/internal/lan/wire"
	"chuhe/internal/play"
)

var strict = wire.Terms{Variant: xiangqi.Variant, Clock: play.TimeControl{
	Base: time.Minute, Increment: 2 * time.Second, MoveLimit: 45 * time.Second, Byoyomi: 10 * time.Second, Periods: 2,
}}

// These are messages as release 8d271d6 writes them. They never change.
const (
	releasedJoin  = `{"type":"join","version":1,"nickname":"Old","token":"at-least-22-characters"}`
	releasedTerms = `{"variant":{"kind":"xiangqi"},"side":0,"clock":{"base_ns":60000000000,"increment_ns":2000000000}}`
	releasedReply = `{"type":"reply","player":"Ann","terms":` + releasedTerms + `,"accept":true}`
	// releasedEcho is what its room makes of a challenge on the strict terms.
	releasedEcho = `{"type":"challenges","challenges":[{"from":"Ann","to":"Bo","terms":` + releasedTerms + `}]}`
)

func (c *club) enterReleased() *lantest.Peer {
	old := lantest.Dial(c.t, c.host.LocalAddress())
	old.SendRaw([]byte(releasedJoin))
	old.Await(wire.Welcome)
	return old
}

func (c *club) pass(seconds int) {
	for range seconds {
		c.clock.Advance(time.Second)
	}
}

func TestTheHostKeepsAMoveLimitAndByoyomiThroughAKill(t *testing.T) {
	c := newClub(t)
	ann, bo := c.pair(strict)
	c.pass(40)
	c.play(ann, bo, "h2e2", "h9g7")
	c.pass(35) // the 22 s that were left, a whole period, and a part of the last
	c.play(ann, bo, "h0g2")
	c.killHost()
	c.await("the fault", func() bool { return !ann.link().Online() && !bo.link().Online() })
	c.open()
	for _, p := range []*player{ann, bo} {
		p.network.Mend()
	}
	ann.awaitPresence(game.Second, play.Present)
	bo.awaitPresence(game.First, play.Present)
	if d := bo.Table().Game().Dial(game.First, c.clock.Now()); !d.InByoyomi() || d.Periods != 1 {
		t.Errorf("Bo sees Ann's clock as %+v", d)
	}
	c.pass(45)
	c.awaitEnd(game.FirstWins, game.Timeout, ann, bo)
}

func TestAnAppOfTheFirstReleasePlaysOnTheTermsThatItKnows(t *testing.T) {
	c := newClub(t)
	ann, old := c.enter("Ann"), c.enterReleased()
	ann.Challenge("Old", strict)
	ann.awaitNotice(wire.PlainClock)
	old.Await(wire.Challenges)
	old.SendRaw([]byte(releasedReply))
	ann.awaitOnline()
	ann.move("h2e2")
	c.awaitMoves("h2e2", ann)
	c.pass(50) // over the move limit that Ann asked for
	old.SendRaw([]byte(`{"type":"move","game":"` + ann.Table().Game().ID() + `","step":1,"move":"h9g7"}`))
	c.awaitMoves("h2e2 h9g7", ann)
}

func TestAnAppOfTheFirstReleaseWatchesWithoutAClockThatItWouldMisread(t *testing.T) {
	for terms, want := range map[wire.Terms]play.TimeControl{strict: {}, blitz: blitz.Clock} {
		c := newClub(t)
		ann, _ := c.pair(terms)
		old := c.enterReleased()
		old.SendRaw([]byte(`{"type":"watch","game":"` + ann.Table().Game().ID() + `"}`))
		if got := old.Await(wire.State).Game.Setup.Clock; got != want || ann.Table().Game().Setup().Clock != terms.Clock || len(ann.notices) > 0 {
			t.Errorf("the watcher is told of %+v, and Ann of %v", got, ann.notices)
		}
	}
}

func TestAChallengerLearnsThatARoomOfTheFirstReleaseHasDroppedTheMoveClocks(t *testing.T) {
	ann := joinMock(t, recite(greeting, `{"type":"welcome","player":"Ann"}`, releasedEcho))
	ann.Challenge("Bo", strict)
	ann.awaitState(lan.Connected, "")
	ann.awaitNotice(wire.PlainClock)
}
