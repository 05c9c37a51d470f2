package rules

import (
	"fmt"
	"math"
)

// Setup is an unchecked position, as an editor or a file gives it.
type Setup struct {
	Board      [NumPoints]Piece // indexed by Point
	Turn       Color
	QuietPlies int // plies since the last capture
	MoveNumber int // 0 is taken as 1
}

// SetupReason says why a position is impossible or a FEN unreadable.
type SetupReason uint8

// The comments say which other fields of a SetupError are set.
const (
	WrongRankCount   SetupReason = iota // none
	WrongFileCount                      // Point, the first of the rank
	UnknownPiece                        // Point
	UnknownTurn                         // none
	BadCounter                          // none
	MissingGeneral                      // Piece
	TooManyPieces                       // Piece and Point
	MisplacedPiece                      // Piece and Point, which it can never reach
	DoubledSoldiers                     // Piece and Point; two on a file short of the river
	FacingGenerals                      // Piece and Point of the waiting side's general
	WaitingSideCheck                    // Piece and Point of the general in check
)

// String returns a stable name in snake case.
func (r SetupReason) String() string {
	return name(r, "wrong_rank_count", "wrong_file_count", "unknown_piece", "unknown_turn", "bad_counter",
		"missing_general", "too_many_pieces", "misplaced_piece", "doubled_soldiers", "facing_generals",
		"waiting_side_check")
}

// SetupError is the refusal of a Setup or a FEN.
type SetupError struct {
	Reason SetupReason
	Piece  Piece
	Point  Point
}

func (e *SetupError) Error() string {
	return name(e.Reason,
		"a FEN has ten ranks, divided by /",
		fmt.Sprintf("rank %d does not have nine points", e.Point.Rank()),
		fmt.Sprintf("unknown piece on %v", e.Point),
		"the side to move must be w, r or b",
		"the move counters must be at most two numbers from 0 to 65535",
		fmt.Sprintf("the %v is missing", e.Piece),
		fmt.Sprintf("there is one %v too many, on %v", e.Piece, e.Point),
		fmt.Sprintf("the %v cannot stand on %v", e.Piece, e.Point),
		fmt.Sprintf("the %v on %v shares its file with another before the river", e.Piece, e.Point),
		"the generals face each other",
		fmt.Sprintf("the %v is in check, but it is the other side's turn", e.Piece))
}

var fullSet = [NumKinds]int{General: 1, Advisor: 2, Elephant: 2, Horse: 2, Chariot: 2, Cannon: 2, Soldier: 5}

// CanStand reports whether the piece can ever be on a point.
func (p Piece) CanStand(pt Point) bool {
	file, rank := pt.File(), pt.rankFor(p.Color())
	switch p.Kind() {
	case General:
		return pt.inPalace(p.Color())
	case Advisor:
		return pt.inPalace(p.Color()) && (file+rank)%2 == 1
	case Elephant:
		return rank < halfRanks && rank%2 == 0 && (file+rank)%4 == 2
	case Soldier:
		return rank >= halfRanks || rank >= 3 && file%2 == 0
	}
	return true
}

// Setup returns the position in a form that can be edited.
func (p Position) Setup() Setup {
	return Setup{Board: p.board, Turn: p.turn, QuietPlies: int(p.quietPlies), MoveNumber: int(p.moveNumber)}
}

// Position checks the setup, and fails with a *SetupError.
func (s Setup) Position() (Position, error) {
	if s.Turn > Black {
		return Position{}, &SetupError{Reason: UnknownTurn}
	}
	if min(s.QuietPlies, s.MoveNumber) < 0 || max(s.QuietPlies, s.MoveNumber) > math.MaxUint16 {
		return Position{}, &SetupError{Reason: BadCounter}
	}
	p := Position{quietPlies: uint16(s.QuietPlies), moveNumber: uint16(max(s.MoveNumber, 1))}
	for pt, piece := range s.Board {
		if piece == NoPiece {
			continue
		}
		if err := p.put(piece, Point(pt)); err != nil {
			return Position{}, err
		}
	}
	if err := p.checkGenerals(s.Turn); err != nil {
		return Position{}, err
	}
	p.findPins()
	if s.Turn == Black {
		p.pass()
	}
	return p, nil
}

// put adds a piece. Points must be filled in rising order.
func (p *Position) put(piece Piece, pt Point) error {
	c, kind := piece.Color(), piece.Kind()
	switch {
	case kind >= NumKinds || piece != NewPiece(c, kind):
		return &SetupError{Reason: UnknownPiece, Point: pt}
	case !piece.CanStand(pt):
		return &SetupError{MisplacedPiece, piece, pt}
	case p.kinds[kind].and(p.colors[c]).count() == fullSet[kind]:
		return &SetupError{TooManyPieces, piece, pt}
	case kind == Soldier && pt.half() == c && (pt-NumFiles).half() == c && p.board[pt-NumFiles] == piece:
		return &SetupError{DoubledSoldiers, piece, pt}
	case kind == General:
		p.generals[c] = pt
	}
	p.board[pt] = piece
	p.toggle(piece, pt)
	return nil
}

func (p *Position) checkGenerals(turn Color) error {
	for _, c := range []Color{Red, Black} {
		if !p.kinds[General].and(p.colors[c]).any() {
			return &SetupError{Reason: MissingGeneral, Piece: NewPiece(c, General)}
		}
	}
	waiting := p.generals[turn.Other()]
	checkers := withClearPath(p.potentialCheckers(waiting, turn), p.kinds[Cannon], waiting, p.occupied())
	switch {
	case checkers.has(p.generals[turn]):
		return &SetupError{FacingGenerals, p.board[waiting], waiting}
	case checkers.any():
		return &SetupError{WaitingSideCheck, p.board[waiting], waiting}
	}
	return nil
}
