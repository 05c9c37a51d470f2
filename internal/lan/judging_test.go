package lan_test

import (
	"errors"
	"slices"
	"testing"

	"chuhe/internal/game"
	"chuhe/internal/lan"
	"chuhe/internal/lan/wire"
	"chuhe/internal/play"
	"chuhe/rules"
)

var (
	lenient     = wire.Terms{Variant: game.Variant{Kind: game.Xiangqi, Judging: game.Lenient}}
	loneChariot = wire.Terms{Variant: game.Variant{Kind: game.Xiangqi, Judging: game.Lenient, FEN: "4k4/R8/9/9/9/9/9/9/9/3K5 w"}}
	checksCycle = []string{"a8a9", "e9e8", "a9a8", "e8e9"}
	horsesCycle = []string{"b0c2", "b9c7", "c2b0", "c7b9"}
)

func TestBothEndsMakeTheOffenderVary(t *testing.T) {
	c := newClub(t)
	ann, bo := c.pair(loneChariot)
	c.play(ann, bo, slices.Repeat(checksCycle, 3)...)
	if refusal, ok := errors.AsType[*rules.MoveError](ann.Table().Move("a8a9")); !ok || refusal.Reason != rules.ChecksAgain {
		t.Errorf("Ann's app answers %v", refusal)
	}
	c.play(ann, bo, "a8a7", "e9e8")
}

func TestAHandicapGameAndItsRematchKeepTheJudging(t *testing.T) {
	c, terms := newClub(t), lenient
	terms.Handicap = play.OneChariot
	ann, bo := c.pair(terms)
	c.play(ann, bo, slices.Repeat(horsesCycle, 3)...)
	c.awaitEnd(game.Draw, "repetition", ann, bo)
	first := ann.Table()
	ann.link().Offer(play.RematchOffer)
	bo.link().Offer(play.RematchOffer)
	c.await("the rematch", func() bool { return ann.Table() != first })
	if got := ann.Table().Game().Setup().Variant; got.Judging != game.Lenient || got.FEN == "" || len(ann.notices) > 0 {
		t.Errorf("the rematch is %+v, and Ann is told %v", got, ann.notices)
	}
}

func TestAnAppOfTheFirstReleaseIsJudgedStrictly(t *testing.T) {
	c, terms := newClub(t), lenient
	terms.Clock = strict.Clock.Plain()
	ann, old := c.enter("Ann"), c.enterReleased()
	ann.Challenge("Old", terms)
	ann.awaitNotice(wire.StrictJudging)
	old.Await(wire.Challenges)
	old.SendRaw([]byte(releasedReply))
	ann.awaitOnline()
	if got := ann.Table().Game().Setup().Variant; got != xiangqi.Variant {
		t.Errorf("the game is %+v", got)
	}
}

func TestAChallengerLearnsThatARoomOfTheFirstReleaseHasDroppedTheJudging(t *testing.T) {
	for clock, want := range map[play.TimeControl]wire.Reason{strict.Clock.Plain(): wire.StrictJudging, strict.Clock: wire.PlainTerms} {
		ann := joinMock(t, recite(greeting, `{"type":"welcome","player":"Ann"}`, releasedEcho))
		ann.Challenge("Bo", wire.Terms{Variant: lenient.Variant, Clock: clock})
		ann.awaitState(lan.Connected, "")
		ann.awaitNotice(want)
	}
}

func TestAnAppOfTheFirstReleaseWatchesForAsLongAsItsRefereeAgrees(t *testing.T) {
	c := newClub(t)
	ann, bo := c.pair(loneChariot)
	old, cy := c.enterReleased(), c.enter("Cy")
	cy.Watch(ann.Table().Game().ID())
	watch := []byte(`{"type":"watch","game":"` + ann.Table().Game().ID() + `"}`)
	old.SendRaw(watch)
	old.Await(wire.State)
	moves := slices.Repeat(checksCycle, 2)
	for i, move := range moves[:len(moves)-1] {
		c.play(ann, bo, move)
		if got := old.Await(wire.State).Game.Step; got != i+1 {
			t.Fatalf("it is told of step %d after %s", got, move)
		}
	}
	c.play(ann, bo, moves[len(moves)-1])
	for range 2 { // it is sent back to the lobby, and again if it returns
		if got := old.Await(wire.Notice); got.Reason != wire.HostIsNewer || got.About != wire.Watch {
			t.Errorf("it is told %+v", got)
		}
		old.Await(wire.Lobby)
		old.SendRaw(watch)
	}
	c.await("the new app to follow", func() bool { return cy.Table() != nil && cy.Table().Game().Len() == len(moves) })
}
