package screens

import (
	"strconv"
	"testing"
	"time"

	"chuhe/internal/lan/lantest"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/ui/uitest"
)

// home is several phones on one loopback network, all run by the test's goroutine.
type home struct {
	t      testing.TB
	port   int
	phones []*phone
}

func newHome(t testing.TB) *home { return &home{t: t, port: lantest.FreePort(t)} }

func (h *home) address() string { return "127.0.0.1:" + strconv.Itoa(h.port) }

func (h *home) adopt(p *phone) *phone {
	p.handheld = true
	h.phones = append(h.phones, p)
	return p
}

// arrive gives a phone a nickname, and leaves it on the Nearby page.
func (h *home) arrive(p *phone, nickname string) *phone {
	h.adopt(p).tap("lan.title")
	p.tap(p.nearby.Nickname)
	p.answerSheet(nickname)
	return p
}

func (p *phone) fillIn(texts ...string) {
	for i, entry := range uitest.Find[*ui.Entry](p.front()) {
		entry.SetText(texts[i])
	}
}

func (p *phone) answerSheet(text string) {
	p.t.Helper()
	p.fillIn(text)
	p.tap("common.ok")
}

func (h *home) until(p *phone, what string, done func() bool) {
	h.t.Helper()
	for deadline := time.Now().Add(lantest.Patience); !done(); time.Sleep(time.Millisecond) {
		for _, each := range h.phones {
			each.settle()
		}
		if time.Now().After(deadline) {
			h.t.Fatalf("still waiting for %s; the screen shows %q", what, p.texts())
		}
	}
	p.settle()
}

// sees waits until a phone shows the text of a key.
func (h *home) sees(p *phone, key string, values ...any) {
	h.t.Helper()
	text := p.text(key, values...)
	h.until(p, text, func() bool { return p.shows(text) })
}

func (h *home) host(p *phone, passcode string) *phone {
	h.t.Helper()
	p.tap("lan.host")
	p.fillIn(passcode, strconv.Itoa(h.port))
	p.tap("lan.open_room")
	h.sees(p, "lan.alone")
	return p
}

func (h *home) dial(p *phone) *phone {
	h.t.Helper()
	p.tap("lan.type_address")
	p.answerSheet(h.address())
	return p
}

// meet has Ann host and Bo join.
func (h *home) meet() (ann, bo *phone) {
	h.t.Helper()
	ann = h.host(h.arrive(newPhone(h.t), "Ann"), "")
	bo = h.dial(h.arrive(newPhone(h.t), "Bo"))
	h.sees(ann, "lan.challenge")
	h.sees(bo, "lan.challenge")
	return ann, bo
}

// pair starts a game in which Ann hosts and has Red.
func (h *home) pair() (ann, bo *phone) {
	h.t.Helper()
	ann, bo = h.meet()
	h.start(ann, bo)
	return ann, bo
}

// start has Ann challenge Bo, and take Red.
func (h *home) start(ann, bo *phone) {
	h.t.Helper()
	h.sees(ann, "lan.challenge")
	ann.tap("Bo", "xiangqi.side_0", "lan.send")
	h.sees(bo, "lan.challenged", "Ann")
	bo.tap("lan.accept_challenge")
	h.atMove(0, ann, bo)
}

// atMove waits until each phone is connected to a game of so many moves.
func (h *home) atMove(length int, phones ...*phone) {
	h.t.Helper()
	for _, p := range phones {
		h.until(p, "move "+strconv.Itoa(length), func() bool {
			page, ok := p.top().(*gamePage)
			return ok && page.networked.link.Online() && page.game().Len() == length
		})
	}
}

// play touches moves on two phones in turn.
func (h *home) play(mover, other *phone, moves ...string) {
	h.t.Helper()
	for _, move := range moves {
		length := mover.playing().game().Len()
		mover.touch(move)
		h.atMove(length+1, mover, other)
		mover, other = other, mover
	}
}

// kill stops a phone, and starts it again with only what was on its disk.
func (h *home) kill(p *phone) *phone {
	p.settle()
	disk := p.disk.Snapshot()
	p.openFromMenu(nil)
	p.settle()
	return h.adopt(startPhone(h.t, disk, p.locale))
}
