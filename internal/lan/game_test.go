package lan_test

import (
	"errors"
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/lan/wire"
	"chuhe/internal/play"
	"chuhe/rules"
)

func (c *club) rematch(asker, other *player) {
	c.t.Helper()
	finished := asker.Table().Game().ID()
	asker.link().Offer(play.RematchOffer)
	other.awaitOffer(play.RematchOffer)
	other.link().Answer(true)
	c.await("the rematch", func() bool { return asker.Table().Game().ID() != finished && other.Table().Game().ID() != finished })
}

func TestAWholeGameAndItsRematch(t *testing.T) {
	c := newClub(t)
	ann, bo := c.pair(xiangqi)
	if ann.Table().CanHint() {
		t.Error("hints are on offer")
	}
	if _, ok := errors.AsType[*rules.MoveError](ann.Table().Move("a0a5")); !ok {
		t.Error("an illegal move lacks the rules' own reason")
	}
	c.play(ann, bo, quickMate...)
	c.awaitEnd(game.FirstWins, "checkmate", ann, bo)

	c.rematch(bo, ann)
	if bo.Table().Actor() != game.First {
		t.Fatal("the colours were not swapped")
	}
	c.play(ann, bo, "h2e2")
	bo.Table().Resign()
	c.awaitEnd(game.SecondWins, game.Resignation, ann, bo)

	bo.LeaveGame()
	ann.awaitPresence(game.First, play.Gone)
	if ann.link().CanOffer(play.RematchOffer) {
		t.Error("a rematch can be offered to a player who has left")
	}
	ann.LeaveGame()
	bo.awaitStatus("Ann", wire.Free)
	c.await("the host to drop its files", func() bool {
		files, _ := c.disk.List("room/games")
		return len(files) == 0
	})
}

func TestGomokuIsPlayedTheSameWay(t *testing.T) {
	c := newClub(t)
	ann, bo := c.pair(wire.Terms{Variant: game.Variant{Kind: game.Gomoku, Size: 15, Rule: "renju"}})
	c.play(ann, bo, "h8", "a1", "i8", "a2", "j8", "a3", "k8", "a4", "l8")
	if got := bo.saved.Outcome; got.Result != game.FirstWins || got != ann.saved.Outcome {
		t.Errorf("the outcomes are %v and %v", ann.saved.Outcome, got)
	}
}

func TestATakeBackNeedsConsent(t *testing.T) {
	c := newClub(t)
	ann, bo := c.pair(xiangqi)
	c.play(ann, bo, "h2e2")
	if bo.Table().CanUndo() {
		t.Error("Bo can take back a move before making one")
	}
	ann.Table().Undo()
	bo.awaitOffer(play.TakeBackOffer)
	bo.link().Answer(false)
	ann.awaitNotice(wire.OfferDeclined)
	c.await("the offer to lapse", ann.Table().CanUndo)
	ann.Table().Undo()
	ann.awaitNotice(wire.TooSoon)

	c.play(ann, bo, "h9g7", "h0g2", "i9h9")
	ann.Table().Undo()
	bo.awaitOffer(play.TakeBackOffer)
	bo.link().Answer(true)
	c.awaitMoves("h2e2 h9g7", ann, bo)
	c.play(ann, bo, "b0c2")
}

func TestASecondOfferOnTheWayDoesNotUndoTheFirst(t *testing.T) {
	c := newClub(t)
	ann, bo := c.pair(xiangqi)
	c.play(ann, bo, "h2e2")
	ann.Table().Undo()
	ann.Table().OfferDraw()
	ann.awaitNotice(wire.CannotOffer)
	bo.awaitOffer(play.TakeBackOffer)
	bo.link().Answer(true)
	c.awaitMoves("", ann, bo)
}

func TestADrawNeedsConsent(t *testing.T) {
	c := newClub(t)
	ann, bo := c.pair(xiangqi)
	ann.Table().OfferDraw()
	c.play(ann, bo, "h2e2")
	bo.awaitOffer(play.DrawOffer)
	c.play(ann, bo, "h9g7")
	if offer, _ := ann.link().Pending(); offer != play.NoOffer {
		t.Fatalf("the offer %q outlived the opponent's move", offer)
	}
	bo.Table().OfferDraw()
	ann.awaitOffer(play.DrawOffer)
	ann.link().Answer(true)
	c.awaitEnd(game.Draw, game.Agreement, ann, bo)
}

func TestOffersThatCrossAgree(t *testing.T) {
	c := newClub(t)
	ann, bo := c.pair(xiangqi)
	ann.Table().OfferDraw()
	bo.Table().OfferDraw()
	c.awaitEnd(game.Draw, game.Agreement, ann, bo)
}

func TestTheHostKeepsTheClocks(t *testing.T) {
	c := newClub(t)
	ann, bo := c.pair(blitz)
	c.clock.Advance(30 * time.Second)
	c.play(ann, bo, "h2e2")
	c.clock.Advance(time.Minute)
	for _, p := range []*player{ann, bo} {
		g, now := p.Table().Game(), c.clock.Now()
		if red, black := g.Left(game.First, now), g.Left(game.Second, now); red != 272*time.Second || black != 4*time.Minute {
			t.Errorf("%s sees %v and %v", p.Nickname(), red, black)
		}
	}
	c.clock.Advance(4 * time.Minute)
	c.awaitEnd(game.FirstWins, game.Timeout, ann, bo)
}
