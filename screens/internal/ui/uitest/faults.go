package uitest

import (
	"fmt"

	"fyne.io/fyne/v2"

	"chuhe/screens/internal/ui"
)

// Positions are rounded to pixels, so edges may differ by this much.
const tolerance = 1

// Faults lists what is wrong with a page: words that are cut off, things that
// leave the screen or their button, things that overlap, and buttons that are
// too small or have no words. Labels, buttons, fields and boards are checked.
func Faults(root fyne.CanvasObject) []string {
	var faults []string
	var parts []*Node
	nodes := Walk(root)
	for _, node := range nodes {
		if name(node) == "" {
			continue
		}
		if fault := ownFault(node, nodes[0]); fault != "" {
			faults = append(faults, name(node)+" "+fault)
		}
		for _, other := range parts {
			if overlap(node, other) {
				faults = append(faults, name(node)+" overlaps "+name(other))
			}
		}
		parts = append(parts, node)
	}
	return faults
}

// name is empty for an object that is not checked.
func name(node *Node) string {
	switch o := node.Object.(type) {
	case *ui.Label:
		if o.Text() != "" {
			return fmt.Sprintf("label %q", o.Text())
		}
	case *ui.Button:
		return fmt.Sprintf("button %q", o.Text())
	case *ui.Entry:
		return "a text field"
	case interface{ Aspect() float32 }:
		return "a board"
	}
	return ""
}

func ownFault(node, root *Node) string {
	switch o := node.Object.(type) {
	case *ui.Label:
		if o.Clipped() || o.Size().Width <= 0 {
			return fmt.Sprintf("is clipped at %v", o.Size())
		}
	case *ui.Button:
		if size := o.Size(); min(size.Width, size.Height) < ui.TouchSize-tolerance || o.Text() == "" {
			return fmt.Sprintf("has no words or is only %v", size)
		}
	}
	if button := ancestor[*ui.Button](node); button != nil && !within(node.Box, button.Box) {
		return "leaves its button"
	}
	frame := root.Box
	if ancestor[fyne.Scrollable](node) != nil {
		frame.Top, frame.Bottom = node.Box.Top, node.Box.Bottom
	}
	if !within(node.Box, frame) {
		return fmt.Sprintf("leaves the screen at %v", node.Box)
	}
	return ""
}

func ancestor[T any](node *Node) *Node {
	for node = node.Parent; node != nil; node = node.Parent {
		if _, ok := node.Object.(T); ok {
			return node
		}
	}
	return nil
}

func within(inner, outer Box) bool {
	return inner.Left >= outer.Left-tolerance && inner.Right <= outer.Right+tolerance &&
		inner.Top >= outer.Top-tolerance && inner.Bottom <= outer.Bottom+tolerance
}

// overlap takes the later node first, as only that can be inside the other.
func overlap(later, earlier *Node) bool {
	for node := later; node != nil; node = node.Parent {
		if node == earlier {
			return false
		}
	}
	a, b := later.Box, earlier.Box
	if scrollA, scrollB := ancestor[fyne.Scrollable](later), ancestor[fyne.Scrollable](earlier); scrollA != scrollB {
		a, b = shown(a, scrollA), shown(b, scrollB)
	}
	common := intersection(a, b)
	return common.Right-common.Left > tolerance && common.Bottom-common.Top > tolerance
}

func shown(box Box, scroll *Node) Box {
	if scroll == nil {
		return box
	}
	return intersection(box, scroll.Box)
}

func intersection(a, b Box) Box {
	return Box{max(a.Left, b.Left), max(a.Top, b.Top), min(a.Right, b.Right), min(a.Bottom, b.Bottom)}
}
