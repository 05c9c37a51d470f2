package record

import (
	"slices"

	"chuhe/internal/game"
)

// Cursor is a place in a record, with the board as it stands there.
type Cursor struct {
	record *Record
	board  Board
	first  game.Side
	path   []*Node // from the first move to the present one
}

// NewCursor returns a cursor at the start of a record.
func NewCursor(r *Record) (*Cursor, error) {
	board, err := NewBoard(r.Variant)
	if err != nil {
		return nil, err
	}
	return &Cursor{record: r, board: board, first: board.Turn()}, nil
}

// Record returns the record that the cursor is in.
func (c *Cursor) Record() *Record { return c.record }

// Board returns the present position, for reading only.
func (c *Cursor) Board() Board { return c.board }

// First returns the side that makes the record's first move.
func (c *Cursor) First() game.Side { return c.first }

// Ply returns the number of moves on the board.
func (c *Cursor) Ply() int { return len(c.path) }

// Node returns the latest move, or the root.
func (c *Cursor) Node() *Node {
	if len(c.path) == 0 {
		return c.record.Root
	}
	return c.path[len(c.path)-1]
}

// Line returns the moves that lead to the cursor, and those that follow it to the end of their line.
func (c *Cursor) Line() []*Node { return c.Node().End().Path() }

// GoTo moves to a node of the record, or as near as its moves are legal.
func (c *Cursor) GoTo(node *Node) {
	path, shared := node.Path(), 0
	for shared < min(len(path), len(c.path)) && path[shared] == c.path[shared] {
		shared++
	}
	for ; len(c.path) > shared; c.path = c.path[:len(c.path)-1] {
		c.board.Undo()
	}
	for _, next := range path[shared:] {
		if c.board.Play(next.Move) != nil {
			return
		}
		c.path = append(c.path, next)
	}
}

// Play follows a move, and adds it if the record lacks it. Moves after the end
// of a finished game become a variation of its last move, so the game stays as it was played.
func (c *Cursor) Play(move game.Move) (added bool, err error) {
	if len(c.path) == MaxPlies {
		return false, &Error{Reason: TooLong}
	}
	if err := c.board.Play(move); err != nil {
		return false, err
	}
	node := c.Node()
	if len(c.path) > 0 && c.record.Result != game.Undecided && node.Next() == nil && node.Branch() == nil {
		node = node.twin()
		c.path[len(c.path)-1] = node
	}
	next := node.Find(move)
	if added = next == nil; added {
		next = node.Add(move)
	}
	c.path = append(c.path, next)
	return added, nil
}

// twin returns a variation that repeats n's move.
func (n *Node) twin() *Node {
	if i := slices.IndexFunc(n.parent.children, func(other *Node) bool { return other != n && other.Move == n.Move }); i >= 0 {
		return n.parent.children[i]
	}
	return n.parent.Add(n.Move)
}
