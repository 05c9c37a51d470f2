package record

import (
	"chuhe/internal/game"
	"chuhe/rules"
)

// Board is the part of game.Board that following a record needs.
type Board interface {
	Turn() game.Side
	Play(game.Move) error
	Undo() bool
}

// NewBoard sets up a board on which a record's moves can be played. For xiangqi
// it is a *XiangqiBoard, since real games go on where this app's referee would
// stop them for repetition or length.
func NewBoard(v game.Variant) (Board, error) {
	if v.Kind != game.Xiangqi {
		return v.NewBoard()
	}
	start, err := v.StartPosition()
	if err != nil {
		return nil, err
	}
	return &XiangqiBoard{positions: []rules.Position{start}}, nil
}

// XiangqiBoard takes any legal move.
type XiangqiBoard struct {
	positions []rules.Position
	moves     []rules.Move
}

// Position returns the latest position.
func (b *XiangqiBoard) Position() rules.Position { return b.positions[len(b.positions)-1] }

// Previous returns the position before the latest move, or the start.
func (b *XiangqiBoard) Previous() rules.Position { return b.positions[max(len(b.positions)-2, 0)] }

// Line returns the start, and the moves since. They must not be changed.
func (b *XiangqiBoard) Line() (rules.Position, []rules.Move) { return b.positions[0], b.moves }

// Turn implements Board.
func (b *XiangqiBoard) Turn() game.Side { return game.SideOf(b.Position().Turn()) }

// Play implements Board.
func (b *XiangqiBoard) Play(move game.Move) error {
	m, err := rules.ParseMove(string(move))
	if err != nil {
		return err
	}
	next, err := b.Position().Play(m)
	if err == nil {
		b.positions, b.moves = append(b.positions, next), append(b.moves, m)
	}
	return err
}

// Undo implements Board.
func (b *XiangqiBoard) Undo() bool {
	if len(b.positions) == 1 {
		return false
	}
	b.positions, b.moves = b.positions[:len(b.positions)-1], b.moves[:len(b.moves)-1]
	return true
}

// Check plays through every line, and returns an *Error for the first fault.
func (r *Record) Check() error {
	board, err := NewBoard(r.Variant)
	if err != nil {
		return &Error{Reason: BadPosition, Text: Excerpt(r.Variant.FEN), Cause: err}
	}
	first := board.Turn()
	var check func(n *Node, ply int) error
	check = func(n *Node, ply int) error {
		for _, child := range n.children {
			if ply == MaxPlies {
				return &Error{Reason: TooLong}
			}
			if err := board.Play(child.Move); err != nil {
				return &Error{
					Reason: IllegalMove, Move: MoveNumber(first, ply), Text: Excerpt(string(child.Move)),
					InVariation: child.Branch() != nil, Cause: err,
				}
			}
			if err := check(child, ply+1); err != nil {
				return err
			}
			board.Undo()
		}
		return nil
	}
	return check(r.Root, 0)
}

// MoveNumber gives the number of the move that follows ply earlier ones, in a game that first begins.
func MoveNumber(first game.Side, ply int) int { return (ply+int(first))/2 + 1 }
