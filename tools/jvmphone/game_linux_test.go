//go:build e2e

package jvmphone

import (
	"fmt"
	"image"
	"slices"
	"time"
)

// Two of HapticFeedbackConstants, for picking up and for check.
const clockTick, longPress = "4", "0"

func playByTouch(p *phone) {
	p.startGame()
	p.awaitLast("awake", "true")
	if back := p.see("common.back").bounds; abs(back.Dy()-p.pixels(48)) > 1 || back.Min.Y < p.pixels(24) {
		p.t.Errorf("the Back button is at %v, want it 48 dp high and below the status bar", back)
	}
	p.tap("red cannon, file 8 rank 3")
	p.awaitLast("haptic", clockTick)
	p.tap("file 5 rank 3")
	p.see("red cannon, file 5 rank 3")

	p.do("rotate")
	p.await("a wide page", func() bool {
		return slices.ContainsFunc(p.nodes(), func(n node) bool { return n.bounds.Max.X > p.pixels(600) })
	})
	p.drag("black horse, file 8 rank 10", "file 7 rank 8")
	p.motion("up", p.see("file 7 rank 8").middle())
	p.see("black horse, file 7 rank 8")
	p.do("rotate")

	dragFromTheEdge(p)
	p.do("back")
	p.control("library.title")
	p.awaitLast("awake", "false")
	if p.level >= 29 {
		p.awaitLast("excluded", "")
	}
}

func abs(n int) int { return max(n, -n) }

// drag leaves the finger down.
func (p *phone) drag(from, to string) {
	p.t.Helper()
	p.settle()
	start, end := p.see(from).middle(), p.see(to).middle()
	p.motion("down", start)
	p.motion("move", start.Add(end).Div(2))
	p.motion("move", end)
}

// dragFromTheEdge has the system take a drag for its Back gesture.
func dragFromTheEdge(p *phone) {
	p.settle()
	chariot := p.see("red chariot, file 9 rank 1")
	if p.level >= 29 {
		notes, excluded := p.journal("excluded"), image.Rectangle{}
		_, err := fmt.Sscan(notes[len(notes)-1], &excluded.Min.X, &excluded.Min.Y, &excluded.Max.X, &excluded.Max.Y)
		if err != nil || !chariot.bounds.Inset(2).In(excluded) {
			p.t.Errorf("the chariot is at %v, and gestures are excluded from %v", chariot.bounds, excluded)
		}
	}
	beside := p.see("file 9 rank 2").middle().Add(image.Pt(p.pixels(7), p.pixels(7)))
	empty := p.brightness(beside)
	p.drag(chariot.name, "file 9 rank 2")
	p.await("the chariot under the finger", func() bool { return p.brightness(beside) != empty })
	p.motion("cancel", beside)
	p.await("the chariot to go back", func() bool { return p.brightness(beside) == empty })

	p.drag(chariot.name, "file 9 rank 2")
	p.await("the chariot under the finger", func() bool { return p.brightness(beside) != empty })
	p.motion("cancel", beside)
	time.Sleep(200 * time.Millisecond)
	p.do("back")
	p.settle()
	if !p.shows("red chariot, file 9 rank 1") {
		p.t.Fatal("a drag that became Back has left the game, or moved the chariot")
	}
}

func exploreAndScroll(p *phone) {
	p.press("settings.title")
	p.awaitLast("title", p.text("settings.title"))
	p.settle()
	first, second := p.see("settings.music"), p.see("settings.dark")
	p.motion("enter", second.middle())
	p.awaitLast("focused", second.name)
	p.motion("hover", first.middle())
	p.awaitLast("focused", first.name)
	p.motion("exit", first.middle())
	p.settle()
	if p.see("settings.music").bounds != first.bounds {
		p.t.Error("exploring by touch has scrolled the page")
	}

	nodes := p.nodes()
	list := nodes[slices.IndexFunc(nodes, func(n node) bool { return n.actions&actionScrollForward != 0 })]
	p.do("act", list.id, actionScrollForward)
	p.await("the page to scroll", func() bool { return p.see("settings.music").bounds != first.bounds })
	p.do("act", p.see("settings.effects").id, actionFocus)
	p.await("the switch to be revealed", func() bool { return p.see("settings.effects").bounds.Dy() >= first.bounds.Dy()-1 })
	p.goHome()
}

// playToMateBlind uses no touch, and goes by what is announced.
func playToMateBlind(p *phone) {
	p.startGame()
	for _, move := range [][3]string{
		{"red cannon", "file 8 rank 3", "file 5 rank 3"},
		{"black cannon", "file 8 rank 8", "file 5 rank 8"},
		{"red cannon", "file 2 rank 3", "file 2 rank 5"},
		{"black cannon", "file 5 rank 8", "file 5 rank 4"},
		{"red cannon", "file 5 rank 3", "file 5 rank 7"},
		{"black soldier", "file 9 rank 7", "file 9 rank 6"},
		{"red cannon", "file 2 rank 5", "file 5 rank 5"},
	} {
		piece, from, to := move[0], move[1], move[2]
		p.do("forget", "announced")
		p.press(piece + ", " + from)
		p.press(p.see(to + ", can move here").name)
		p.awaitNote("announced", fmt.Sprintf("%s from %s to %s", piece, from, to))
	}
	p.awaitNote("announced", "checkmate")
	p.awaitNote("haptic", longPress)
	p.awaitNote("title", "Red wins")
	p.goHome()
}

// speakAMove turns the screen reader off, since the voice leaves the moves to that.
func speakAMove(p *phone) {
	p.press("settings.title", "speech.setting", "common.back")
	p.startGame()
	p.settle()
	from, to := p.see("red cannon, file 2 rank 3").middle(), p.see("file 5 rank 3").middle()
	if engines := p.journal("engine"); len(engines) > 0 {
		p.t.Error("the speech engine was started with nothing to say")
	}
	p.do("set", "reader", "off")
	p.motion("down", from)
	p.motion("move", to)
	p.motion("up", to)
	p.awaitLast("spoken", "en cannon 2 across 5")
	p.do("set", "reader", "on")
	p.see("red cannon, file 5 rank 3")
	p.goHome()
}
