package screens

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
	"chuhe/sound"
)

// wantKeptOnDisk checks that the library on the disk holds just one game, in which Ann moved first.
func (p *phone) wantKeptOnDisk(plies int, result game.Result) {
	p.t.Helper()
	p.settle()
	kept := library.New(store.New(p.disk.Snapshot()), p.clock.Now)
	err := kept.Load()
	if games := kept.List(""); err != nil || len(games) != 1 || games[0].Plies != plies || games[0].Result != result || games[0].First != "Ann" {
		p.t.Errorf("the library holds %+v (%v)", games, err)
	}
}

func TestTwoPhonesPlayToMateAndThenARematch(t *testing.T) {
	h := newHome(t)
	ann, bo := h.pair()
	ann.wantNoText("Hint")
	bo.wantText("Red to move", "Ann")
	h.play(ann, bo, strings.Fields("b2e2 h7h8 e2e6 a9a8 h2h4 a8a7 h4e4")...)
	for p, verdict := range map[*phone]string{ann: "You win", bo: "You lose"} {
		p.pass(time.Second)
		p.wantText(verdict)
		p.wantKeptOnDisk(7, game.FirstWins)
	}
	bo.tap("game.rematch")
	h.sees(ann, "lan.asks_rematch", "Bo")
	ann.tap("game.accept")
	h.atMove(0, ann, bo)
	bo.wantText("Your move")

	bo.tap("game.resign", "game.resign")
	h.sees(bo, "game.you_lose")
	bo.pressBack()
	h.sees(ann, "lan.gone")
	ann.wantText("Red resigned. Your opponent has left.")
	ann.pass(time.Second)
	ann.tap("lan.lobby")
	h.sees(bo, "lan.challenge")
	if ann.hasSeat() || bo.hasSeat() {
		t.Error("the menu would still lead back to the game")
	}
}

func TestTakeBacksAndDrawsAskTheOtherPhone(t *testing.T) {
	h := newHome(t)
	ann, bo := h.pair()
	h.play(ann, bo, "h2e2")
	ann.tap("game.undo")
	h.sees(bo, "lan.asks_take_back", "Ann")
	bo.wantSound(sound.Notice)
	bo.tap("game.accept")
	h.atMove(0, ann, bo)

	bo.tap("lan.draw")
	h.sees(ann, "lan.asks_draw", "Bo")
	ann.tap("game.decline")
	h.sees(bo, "lan_refusal.offer_declined", "Ann")
	h.play(ann, bo, "b2e2")
	ann.tap("lan.draw")
	h.sees(bo, "lan.asks_draw", "Ann")
	bo.tap("game.accept")
	h.sees(ann, "game.ended_agreement")
	ann.wantKeptOnDisk(1, game.Draw)
}

func TestEitherPhoneComesBackAfterAKill(t *testing.T) {
	h := newHome(t)
	ann, bo := h.pair()
	h.play(ann, bo, "h2e2")
	bo = h.kill(bo)
	h.sees(ann, "lan.claim_in", "2:00")
	bo.wantText("Against Ann")
	bo.tap("lan.return")
	h.atMove(1, bo)
	h.play(bo, ann, "h9g7")

	ann = h.kill(ann)
	h.until(bo, "the room to close", func() bool { return !bo.playing().networked.link.Online() })
	if conn, err := net.Dial("tcp", h.address()); err == nil {
		_ = conn.Close()
		t.Error("the app listens before its player has chosen to host")
	}
	ann.tap("lan.return")
	h.atMove(2, ann, bo)
	h.play(ann, bo, "h0g2")
}

func TestALockedScreenComesBackOrLosesToAClaim(t *testing.T) {
	h := newHome(t)
	ann, bo := h.pair()
	bo.setForeground(false)
	h.sees(ann, "lan.status_away")
	ann.touch("h2e2")
	bo.setForeground(true)
	h.atMove(1, ann, bo)

	ann.setForeground(false)
	h.sees(bo, "lan.status_away")
	ann.setForeground(true)
	h.atMove(1, ann)

	bo.setForeground(false)
	h.sees(ann, "lan.claim_in", "2:00")
	ann.pass(room.ClaimAfter - time.Second)
	ann.wantText("0:01")
	ann.pass(time.Second)
	ann.tap("lan.claim")
	h.sees(ann, "game.you_win")
	bo.setForeground(true)
	h.sees(bo, "game.ended_abandonment", "Red", "Black")
	bo.wantKeptOnDisk(1, game.FirstWins)
}

