package lan_test

import (
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/lan"
	"chuhe/internal/lan/room"
	"chuhe/internal/lan/wire"
	"chuhe/internal/play"
)

func TestANicknameIsTakenWhateverItsCaseOrWidth(t *testing.T) {
	c := newClub(t)
	ann := c.enter("Ann")
	for _, name := range []string{"ann", "ＡＮＮ", " A\u200bnn "} {
		c.device(name).start().awaitState(lan.Closed, wire.NicknameTaken)
	}
	ann.Close()
	c.await("Ann to leave", func() bool { return len(c.host.Visitors()) == 0 })
	c.enter("ann")
}

func TestAPasscodeKeepsStrangersOut(t *testing.T) {
	c := newClub(t)
	c.config.Passcode = "1234"
	c.open()
	try := func(passcode string, state lan.State, cause wire.Reason) {
		t.Helper()
		p := c.device("Guest" + passcode)
		p.config.Passcode = passcode
		p.start().awaitState(state, cause)
	}
	try("", lan.Closed, wire.PasscodeNeeded)
	try(" １２３４", lan.Connected, "")
	for range 5 {
		try("4321", lan.Closed, wire.PasscodeWrong)
	}
	try("1234", lan.Closed, wire.TooManyTries)
}

func TestTheLobbyShowsWhoIsBusyAndTheyCannotBeChallenged(t *testing.T) {
	c := newClub(t)
	cy := c.enter("Cy")
	c.pair(xiangqi)
	cy.awaitStatus("Ann", wire.Playing)
	cy.awaitStatus("Cy", wire.Free)
	for name, want := range map[string]wire.Reason{"Ann": wire.PlayerBusy, "Cy": wire.NoSuchPlayer, "Di": wire.NoSuchPlayer} {
		cy.Challenge(name, xiangqi)
		cy.awaitNotice(want)
	}
}

func TestAChallengeEndsWithoutAGame(t *testing.T) {
	for want, end := range map[wire.Reason]func(c *club, bo *player){
		wire.ChallengeDeclined: func(_ *club, bo *player) { bo.Reply(bo.Challenges()[0], false) },
		wire.ChallengeExpired:  func(c *club, _ *player) { c.clock.Advance(room.ChallengeLife) },
		wire.NoSuchPlayer:      func(_ *club, bo *player) { bo.Close() },
		wire.PlayerBusy: func(c *club, bo *player) {
			c.enter("Cy").Challenge("Bo", xiangqi)
			bo.awaitChallenges(2)
			bo.Reply(bo.Challenges()[1], true)
		},
	} {
		t.Run(string(want), func(t *testing.T) {
			c := newClub(t)
			ann, bo := c.enter("Ann"), c.enter("Bo")
			ann.Challenge("bo", xiangqi)
			bo.awaitChallenges(1)
			end(c, bo)
			ann.awaitNotice(want)
			if len(ann.Challenges()) > 0 || ann.Table() != nil {
				t.Errorf("Ann still has the challenges %v, or a game", ann.Challenges())
			}
		})
	}
}

func TestADeclinedChallengerMustWait(t *testing.T) {
	c := newClub(t)
	ann, bo := c.enter("Ann"), c.enter("Bo")
	ann.Challenge("Bo", xiangqi)
	bo.awaitChallenges(1)
	bo.Reply(bo.Challenges()[0], false)
	ann.awaitNotice(wire.ChallengeDeclined)
	ann.Challenge("Bo", xiangqi)
	ann.awaitNotice(wire.TooSoon)
	c.clock.Advance(10 * time.Second)
	ann.Challenge("Bo", xiangqi)
	ann.awaitChallenges(1)
	ann.Withdraw()
	ann.awaitChallenges(0)
}

func TestTermsThatHaveChangedAreNotAccepted(t *testing.T) {
	c := newClub(t)
	ann, bo := c.enter("Ann"), c.enter("Bo")
	ann.Challenge("Bo", xiangqi)
	bo.awaitChallenges(1)
	seen := bo.Challenges()[0]
	ann.Challenge("Bo", blitz)
	c.await("the new terms", func() bool { return len(bo.Challenges()) == 1 && bo.Challenges()[0].Terms == blitz })
	bo.Reply(seen, true)
	bo.awaitNotice(wire.NoSuchChallenge)
}

func TestChallengesThatCrossMakeOneGame(t *testing.T) {
	c := newClub(t)
	ann, bo := c.enter("Ann"), c.enter("Bo")
	ann.Challenge("Bo", xiangqi)
	bo.Challenge("Ann", xiangqi)
	ann.awaitOnline()
	bo.awaitOnline()
	if ann.Table().Game().ID() != bo.Table().Game().ID() || ann.Table().Actor() == bo.Table().Actor() {
		t.Error("they do not face each other in one game")
	}
	cy := c.enter("Cy")
	cy.awaitStatus("Ann", wire.Playing)
	if len(cy.Games()) != 1 || len(ann.Challenges())+len(bo.Challenges()) > 0 {
		t.Errorf("games %v, challenges %v and %v", cy.Games(), ann.Challenges(), bo.Challenges())
	}
}

func TestTheGameFollowsTheTerms(t *testing.T) {
	terms := blitz
	terms.Side, terms.Handicap, terms.TakesHandicap = game.Second, play.TwoHorses, true
	ann, _ := newClub(t).pair(terms)
	odds := play.Odds{Handicap: play.TwoHorses, Giver: game.First}
	want := play.Setup{
		Variant: odds.Variant(), Clock: blitz.Clock, Odds: odds,
		Seats: [2]play.Seat{{Kind: play.Remote, Name: "Bo"}, {Kind: play.Human, Name: "Ann"}},
	}
	if got := ann.Table().Game().Setup(); got != want {
		t.Errorf("the setup is %+v, want %+v", got, want)
	}
}

func TestAnyoneMayWatch(t *testing.T) {
	c := newClub(t)
	ann, bo := c.pair(xiangqi)
	c.play(ann, bo, "h2e2")
	cy, di := c.enter("Cy"), c.enter("Di")
	cy.awaitStatus("Ann", wire.Playing)
	cy.Watch(cy.Games()[0].ID)
	c.awaitMoves("h2e2", cy)
	di.awaitStatus("Cy", wire.Watching)
	if cy.Table().Move("h9g7") == nil || cy.Table().CanUndo() {
		t.Error("a spectator can play")
	}

	cy.network.Cut()
	c.play(ann, bo, "h9g7")
	cy.network.Mend()
	c.awaitMoves("h2e2 h9g7", cy)

	bo.Table().Resign()
	c.awaitEnd(game.FirstWins, game.Resignation, ann, bo, cy)
	c.rematch(ann, bo)
	c.awaitMoves("", cy)
	cy.LeaveGame()
	di.awaitStatus("Cy", wire.Free)
	cy.Watch("none")
	cy.awaitNotice(wire.NoSuchGame)
}

func TestClosingTheRoomEndsTheLobbyButNotAGame(t *testing.T) {
	c := newClub(t)
	ann, bo := c.pair(xiangqi)
	cy := c.enter("Cy")
	c.play(ann, bo, "h2e2")
	c.host.Close()
	cy.awaitState(lan.Closed, wire.RoomClosed)
	ann.awaitState(lan.Reconnecting, wire.RoomClosed)
	if ann.Table().Game().Running() {
		t.Error("Ann sees a clock run that the host has stopped")
	}
	c.open()
	c.awaitMoves("h2e2", ann)
}
