package apptest

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"chuhe/internal/access"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/ui/uitest"
	"chuhe/screens/internal/words"
)

// Nodes returns what a screen reader finds now. The screen reader must be on.
func (p *Phone) Nodes() []access.Node {
	p.Settle()
	uitest.Settle(p.Window.Content())
	p.Reader.Look()
	return p.System.Screen.Nodes
}

// Node finds the first node whose name begins with a text, or with the text of a key.
func (p *Phone) Node(name string) access.Node {
	p.T.Helper()
	if text, ok := p.Words.Language().Text(name); ok {
		name = text
	}
	var names []string
	for _, node := range p.Nodes() {
		if node.Name == name || strings.HasPrefix(node.Name, name+",") {
			return node
		}
		names = append(names, node.Name)
	}
	p.T.Fatalf("there is no node %q among %q", name, names)
	return access.Node{}
}

// PressNodes presses nodes in turn, as a screen reader does.
func (p *Phone) PressNodes(names ...string) {
	p.T.Helper()
	for _, name := range names {
		p.System.Act(p.Node(name).ID, access.Press)
		p.Nodes()
	}
}

// checkSpoken fails if a screen reader would miss any words on the screen, or anything that takes a touch.
func (p *Phone) checkSpoken() {
	p.T.Helper()
	wasOn, announced := p.System.ReaderOn, p.System.Announced
	p.System.ReaderOn = true
	p.Reader.Look()
	p.System.ReaderOn, p.System.Announced = wasOn, announced

	var all strings.Builder
	for _, node := range p.System.Screen.Nodes {
		all.WriteString(node.Name + "\n")
	}
	spoken := all.String()
	if strings.Contains(spoken, words.Missing) {
		p.T.Errorf("a screen reader finds untranslated names: %q", spoken)
	}
	for _, node := range slices.Concat(uitest.Walk(p.Front()), uitest.Walk(p.ToastLayer())) {
		switch o := node.Object.(type) {
		case *ui.Label:
			if !o.Ornament() && !strings.Contains(spoken, strings.ReplaceAll(o.Text(), " · ", ", ")) {
				p.T.Errorf("a screen reader misses %q: make the widget that shows it a ui.Describer", o.Text())
			}
		case fyne.Tappable, mobile.Touchable:
			if !described(node) && !isScrollBar(node) {
				p.T.Errorf("a screen reader cannot reach a %T: make it a ui.Describer", o)
			}
		}
	}
}

// isScrollBar reports whether a node is a part of a scroll other than its content.
func isScrollBar(node *uitest.Node) bool {
	for ; node.Parent != nil; node = node.Parent {
		if scroll, ok := node.Parent.Object.(*ui.Scroll); ok {
			return node.Object != scroll.Content
		}
	}
	return false
}

func described(node *uitest.Node) bool {
	for ; node != nil; node = node.Parent {
		if _, ok := node.Object.(ui.Describer); ok {
			return true
		}
	}
	return false
}