func TestAGameWhoseHostNeverReturnsGoesToTheLibrary(t *testing.T) {
	h := newHome(t)
	ann, bo := h.pair()
	h.play(ann, bo, "h2e2")
	ann.pressBack()
	ann.tap("lan.close_room")
	h.sees(bo, "lan.adjourned")
	bo.pressBack()
	bo.tap("common.back", "lan.return", "lan.give_up")
	bo.wantNoText(bo.text("lan.return"))
	bo.wantKeptOnDisk(1, game.Undecided)
}

func TestAFinishedGameOutlastsItsRoom(t *testing.T) {
	h := newHome(t)
	ann, bo := h.pair()
	h.play(ann, bo, "h2e2")
	ann.tap("game.resign", "game.resign")
	h.sees(bo, "game.you_win")
	h.kill(ann)
	h.until(bo, "the room to close", func() bool { return !bo.playing().networked.link.Online() })
	bo.wantNoText(bo.text("lan.reconnecting"))
	bo.pass(time.Second)
	bo.tap("lan.lobby")
	bo.wantText(bo.text("lan_refusal.room_closed"))
}

func TestAHostWhoStartsAnotherGameIsAskedAboutTheGuests(t *testing.T) {
	ann, _ := newHome(t).meet()
	ann.startFrom("")
	if ann.wantText("Close your room?"); ann.openRoom() == nil {
		t.Fatal("the room has closed already")
	}
	ann.tap("lan.close_room")
	if ann.wantText("Red to move"); ann.openRoom() != nil {
		t.Error("the room is still open")
	}
}

func TestAPlayerWhoStoppedAtTheResultNextFindsTheLobby(t *testing.T) {
	h := newHome(t)
	ann, bo := h.pair()
	ann.tap("game.resign", "game.resign")
	h.sees(ann, "game.you_lose")
	h.sees(bo, "game.you_win")
	ann = h.kill(ann)
	ann.tap("lan.title")
	h.host(ann, "")
}

func TestTheSeatStaysOnTheDiskUntilTheLibraryHasTheGame(t *testing.T) {
	h := newHome(t)
	ann := h.host(h.arrive(newPhone(t), "Ann"), "")
	disk := &storetest.Disk{}
	bo := h.dial(h.arrive(startPhoneOn(t, libraryless{disk}, "en"), "Bo"))
	h.start(ann, bo)
	h.play(ann, bo, "h2e2")
	ann.tap("game.resign", "game.resign")
	h.sees(bo, "game.you_win")
	bo.openFromMenu(nil)
	bo.settle()
	bo = h.adopt(startPhone(t, disk.Snapshot(), "en"))
	bo.tap("lan.return")
	h.until(bo, "the seat to be settled", func() bool { return !bo.hasSeat() })
	if games := bo.library.List(""); len(games) != 1 || games[0].Plies != 1 {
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
	bo.tap("common.more", "settings.title")
	ann.touch("h2e2")
	h.sees(bo, "game.your_move")
	ann.tap("lan.draw")
	h.sees(bo, "lan.asks_draw", "Ann")
	bo.tap("lan.see", "game.accept")
	h.sees(ann, "game.ended_agreement")
}

func TestASlowMoveIsSaidToBeOnItsWay(t *testing.T) {
	h := newHome(t)
	ann := h.host(h.arrive(newPhone(t), "Ann"), "")
	network := lantest.NewProxy(t, h.address())
	bo := h.arrive(newPhone(t), "Bo")
	bo.tap("lan.type_address")
	bo.answerSheet(network.Address())
	h.start(ann, bo)
	h.play(ann, bo, "h2e2")
	network.Lose(lantest.ToHost)
	bo.touch("h9g7")
	bo.wantNoText(bo.text("lan.sending"))
	bo.pass(slowMove)
	bo.wantText(bo.text("lan.sending"))
	network.Cut()
	h.sees(bo, "lan.reconnecting")
	bo.pressBack()
	bo.tap("lan.leave", "common.back", "lan.return")
	network.Mend()
	h.atMove(1, bo)
}

func TestAThirdPhoneWatches(t *testing.T) {
	h := newHome(t)
	ann, bo := h.pair()
	cy := h.dial(h.arrive(newPhone(t), "Cy"))
	h.sees(cy, "lan.watch")
	cy.tap("Ann")
	cy.wantText("Ann is busy")
	cy.tap("Ann v Bo")
	h.play(ann, bo, "h2e2")
	h.atMove(1, cy)
	cy.wantText("Black to move")
	cy.wantNoText("Resign")
	bo.setForeground(false)
	h.sees(cy, "lan.is_away", "Bo")
	cy.pressBack()
	h.sees(cy, "lan.watch")
	if cy.hasSeat() {
		t.Error("a spectator has a seat")
	}
}
