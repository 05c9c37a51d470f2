package nearbypage_test

import (
	"net"
	"strings"
	"syscall"
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/lan/lantest"
	"chuhe/internal/lan/room"
	"chuhe/internal/library"
	"chuhe/internal/store"
	"chuhe/internal/store/storetest"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/pages/nearbypage"
	"chuhe/sound"
)

func TestRenjuByTouchOnTheNetwork(t *testing.T) {
	h := newHome(t)
	ann, bo := h.meet()
	bo.Tap("Ann", "gomoku.name", "Renju", "gomoku.side_1", "lan.send")
	h.sees(ann, "lan.you_play", "Black")
	ann.Tap("lan.accept_challenge")
	for ply, point := range strings.Fields(apptest.BeforeTheFoul + " o15 g7") {
		h.atMove(ply, ann, bo)
		if ply == 10 {
			ann.WantSprite(art.Forbidden("33"), "g7")
		}
		[]*apptest.Phone{ann, bo}[ply%2].Place(point)
	}
	h.sees(ann, "game.you_lose")
	h.sees(bo, "game.you_win")
	ann.WantSprite(art.Halo, "g3 g4 g5 g6 g7")
}

// wantKeptOnDisk checks that the library on the disk holds just one game, in which Ann moved first.
func wantKeptOnDisk(p *apptest.Phone, plies int, result game.Result) {
	p.T.Helper()
	p.Settle()
	kept := library.New(store.New(p.Disk.Snapshot()), p.Clock.Now)
	err := kept.Load()
	if games := kept.List(""); err != nil || len(games) != 1 || games[0].Plies != plies || games[0].Result != result || games[0].First != "Ann" {
		p.T.Errorf("the library holds %+v (%v)", games, err)
	}
}

func TestTwoPhonesPlayToMateAndThenARematch(t *testing.T) {
	h := newHome(t)
	ann, bo := h.pair()
	ann.WantNoText("Hint")
	bo.WantText("Red to move", "Ann")
	h.play(ann, bo, strings.Fields("b2e2 h7h8 e2e6 a9a8 h2h4 a8a7 h4e4")...)
	for p, verdict := range map[*apptest.Phone]string{ann: "You win", bo: "You lose"} {
		p.Pass(time.Second)
		p.WantText(verdict)
		wantKeptOnDisk(p, 7, game.FirstWins)
	}
	bo.Tap("game.rematch")
	h.sees(ann, "lan.asks_rematch", "Bo")
	ann.Tap("game.accept")
	h.atMove(0, ann, bo)
	bo.WantText("Your move")

	bo.Tap("game.resign", "game.resign")
	h.sees(bo, "game.you_lose")
	bo.PressBack()
	h.sees(ann, "lan.gone")
	ann.WantText("Red resigned. Your opponent has left.")
	ann.Pass(time.Second)
	ann.Tap("lan.lobby")
	h.sees(bo, "lan.challenge")
	if hasSeat(ann) || hasSeat(bo) {
		t.Error("the menu would still lead back to the game")
	}
}

func TestTakeBacksAndDrawsAskTheOtherPhone(t *testing.T) {
	h := newHome(t)
	ann, bo := h.pair()
	h.play(ann, bo, "h2e2")
	ann.Tap("game.undo")
	h.sees(bo, "lan.asks_take_back", "Ann")
	bo.WantSound(sound.Notice)
	bo.Tap("game.accept")
	h.atMove(0, ann, bo)

	bo.Tap("lan.draw")
	h.sees(ann, "lan.asks_draw", "Bo")
	ann.Tap("game.decline")
	h.sees(bo, "lan_refusal.offer_declined", "Ann")
	h.play(ann, bo, "b2e2")
	ann.Tap("lan.draw")
	h.sees(bo, "lan.asks_draw", "Ann")
	bo.Tap("game.accept")
	h.sees(ann, "game.ended_agreement")
	wantKeptOnDisk(ann, 1, game.Draw)
}

func TestEitherPhoneComesBackAfterAKill(t *testing.T) {
	h := newHome(t)
	ann, bo := h.pair()
	h.play(ann, bo, "h2e2")
	bo = h.kill(bo)
	h.sees(ann, "lan.claim_in", "2:00")
	bo.WantText("Against Ann")
	bo.Tap("lan.return")
	h.atMove(1, bo)
	h.play(bo, ann, "h9g7")

	ann = h.kill(ann)
	h.until(bo, "the room to close", func() bool { return !bo.Playing().Table().Link().Online() })
	if conn, err := net.Dial("tcp", h.address()); err == nil {
		_ = conn.Close()
		t.Error("the app listens before its player has chosen to host")
	}
	ann.Tap("lan.return")
	h.atMove(2, ann, bo)
	h.play(ann, bo, "h0g2")
}

func TestALockedScreenComesBackOrLosesToAClaim(t *testing.T) {
	h := newHome(t)
	ann, bo := h.pair()
	bo.SetForeground(false)
	h.sees(ann, "lan.status_away")
	ann.Touch("h2e2")
	bo.SetForeground(true)
	h.atMove(1, ann, bo)

	ann.SetForeground(false)
	h.sees(bo, "lan.status_away")
	ann.SetForeground(true)
	h.atMove(1, ann)

	bo.SetForeground(false)
	h.sees(ann, "lan.claim_in", "2:00")
	ann.Pass(room.ClaimAfter - time.Second)
	ann.WantText("0:01")
	ann.Pass(time.Second)
	ann.Tap("lan.claim")
	h.sees(ann, "game.you_win")
	bo.SetForeground(true)
	h.sees(bo, "game.ended_abandonment", "Red", "Black")
	wantKeptOnDisk(bo, 1, game.FirstWins)
}

