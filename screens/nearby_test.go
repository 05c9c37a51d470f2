package screens

import (
	"net"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/lan/lantest"
	"chuhe/internal/lan/room"
	"chuhe/internal/lan/wire"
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
	h.sees(bo, "lan.reconnecting")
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
	h.sees(bo, "lan.reconnecting")
	bo.pressBack()
	bo.tap("lan.leave", "common.back", "lan.return", "lan.give_up")
	bo.wantNoText(bo.text("lan.return"))
	bo.wantKeptOnDisk(1, game.Undecided)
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

func TestAChallengeCanNameGomoku(t *testing.T) {
	h := newHome(t)
	ann, bo := h.meet()
	bo.tap("Ann", "gomoku.name", "Smaller", "gomoku.side_1", "lan.send")
	h.sees(ann, "lan.you_play", "Black")
	ann.tap("lan.accept_challenge")
	h.atMove(0, ann, bo)
	ann.playing().play("e5")
	h.atMove(1, ann, bo)
	if variant := bo.playing().game().Setup().Variant; variant.Kind != game.Gomoku || variant.Size != 14 {
		t.Errorf("the game is %+v", variant)
	}
}

func TestARoomIsFoundAndAsksForWhatIsMissing(t *testing.T) {
	h := newHome(t)
	ann, bo := newPhone(t), newPhone(t)
	ann.network.DiscoveryPort, bo.network.DiscoveryPort = uint16(h.port), uint16(h.port)
	h.host(h.arrive(ann, "Ann"), "1234")
	ann.wantText(h.address(), "Passcode: 1234")
	h.arrive(bo, "ＡＮＮ")
	h.sees(bo, "lan.passcode")
	bo.tap("Ann")
	for _, step := range [][2]string{{"passcode_needed", "1"}, {"passcode_wrong", "１２３４"}, {"nickname_taken", " "}, {"nickname_empty", "{1}*B*"}} {
		h.sees(bo, "lan_refusal."+step[0])
		bo.answerSheet(step[1])
	}
	h.sees(ann, "lan.joined", "{1}*B*")
	h.sees(ann, "lan.challenge")
	ann.wantText("Free · 127.0.0.1")
	ann.pressBack()
	ann.tap("lan.close_room")
	h.sees(bo, "lan_refusal.room_closed")
}

func TestANewcomerNeedTypeNothing(t *testing.T) {
	inEveryLanguage(t, func(p *phone) {
		p.tap("lan.title")
		if _, err := wire.Nickname(p.nearby.Nickname); err != nil || !p.shows(p.nearby.Nickname) {
			p.t.Errorf("the nickname is %q (%v)", p.nearby.Nickname, err)
		}
	})
}

func TestBadPortsAndAddressesAreExplained(t *testing.T) {
	h := newHome(t)
	p := h.arrive(newPhone(t), "Ann")
	h.sees(h.dial(p), "lan_refusal.unreachable")
	p.tap("common.ok", "lan.type_address")
	p.answerSheet("192.168.1")
	p.wantText("That is not an address")
	p.tap("common.cancel", "lan.host")
	busy := lantest.Listen(t).Addr().(*net.TCPAddr).Port
	for port, reason := range map[string]string{"x": "port_not_number", "70000": "port_out_of_range", strconv.Itoa(busy): "port_in_use"} {
		p.fillIn("", port)
		p.tap("lan.open_room")
		h.sees(p, "lan_refusal."+reason)
		p.tap("common.ok")
	}
}

func TestEveryReasonOfTheProtocolIsTranslated(t *testing.T) {
	source, err := os.ReadFile("../internal/lan/wire/reason.go")
	reasons := regexp.MustCompile(`Reason = "(\w+)"`).FindAllSubmatch(source, -1)
	if len(reasons) == 0 {
		t.Fatal("no reasons were found:", err)
	}
	p := newPhone(t)
	for _, reason := range reasons {
		if _, ok := p.language.Text("lan_refusal." + string(reason[1])); !ok {
			t.Errorf("%s has no text", reason[1])
		}
	}
	if text := p.networkProblem(wire.Reason("later"), ""); text != "The room refused that (later)." {
		t.Errorf("a reason from a later release reads %q", text)
	}
}

func TestLayoutOfNearbyPlay(t *testing.T) {
	inEveryLanguage(t, func(p *phone) {
		h, own, other := newHome(p.t), strings.Repeat("帅", wire.MaxNickname), strings.Repeat("将", wire.MaxNickname)
		h.arrive(p, own).checkLayout()
		p.tap("lan.host")
		p.checkLayout()
		p.pressBack()
		h.host(p, "")
		guest := h.dial(h.arrive(startPhone(p.t, &storetest.Disk{}, p.locale), other))
		h.sees(guest, "lan.challenge")
		guest.tap(own, "xiangqi.side_0", "newgame.handicap_two_horses")
		guest.checkLayout()
		guest.tap("lan.send")
		h.sees(p, "lan.challenged", other)
		p.checkLayout()
		p.tap("lan.accept_challenge")
		h.atMove(0, p, guest)
		h.play(guest, p, "h2e2")
		guest.tap("game.undo")
		h.sees(p, "lan.asks_take_back", other)
		p.checkLayout()
		guest = h.kill(guest)
		h.sees(p, "lan.claim_in", "2:00")
		p.checkLayout()
		guest.tap("menu.two_players", "newgame.start", "common.back")
		guest.checkLayout()
		h.kill(p)
		guest.tap("lan.return")
		guest.checkLayout()
	})
}
