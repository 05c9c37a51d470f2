package lan_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/lan"
	"chuhe/internal/lan/lantest"
	"chuhe/internal/lan/room"
	"chuhe/internal/lan/wire"
	"chuhe/internal/play"
)

func TestAKilledAppComesBackToItsSeatAndNobodyElseCan(t *testing.T) {
	c := newClub(t)
	ann, bo := c.pair(xiangqi)
	c.play(ann, bo, "h2e2", "h9g7")
	bo.Close()
	ann.awaitPresence(game.Second, play.Away)
	c.device("Bo").start().awaitState(lan.Closed, wire.NicknameTaken)
	ann.move("h0g2")

	bo.config.Nickname = "Renamed"
	c.awaitMoves("h2e2 h9g7 h0g2", bo.start(), ann)
	ann.awaitPresence(game.Second, play.Present)
	c.play(ann, bo, "i9h9")
}

func TestAFinishedGameAwaitsOnlyThePlayerWhoLacksItsResult(t *testing.T) {
	c := newClub(t)
	ann, bo := c.pair(xiangqi)
	bo.Close()
	ann.Table().Resign()
	c.awaitEnd(game.SecondWins, game.Resignation, ann)
	ann.Close()

	ann.config.Left, ann.config.Nickname = ann.saved.ID, "Anna"
	ann.start().awaitStatus("Anna", wire.Free)
	c.awaitEnd(game.SecondWins, game.Resignation, bo.start())
}

func TestAMoveThatAKilledHostCouldNotSaveIsPlayedAgain(t *testing.T) {
	c := newClub(t)
	ann, bo := c.pair(xiangqi)
	c.play(ann, bo, "h2e2")
	c.disk.SetFull(true)
	c.play(ann, bo, "h9g7", "h0g2")
	c.killHost()
	c.open()
	ann.network.Mend()
	bo.network.Mend()
	c.awaitMoves("h2e2", ann, bo)
	c.play(ann, bo, "b9c7")
}

func TestALockedScreenIsAnAbsenceUntilItIsUnlocked(t *testing.T) {
	c := newClub(t)
	ann, bo := c.pair(xiangqi)
	bo.Suspend()
	ann.awaitPresence(game.Second, play.Away)
	ann.move("h2e2")
	bo.Resume()
	c.awaitMoves("h2e2", ann, bo)
	ann.awaitPresence(game.Second, play.Present)
}

func TestListeningAfreshKeepsThePlayersAndAdmitsMore(t *testing.T) {
	c := newClub(t)
	ann, bo := c.pair(xiangqi)
	if err := c.host.Relisten(); err != nil {
		t.Fatal(err)
	}
	c.enter("Cy").awaitStatus("Ann", wire.Playing)
	c.play(ann, bo, "h2e2")
}

func TestAMoveIsPlayedOnceWhicheverWayIsLost(t *testing.T) {
	for name, way := range map[string]lantest.Direction{"the move": lantest.ToHost, "its acknowledgement": lantest.ToClient} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t)
			ann, bo := c.pair(xiangqi)
			ann.network.Lose(way)
			ann.move("h2e2")
			if way == lantest.ToClient {
				c.awaitMoves("h2e2", bo)
			}
			if ann.Table().Game().Len() != 0 || ann.Table().HumanToMove() {
				t.Error("a move that is not acknowledged is shown, or can be followed by another")
			}
			ann.network.Cut()
			ann.awaitState(lan.Reconnecting, wire.Unreachable)
			ann.network.Mend()
			c.awaitMoves("h2e2", ann, bo)
			c.play(ann, bo, "h9g7")
			if len(ann.notices) > 0 {
				t.Errorf("Ann was bothered with %v", ann.notices)
			}
		})
	}
}

func TestAClientNoticesALineThatHasGoneDead(t *testing.T) {
	c := newClub(t)
	ann, bo := c.pair(xiangqi)
	ann.Close()
	ann.config.Pace.Ping, ann.config.Pace.Silence, ann.config.Returning = 20*time.Millisecond, 300*time.Millisecond, true
	ann.start().awaitOnline()
	ann.network.Lose(lantest.ToHost | lantest.ToClient)
	ann.awaitState(lan.Reconnecting, wire.Unreachable)
	if err := ann.Table().Move("h2e2"); !errors.Is(err, play.ErrOffline) {
		t.Errorf("a move while offline gives %v", err)
	}
	ann.network.Mend() // the host still holds the dead connection
	ann.awaitOnline()
	c.play(ann, bo, "h2e2")
}

