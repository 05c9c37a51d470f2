package replay

import (
	"slices"

	"chuhe/internal/game"
	"chuhe/internal/record"
)

// Detours shows lines beside a game, and takes them out of its record again. The record must be the page's own.
type Detours struct {
	// Game is the root, and then the game's moves.
	Game []*record.Node

	replay *Replay
	// shown is the line that is being played to explain subject, or nil.
	shown   []*record.Node
	subject *record.Node
}

// NewDetours takes the main line of a replay's record for the game.
func NewDetours(r *Replay) *Detours {
	root := r.cursor.Record().Root
	return &Detours{Game: append([]*record.Node{root}, root.End().Path()...), replay: r}
}

// Ply returns that of a move of the game, counted from 0, or less than 0 for any other node.
func (d *Detours) Ply(node *record.Node) int { return slices.Index(d.Game, node) - 1 }

// Follow returns the node of a move after another, and adds it if the record lacks it.
func (d *Detours) Follow(from *record.Node, move game.Move) *record.Node {
	if next := from.Find(move); next != nil {
		return next
	}
	return from.Add(move)
}

// Show plays a line that begins with a node's own move, or with another in its place.
func (d *Detours) Show(subject *record.Node, line []game.Move) {
	d.replay.cursor.GoTo(subject)
	d.subject, d.shown = subject, []*record.Node{subject.Parent()}
	for _, move := range line {
		d.shown = append(d.shown, d.Follow(d.shown[len(d.shown)-1], move))
	}
	if d.shown[1] == subject && len(line) > 1 {
		d.replay.PlayThrough(d.shown[2:]) // the move itself is on the board already
	} else {
		d.replay.PlayThrough(d.shown)
	}
}

// Showing reports whether a line is shown, and whether it begins with the subject's own move.
func (d *Detours) Showing() (showing, own bool) {
	return d.shown != nil, d.shown != nil && d.shown[1] == d.subject
}

// Subject returns the move that the page should speak of.
func (d *Detours) Subject() *record.Node {
	if d.shown != nil {
		return d.subject
	}
	return d.replay.cursor.Node()
}

// Forget stops explaining a move, before the cursor is sent elsewhere.
func (d *Detours) Forget() { d.shown = nil }

// Return goes from a line that is shown back to its subject, or from moves beside the game back to it. It reports whether there was any way to go.
func (d *Detours) Return() bool {
	node := d.Subject()
	if d.shown == nil {
		for !slices.Contains(d.Game, node) {
			node = node.Parent()
		}
		if node == d.replay.cursor.Node() {
			return false
		}
	}
	d.shown = nil
	d.replay.GoTo(node)
	return true
}

// Tidy is for each step. It ends a line that the cursor has left, and clears the record once the cursor
// is back in the game. It reports whether the record has changed, and must be drawn again.
func (d *Detours) Tidy() (changed bool) {
	at := d.replay.cursor.Node()
	if !slices.Contains(d.shown, at) {
		d.shown = nil
	}
	if d.shown != nil || !slices.Contains(d.Game, at) {
		return false
	}
	for _, node := range d.Game {
		for _, child := range slices.Clone(node.Children()) {
			if !slices.Contains(d.Game, child) {
				child.Remove()
				changed = true
			}
		}
	}
	return changed
}
