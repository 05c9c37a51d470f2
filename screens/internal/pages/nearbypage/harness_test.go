package nearbypage_test

import (
	"strconv"
	"testing"
	"time"

	"chuhe/internal/lan/lantest"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/pages/gamepage"
)

// home is several phones on one loopback network, all run by the test's goroutine.
type home struct {
	t      testing.TB
	port   int
	phones []*apptest.Phone
}

func newHome(t testing.TB) *home { return &home{t: t, port: lantest.FreePort(t)} }

func (h *home) address() string { return "127.0.0.1:" + strconv.Itoa(h.port) }

func (h *home) adopt(p *apptest.Phone) *apptest.Phone {
	h.phones = append(h.phones, p)
	return p
}

// arrive gives a phone a nickname, and leaves it on the Nearby page.
func (h *home) arrive(p *apptest.Phone, nickname string) *apptest.Phone {
	h.adopt(p).Tap("lan.tile")
	p.Tap(p.Profile.Nearby.Get().Nickname)
	p.AnswerSheet(nickname)
	return p
}

func (h *home) until(p *apptest.Phone, what string, done func() bool) {
	h.t.Helper()
	for deadline := time.Now().Add(lantest.Patience); !done(); time.Sleep(time.Millisecond) {
		for _, each := range h.phones {
			each.Settle()
		}
		if time.Now().After(deadline) {
			h.t.Fatalf("still waiting for %s; the screen shows %q", what, p.Texts())
		}
	}
	p.Settle()
}

// sees waits until a phone shows the text of a key.
func (h *home) sees(p *apptest.Phone, key string, values ...any) {
	h.t.Helper()
	text := p.Text(key, values...)
	h.until(p, text, func() bool { return p.Shows(text) })
}

func (h *home) host(p *apptest.Phone, passcode string) *apptest.Phone {
	h.t.Helper()
	p.Tap("lan.host")
	p.FillIn(passcode, strconv.Itoa(h.port))
	p.Tap("lan.open_room")
	h.sees(p, "lan.alone")
	return p
}

func (h *home) dial(p *apptest.Phone) *apptest.Phone {
	h.t.Helper()
	p.Tap("lan.type_address")
	p.AnswerSheet(h.address())
	return p
}

// meet has Ann host and Bo join.
func (h *home) meet() (ann, bo *apptest.Phone) {
	h.t.Helper()
	ann = h.host(h.arrive(apptest.New(h.t), "Ann"), "")
	bo = h.dial(h.arrive(apptest.New(h.t), "Bo"))
	h.sees(ann, "lan.challenge")
	h.sees(bo, "lan.challenge")
	return ann, bo
}

// pair starts a game in which Ann hosts and has Red.
func (h *home) pair() (ann, bo *apptest.Phone) {
	h.t.Helper()
	ann, bo = h.meet()
	h.start(ann, bo)
	return ann, bo
}

// start has Ann challenge Bo, and take Red.
func (h *home) start(ann, bo *apptest.Phone) {
	h.t.Helper()
	h.sees(ann, "lan.challenge")
	ann.Tap("Bo", "xiangqi.side_0", "lan.send")
	h.sees(bo, "lan.challenged", "Ann")
	bo.Tap("lan.accept_challenge")
	h.atMove(0, ann, bo)
}

// atMove waits until each phone is connected to a game of so many moves.
func (h *home) atMove(length int, phones ...*apptest.Phone) {
	h.t.Helper()
	for _, p := range phones {
		h.until(p, "move "+strconv.Itoa(length), func() bool {
			page, ok := p.Nav.Top().(*gamepage.Page)
			return ok && page.Table().Link().Online() && page.Game().Len() == length
		})
	}
}

// play touches moves on two phones in turn.
func (h *home) play(mover, other *apptest.Phone, moves ...string) {
	h.t.Helper()
	for _, move := range moves {
		length := mover.Playing().Game().Len()
		mover.Touch(move)
		h.atMove(length+1, mover, other)
		mover, other = other, mover
	}
}

// kill stops a phone, and starts it again with only what was on its disk.
func (h *home) kill(p *apptest.Phone) *apptest.Phone {
	p.Settle()
	disk := p.Disk.Snapshot()
	p.Nav.Home()
	p.Settle()
	return h.adopt(apptest.Start(h.t, disk, p.System.Language))
}

func hasSeat(p *apptest.Phone) bool {
	_, seated := p.Profile.Seat()
	return seated
}