func TestTheGameCanBeClaimedAfterTheStatedTime(t *testing.T) {
	c := newClub(t)
	ann, bo := c.pair(xiangqi)
	c.clock.Advance(time.Hour)
	bo.network.Cut()
	ann.awaitPresence(game.Second, play.Away)
	c.clock.Advance(room.ClaimAfter - time.Second)
	if wait, away := ann.link().ClaimIn(); !away || wait != time.Second {
		t.Fatalf("the claim is %v away (%v)", wait, away)
	}
	c.clock.Advance(time.Second)
	ann.link().Claim()
	c.awaitEnd(game.FirstWins, game.Abandonment, ann)
	ann.LeaveGame()
	bo.network.Mend()
	c.awaitEnd(game.FirstWins, game.Abandonment, bo)
}

func TestAKilledHostRestoresItsGamesAndClocks(t *testing.T) {
	c := newClub(t)
	ann, bo := c.pair(blitz)
	c.clock.Advance(10 * time.Second)
	c.play(ann, bo, "h2e2")
	c.killHost()
	ann.awaitState(lan.Reconnecting, wire.Unreachable)
	bo.awaitState(lan.Reconnecting, wire.Unreachable)
	c.open()
	c.clock.Advance(time.Hour)

	ann.network.Mend()
	ann.awaitPresence(game.Second, play.Away)
	if wait, _ := ann.link().ClaimIn(); wait != room.ClaimAfter {
		t.Errorf("the first to come back can claim in %v", wait)
	}
	c.clock.Advance(time.Minute)
	bo.network.Mend()
	c.awaitMoves("h2e2", bo)
	g, now := bo.Table().Game(), c.clock.Now()
	if red, black := g.Left(game.First, now), g.Left(game.Second, now); red != 292*time.Second || black != 5*time.Minute {
		t.Errorf("the clocks show %v and %v", red, black)
	}
	c.play(ann, bo, "h9g7")
}

func TestNobodyLosesOnTimeWhileTheHostIsFrozen(t *testing.T) {
	c := newClub(t)
	ann, bo := c.pair(blitz)
	c.clock.leap.Add(int64(time.Hour))
	c.clock.Advance(time.Second)
	c.play(ann, bo, "h2e2")
	if used := bo.Table().Game().Used(game.First, c.clock.Now()); used > time.Second {
		t.Errorf("the move took %v", used)
	}
}

func TestPlayGoesOnWhenTheHostsDiskIsFull(t *testing.T) {
	c := newClub(t)
	failures := make(chan error, 8)
	c.config.OnEvent = func(event room.Event) {
		if event.Kind == room.StoreFailed {
			failures <- event.Err
		}
	}
	c.open()
	ann, bo := c.pair(xiangqi)
	c.disk.SetFull(true)
	c.play(ann, bo, "h2e2", "h9g7", "h0g2")
	c.host.Close()
	if len(failures) != 1 {
		t.Errorf("the full disk was reported %d times", len(failures))
	}
}

func TestAPlayerIsToldWhenTheHostHasLostTheGame(t *testing.T) {
	c := newClub(t)
	ann, _ := c.pair(xiangqi)
	c.killHost()
	files, _ := c.disk.List("room/games")
	if err := c.disk.Write("room/games/"+files[0], []byte("{")); err != nil {
		t.Fatal(err)
	}
	c.open()
	ann.network.Mend()
	ann.awaitNotice(wire.NoSuchGame)
	if _, err := c.disk.Read("room/games/" + files[0] + ".damaged-1"); err != nil || ann.Table() != nil {
		t.Errorf("the damaged file was not set aside (%v), or Ann is still at the game", err)
	}
}

func TestNoMoveIsLostOrDoubledUnderRandomFaults(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	c := newClub(t)
	ann, bo := c.pair(xiangqi)
	players := []*player{ann, bo}
	var moves []string
	for len(moves) < 48 && !ann.Table().Game().Outcome().Over() {
		mover := players[len(moves)%2]
		legal := mover.Table().Game().Board().(game.XiangqiBoard).Game.Position().LegalMoves()
		move := legal[random.IntN(len(legal))].String()
		moves = append(moves, move)
		mover.network.Delay(time.Duration(random.IntN(500)) * time.Microsecond)
		mover.move(move)
		time.Sleep(time.Duration(random.IntN(600)) * time.Microsecond) // moves the fault about within the exchange
		cut := slices.Clone(players)
		if random.IntN(3) == 0 {
			c.killHost()
			c.open()
		} else {
			cut = slices.Delete(cut, len(moves)/2%2, len(moves)/2%2+1)
			cut[0].network.Cut()
		}
		for _, p := range cut {
			p.awaitState(lan.Reconnecting, wire.Unreachable)
			p.network.Mend()
		}
		c.awaitMoves(strings.Join(moves, " "), ann, bo)
	}
}