func TestAGameWhoseHostNeverReturnsGoesToTheLibrary(t *testing.T) {
	h := newHome(t)
	ann, bo := h.pair()
	h.play(ann, bo, "h2e2")
	ann.PressBack()
	ann.Tap("lan.close_room")
	h.sees(bo, "lan.adjourned")
	bo.PressBack()
	bo.Tap("common.back", "lan.return", "lan.give_up")
	bo.WantNoText(bo.Text("lan.return"))
	wantKeptOnDisk(bo, 1, game.Undecided)
}

func TestAFinishedGameOutlastsItsRoom(t *testing.T) {
	h := newHome(t)
	ann, bo := h.pair()
	h.play(ann, bo, "h2e2")
	ann.Tap("game.resign", "game.resign")
	h.sees(bo, "game.you_win")
	h.kill(ann)
	h.until(bo, "the room to close", func() bool { return !bo.Playing().Table().Link().Online() })
	bo.WantNoText(bo.Text("lan.reconnecting"))
	bo.Pass(time.Second)
	bo.Tap("lan.lobby")
	bo.WantText(bo.Text("lan_refusal.room_closed"))
}

func TestAHostWhoStartsAnotherGameIsAskedAboutTheGuests(t *testing.T) {
	h := newHome(t)
	ann, bo := h.meet()
	ann.StartFrom("")
	ann.WantText("Close your room?")
	ann.Tap("common.cancel")
	ann.WantText("Bo")
	ann.StartFrom("")
	ann.Tap("lan.close_room")
	ann.WantText("Red to move")
	h.sees(bo, "lan_refusal.room_closed")
}

func TestAPlayerWhoStoppedAtTheResultNextFindsTheLobby(t *testing.T) {
	h := newHome(t)
	ann, bo := h.pair()
	ann.Tap("game.resign", "game.resign")
	h.sees(ann, "game.you_lose")
	h.sees(bo, "game.you_win")
	ann = h.kill(ann)
	ann.Tap("lan.tile")
	h.host(ann, "")
}

func TestAFinishedGameStaysOnTheDiskUntilTheLibraryHasIt(t *testing.T) {
	h := newHome(t)
	ann := h.host(h.arrive(apptest.New(t), "Ann"), "")
	disk := &storetest.Disk{}
	bo := h.dial(h.arrive(apptest.StartOn(t, libraryless{disk}, "en"), "Bo"))
	h.start(ann, bo)
	h.play(ann, bo, "h2e2")
	ann.Tap("game.resign", "game.resign")
	h.sees(bo, "game.you_win")
	bo.Nav.Home()
	bo.Settle()
	bo = h.adopt(apptest.Start(t, disk.Snapshot(), "en"))
	if games := bo.Profile.Library().List(""); len(games) != 1 || games[0].Plies != 1 {
		t.Errorf("the library holds %+v", games)
	}
}

// libraryless is a disk with room for nothing in the library.
type libraryless struct{ store.Disk }

func (d libraryless) Write(name string, data []byte) error {
	if strings.HasPrefix(name, "library") {
		return syscall.ENOSPC
	}
	return d.Disk.Write(name, data)
}

func TestAPlayerOnAnotherPageIsCalledBack(t *testing.T) {
	h := newHome(t)
	ann, bo := h.pair()
	bo.Tap("common.more", "settings.title")
	ann.Touch("h2e2")
	h.sees(bo, "game.your_move")
	ann.Tap("lan.draw")
	h.sees(bo, "lan.asks_draw", "Ann")
	bo.Tap("lan.see", "game.accept")
	h.sees(ann, "game.ended_agreement")
}

func TestASlowMoveIsSaidToBeOnItsWay(t *testing.T) {
	h := newHome(t)
	ann := h.host(h.arrive(apptest.New(t), "Ann"), "")
	network := lantest.NewProxy(t, h.address())
	bo := h.arrive(apptest.New(t), "Bo")
	bo.Tap("lan.type_address")
	bo.AnswerSheet(network.Address())
	h.start(ann, bo)
	h.play(ann, bo, "h2e2")
	network.Lose(lantest.ToHost)
	bo.Touch("h9g7")
	bo.WantNoText(bo.Text("lan.sending"))
	bo.Pass(nearbypage.SlowMove)
	bo.WantText(bo.Text("lan.sending"))
	network.Cut()
	h.sees(bo, "lan.reconnecting")
	bo.PressBack()
	bo.Tap("lan.leave", "common.back", "lan.return")
	network.Mend()
	h.atMove(1, bo)
}

func TestAThirdPhoneWatches(t *testing.T) {
	h := newHome(t)
	ann, bo := h.pair()
	cy := h.dial(h.arrive(apptest.New(t), "Cy"))
	h.sees(cy, "lan.watch")
	cy.Tap("Ann")
	cy.WantText("Ann is busy")
	cy.Tap("Ann v Bo")
	h.play(ann, bo, "h2e2")
	h.atMove(1, cy)
	cy.WantText("Black to move")
	cy.WantNoText("Resign")
	bo.SetForeground(false)
	h.sees(cy, "lan.is_away", "Bo")
	cy.PressBack()
	h.sees(cy, "lan.watch")
	if hasSeat(cy) {
		t.Error("a spectator has a seat")
	}
}
