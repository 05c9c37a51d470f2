//go:build e2e

package jvmphone

import (
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/BurntSushi/toml"

	"chuhe/internal/testkit"
)

// The actions of AccessibilityNodeInfo.
const (
	actionClick         = 16
	actionFocus         = 64
	actionScrollForward = 4096
)

// node is a control as the screen reader has it.
type node struct {
	id, actions        int
	bounds             image.Rectangle
	class, flags, name string
}

func (n node) middle() image.Point { return n.bounds.Min.Add(n.bounds.Max).Div(2) }

func (p *phone) nodes() (nodes []node) {
	p.t.Helper()
	for _, line := range p.do("nodes") {
		var n node
		line, n.name, _ = strings.Cut(line, "|")
		_, err := fmt.Sscan(line, &n.id, &n.bounds.Min.X, &n.bounds.Min.Y, &n.bounds.Max.X, &n.bounds.Max.Y, &n.actions, &n.class, &n.flags)
		p.must(err)
		nodes = append(nodes, n)
	}
	return nodes
}

// text returns what the app shows for a key of res/text, up to its first value. Anything else is returned as it is.
func (p *phone) text(key string) string {
	file, entry, isKey := strings.Cut(key, ".")
	if !isKey || strings.Contains(key, " ") {
		return key
	}
	var texts map[string]string
	_, err := toml.DecodeFile(filepath.Join(testkit.Root(p.t), "res/text", p.language, file+".toml"), &texts)
	p.must(err)
	text, _, _ := strings.Cut(texts[entry], "{")
	if text == "" {
		p.t.Fatalf("%s has no text", key)
	}
	return text
}

// called reports whether a name is all of the node's, or what comes before its details.
func (n node) called(name string) bool { return n.name == name || strings.HasPrefix(n.name, name+", ") }

// find returns the node that is called so, or else the first whose name has that in it.
func (p *phone) find(key string) (node, bool) {
	nodes, name := p.nodes(), p.text(key)
	i := slices.IndexFunc(nodes, func(n node) bool { return n.called(name) })
	if i < 0 {
		i = slices.IndexFunc(nodes, func(n node) bool { return strings.Contains(n.name, name) })
	}
	if i < 0 {
		return node{}, false
	}
	return nodes[i], true
}

func (p *phone) shows(key string) bool {
	_, ok := p.find(key)
	return ok
}

func (p *phone) see(key string) (found node) {
	p.t.Helper()
	p.await(strconv.Quote(key), func() (ok bool) {
		found, ok = p.find(key)
		return ok
	})
	return found
}

// findControl is stricter than find, since another page may have a longer name with this one in it.
func (p *phone) findControl(key string) (node, bool) {
	name := p.text(key)
	for _, n := range p.nodes() {
		if n.called(name) && n.actions&actionClick != 0 {
			return n, true
		}
	}
	return node{}, false
}

func (p *phone) offers(key string) bool {
	_, ok := p.findControl(key)
	return ok
}

func (p *phone) control(key string) (found node) {
	p.t.Helper()
	p.await("the control "+key, func() (ok bool) {
		found, ok = p.findControl(key)
		return ok
	})
	return found
}

// press is what a player does with TalkBack: move to a control, and tap twice.
func (p *phone) press(keys ...string) {
	p.t.Helper()
	for _, key := range keys {
		p.await("a press on "+key, func() bool {
			id := p.control(key).id
			p.do("act", id, actionFocus)
			return p.do("act", id, actionClick)[0] == "true"
		})
	}
}

// settle waits until the screen has been still for longer than a new control ignores touches.
func (p *phone) settle() {
	p.t.Helper()
	var before []node
	p.await("the screen to be still", func() bool {
		before = p.nodes()
		time.Sleep(800 * time.Millisecond)
		return slices.EqualFunc(before, p.nodes(), func(a, b node) bool { return a.id == b.id && a.bounds == b.bounds })
	})
}

func (p *phone) motion(action string, at image.Point) { p.do("motion", action, at.X, at.Y) }

func (p *phone) tap(key string) {
	p.t.Helper()
	p.control(key)
	p.settle()
	at := p.control(key).middle()
	p.motion("down", at)
	p.motion("up", at)
}

// brightness is that of one pixel of the latest frame, from 0 to 255.
func (p *phone) brightness(at image.Point) int {
	rgb, err := strconv.Atoi(p.do("pixel", at.X, at.Y)[0])
	p.must(err)
	return (rgb>>16 + rgb>>8&0xff + rgb&0xff) / 3
}

// sounds reports whether anything is played in the next half second.
func (p *phone) sounds() bool {
	p.do("listen")
	time.Sleep(500 * time.Millisecond)
	peak, err := strconv.ParseFloat(p.do("listen")[0], 64)
	p.must(err)
	return peak > 0.0005
}
