package nearbypage_test

import (
	"net"
	"strconv"
	"strings"
	"testing"

	"chuhe/internal/game"
	"chuhe/internal/lan/lantest"
	"chuhe/internal/lan/wire"
	"chuhe/internal/store/storetest"
	"chuhe/screens/internal/apptest"
)

func TestAChallengeCanNameGomoku(t *testing.T) {
	h := newHome(t)
	ann, bo := h.meet()
	bo.Tap("Ann", "gomoku.name", "Smaller", "gomoku.side_1", "lan.send")
	h.sees(ann, "lan.you_play", "Black")
	ann.Tap("lan.accept_challenge")
	h.atMove(0, ann, bo)
	ann.Place("e5")
	h.atMove(1, ann, bo)
	if variant := bo.Playing().Game().Setup().Variant; variant.Kind != game.Gomoku || variant.Size != 14 {
		t.Errorf("the game is %+v", variant)
	}
}

func TestARoomIsFoundAndAsksForWhatIsMissing(t *testing.T) {
	h := newHome(t)
	ann, bo := apptest.New(t), apptest.New(t)
	ann.Device.Network.DiscoveryPort, bo.Device.Network.DiscoveryPort = uint16(h.port), uint16(h.port)
	h.host(h.arrive(ann, "Ann"), "1234")
	ann.WantText(h.address(), "Passcode: 1234")
	h.arrive(bo, "ＡＮＮ")
	h.sees(bo, "lan.passcode")
	bo.Tap("Ann")
	for _, step := range [][2]string{{"passcode_needed", "1"}, {"passcode_wrong", "１２３４"}, {"nickname_taken", " "}, {"nickname_empty", "{1}*B*"}} {
		h.sees(bo, "lan_refusal."+step[0])
		bo.AnswerSheet(step[1])
	}
	h.sees(ann, "lan.joined", "{1}*B*")
	h.sees(ann, "lan.challenge")
	ann.WantText("Free · 127.0.0.1")
	bo.PressBack()
	h.dial(bo)
	h.sees(bo, "lan.challenge") // with the passcode that it remembers
	ann.PressBack()
	ann.Tap("lan.close_room")
	h.sees(bo, "lan_refusal.room_closed")
}

func TestARoomThatClosedMeanwhileIsNoLongerListed(t *testing.T) {
	h := newHome(t)
	ann, bo := apptest.New(t), apptest.New(t)
	ann.Device.Network.DiscoveryPort, bo.Device.Network.DiscoveryPort = uint16(h.port), uint16(h.port)
	h.host(h.arrive(ann, "Ann"), "1234")
	h.sees(h.arrive(bo, "Bo"), "lan.passcode")
	bo.SetForeground(false)
	h.kill(ann)
	bo.SetForeground(true)
	bo.WantNoText("Ann")
}

func TestANewcomerNeedTypeNothing(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		p.Tap("lan.tile")
		if _, err := wire.Nickname(p.Profile.Nearby.Get().Nickname); err != nil || !p.Shows(p.Profile.Nearby.Get().Nickname) {
			p.T.Errorf("the nickname is %q (%v)", p.Profile.Nearby.Get().Nickname, err)
		}
	})
}

func TestBadPortsAndAddressesAreExplained(t *testing.T) {
	h := newHome(t)
	p := h.arrive(apptest.New(t), "Ann")
	h.sees(h.dial(p), "lan_refusal.unreachable")
	p.Tap("common.ok", "lan.type_address")
	p.AnswerSheet("192.168.1")
	p.WantText("That is not an address")
	p.Tap("common.cancel", "lan.host")
	busy := lantest.Listen(t).Addr().(*net.TCPAddr).Port
	for port, reason := range map[string]string{"x": "port_not_number", "70000": "port_out_of_range", strconv.Itoa(busy): "port_in_use"} {
		p.FillIn("", port)
		p.Tap("lan.open_room")
		h.sees(p, "lan_refusal."+reason)
		p.Tap("common.ok")
	}
}

func TestLayoutOfNearbyPlay(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		h, own, other := newHome(p.T), strings.Repeat("帅", wire.MaxNickname), strings.Repeat("将", wire.MaxNickname)
		h.arrive(p, own).CheckLayout()
		p.Tap("lan.host")
		p.CheckLayout()
		p.PressBack()
		h.host(p, "")
		guest := h.dial(h.arrive(apptest.Start(p.T, &storetest.Disk{}, p.System.Language), other))
		h.sees(guest, "lan.challenge")
		guest.Tap(own, "xiangqi.side_0", "newgame.handicap_two_horses")
		guest.CheckLayout()
		guest.Tap("lan.send")
		h.sees(p, "lan.challenged", other)
		p.CheckLayout()
		p.Tap("lan.accept_challenge")
		h.atMove(0, p, guest)
		h.play(guest, p, "h2e2")
		guest.Tap("game.undo")
		h.sees(p, "lan.asks_take_back", other)
		p.CheckLayout()
		guest = h.kill(guest)
		h.sees(p, "lan.claim_in", "2:00")
		p.CheckLayout()
		guest.Tap("menu.two_players", "newgame.start", "common.back")
		guest.CheckLayout()
		h.kill(p)
		guest.Tap("lan.return")
		guest.CheckLayout()
	})
}
