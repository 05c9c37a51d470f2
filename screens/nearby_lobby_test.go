package screens

import (
	"net"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"chuhe/internal/game"
	"chuhe/internal/lan/lantest"
	"chuhe/internal/lan/wire"
	"chuhe/internal/store/storetest"
)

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
	bo.pressBack()
	h.dial(bo)
	h.sees(bo, "lan.challenge") // with the passcode that it remembers
	ann.pressBack()
	ann.tap("lan.close_room")
	h.sees(bo, "lan_refusal.room_closed")
}

func TestARoomThatClosedMeanwhileIsNoLongerListed(t *testing.T) {
	h := newHome(t)
	ann, bo := newPhone(t), newPhone(t)
	ann.network.DiscoveryPort, bo.network.DiscoveryPort = uint16(h.port), uint16(h.port)
	h.host(h.arrive(ann, "Ann"), "1234")
	h.sees(h.arrive(bo, "Bo"), "lan.passcode")
	bo.setForeground(false)
	h.kill(ann)
	bo.setForeground(true)
	bo.wantNoText("Ann")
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
