// Package editor sets up a xiangqi position, piece by piece.
package editor

import (
	"errors"

	"chuhe/internal/coach"
	"chuhe/rules"
)

// Editor is a position in the making, which need not be a possible one.
type Editor struct {
	setup rules.Setup
	// kept is the latest board that came from elsewhere, or went on to be studied or played.
	kept [rules.NumPoints]rules.Piece
	// A tap puts down inHand, or if erasing takes a piece away.
	inHand  rules.Piece
	erasing bool
}

// New starts from a position.
func New(position rules.Position) *Editor {
	setup := coach.WithoutCounters(position).Setup()
	return &Editor{setup: setup, kept: setup.Board}
}

// Setup returns the pieces and the side to move.
func (e *Editor) Setup() rules.Setup { return e.setup }

// SetSetup replaces them, as an undo does.
func (e *Editor) SetSetup(setup rules.Setup) { e.setup = setup }

// InHand returns the piece that a tap puts down, or NoPiece.
func (e *Editor) InHand() rules.Piece { return e.inHand }

// Erasing reports whether a tap takes a piece away.
func (e *Editor) Erasing() bool { return e.erasing }

// Take picks up a piece from the tray, or puts it back if it is in hand already.
func (e *Editor) Take(piece rules.Piece) {
	if piece == e.inHand {
		piece = rules.NoPiece
	}
	e.inHand, e.erasing = piece, false
}

// ToggleErasing picks up the eraser, or puts it down.
func (e *Editor) ToggleErasing() { e.inHand, e.erasing = rules.NoPiece, !e.erasing }

// SwitchTurn gives the move to the other side.
func (e *Editor) SwitchTurn() { e.setup.Turn = e.setup.Turn.Other() }

// Touch is a drag between two points, or a tap if they are the same. A drag moves the
// piece that it began on. Otherwise the eraser or the piece in hand is used on to.
func (e *Editor) Touch(from, to rules.Point) {
	board := &e.setup.Board
	switch {
	case from != to && board[from] != rules.NoPiece:
		board[from], board[to] = rules.NoPiece, board[from]
	case e.erasing || e.inHand != rules.NoPiece && board[to] == e.inHand:
		board[to] = rules.NoPiece
	case e.inHand != rules.NoPiece:
		e.put(to)
	}
}

// put places the piece in hand. A side has one general, so that one moves.
func (e *Editor) put(point rules.Point) {
	for i, piece := range e.setup.Board {
		if piece == e.inHand && piece.Kind() == rules.General {
			e.setup.Board[i] = rules.NoPiece
		}
	}
	e.setup.Board[point] = e.inHand
}

// bareBoard has the generals alone, apart so that they do not face each other.
func bareBoard() (board [rules.NumPoints]rules.Piece) {
	board[rules.NewPoint(4, 0)] = rules.NewPiece(rules.Red, rules.General)
	board[rules.NewPoint(3, 9)] = rules.NewPiece(rules.Black, rules.General)
	return board
}

// Bare reports whether the board has been cleared.
func (e *Editor) Bare() bool { return e.setup.Board == bareBoard() }

// ClearOrReset clears the board, or gives a bare one the starting position.
func (e *Editor) ClearOrReset() {
	if e.Bare() {
		e.setup = rules.Start().Setup()
	} else {
		e.setup.Board = bareBoard()
	}
}

// Custom reports whether the board would take more than one tap to set up again.
func (e *Editor) Custom() bool { return !e.Bare() && e.setup.Board != rules.Start().Setup().Board }

// Unused reports whether closing the editor would lose the player's work.
func (e *Editor) Unused() bool { return e.Custom() && e.setup.Board != e.kept }

// Fault returns why the position is impossible, or nil.
func (e *Editor) Fault() *rules.SetupError {
	_, err := e.setup.Position()
	fault, _ := errors.AsType[*rules.SetupError](err)
	return fault
}

// Use returns the position to study or play, unless it has a Fault.
func (e *Editor) Use() (position rules.Position, ok bool) {
	position, err := e.setup.Position()
	if err == nil {
		e.kept = e.setup.Board
	}
	return position, err == nil
}
