// Package access describes a screen to a screen reader, as a flat list of nodes in reading order.
package access

import "image"

// Role is the kind of control that a node is. The screen reader says it after the name.
type Role int

// The roles.
const (
	Text Role = iota
	Heading
	Button
	Switch // is on or off
	Option // is one of several, of which one is chosen
	Field  // takes typing
	List   // scrolls
)

// Node is one thing that the player can reach.
type Node struct {
	ID        int32 // above 0, and the same for as long as the control stays on the screen
	Role      Role
	Name      string
	Bounds    image.Rectangle // in the window's pixels
	Pressable bool
	Disabled  bool
	Checked   bool // of a Switch or an Option
	// Whether a List has more in each direction.
	MoreBefore, MoreAfter bool
}

// Screen is what is showing. It is never changed once published, so any goroutine may read it.
type Screen struct {
	Title string // said when it changes
	Nodes []Node
}

// Action is what a screen reader asks of a node.
type Action int

// The actions.
const (
	Press Action = iota
	ScrollForward
	ScrollBack
	Reveal // the reader has moved to the node, which must be scrolled into view
)

// At returns the node under a finger: of those that cover the point, the last.
func (s Screen) At(point image.Point) (Node, bool) {
	for i := len(s.Nodes) - 1; i >= 0; i-- {
		if node := s.Nodes[i]; node.Role != List && point.In(node.Bounds) {
			return node, true
		}
	}
	return Node{}, false
}

// Find returns the node with an ID.
func (s Screen) Find(id int32) (Node, bool) {
	for _, node := range s.Nodes {
		if node.ID == id {
			return node, true
		}
	}
	return Node{}, false
}
