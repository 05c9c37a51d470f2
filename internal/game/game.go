// Package game is what xiangqi and gomoku have in common, so that the game
// loop, the records and the network exist once for both.
package game

import "fmt"

// Side is one of the two players. It can index a [2]T.
type Side uint8

// First is Red in xiangqi and Black in gomoku, even where a position lets Second start.
const (
	First Side = iota
	Second
)

// Other returns the opposing side.
func (s Side) Other() Side { return s ^ 1 }

// Move is a move in coordinates: "h2e2" in xiangqi, "h8" in gomoku.
type Move string

// MovesOf returns a line of xiangqi moves or of gomoku points as Moves.
func MovesOf[M fmt.Stringer](line []M) []Move {
	moves := make([]Move, len(line))
	for i, m := range line {
		moves[i] = Move(m.String())
	}
	return moves
}

// Kind names a game.
type Kind string

// The games.
const (
	Xiangqi Kind = "xiangqi"
	Gomoku  Kind = "gomoku"
)

// Variant says which game is played, by which rules and from where.
type Variant struct {
	Kind Kind `json:"kind"`
	// FEN is the starting position; empty means the usual one.
	FEN string `json:"fen,omitempty"`
	// Judging is how a xiangqi game judges repetition and the move limit.
	Judging Judging `json:"judging,omitempty"`
	// Size and Rule are a gomoku board's width and rule set.
	Size int    `json:"size,omitempty"`
	Rule string `json:"rule,omitempty"`
}

// Board referees one game from its starting position.
type Board interface {
	Turn() Side
	// Play makes a move, or returns the rules' own error and changes nothing.
	Play(Move) error
	// Undo takes back the last move, and reports whether there was one.
	Undo() bool
	Outcome() Outcome
	Clone() Board
}

// Continues reports whether moves are legal from the variant's start, and leave the game unfinished.
func (v Variant) Continues(moves []Move) bool {
	board, err := v.NewBoard()
	for i := 0; err == nil && i < len(moves); i++ {
		err = board.Play(moves[i])
	}
	return err == nil && !board.Outcome().Over()
}

// NewBoard sets up the variant's starting position.
func (v Variant) NewBoard() (Board, error) {
	switch v.Kind {
	case Xiangqi:
		return newXiangqiBoard(v)
	case Gomoku:
		return newGomokuBoard(v)
	default:
		return nil, fmt.Errorf("unknown game %q", v.Kind)
	}
}
