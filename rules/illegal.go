package rules

import (
	"fmt"
	"strings"
)

// MoveReason says why a move is illegal.
type MoveReason uint8

// The comments say which points a MoveError marks.
const (
	GameOver        MoveReason = iota // none
	OffBoard                          // none
	EmptyPoint                        // the origin
	NotYourPiece                      // the origin
	OwnPiece                          // the mover's piece on the destination
	WrongShape                        // none; this kind of piece never moves so
	LeavesPalace                      // the destination
	CrossesRiver                      // the destination
	LegBlocked                        // the piece on the horse's leg
	EyeBlocked                        // the piece on the elephant's eye
	PathBlocked                       // the pieces in the way
	NoScreen                          // the piece that the cannon would take
	TooManyScreens                    // the pieces in the way
	SoldierBackward                   // none
	SoldierSideways                   // none; it has yet to cross the river
	GeneralsFace                      // the other general
	IgnoresCheck                      // the pieces that would give check
	IntoCheck                         // the pieces that would give check
	ChecksAgain                       // the other general; after three cycles the player must vary
	ChasesAgain                       // the pieces that it would chase; likewise
)

// String returns a stable name in snake case.
func (r MoveReason) String() string {
	return name(r, "game_over", "off_board", "empty_point", "not_your_piece", "own_piece", "wrong_shape",
		"leaves_palace", "crosses_river", "leg_blocked", "eye_blocked", "path_blocked", "no_screen",
		"too_many_screens", "soldier_backward", "soldier_sideways", "generals_face", "ignores_check", "into_check",
		"checks_again", "chases_again")
}

// MoveError is the refusal of a move.
type MoveError struct {
	Move   Move
	Piece  Piece // the piece on the move's origin
	Reason MoveReason
	Points []Point // what a screen should mark to show the reason
}

func (e *MoveError) Error() string {
	cause := name(e.Reason, "the game is over", "it leaves the board", "no piece stands there",
		"the {} belongs to the side that is not to move", "the {} cannot take a piece of its own side",
		"the {} does not move that way", "the {} cannot leave the palace", "the {} cannot cross the river",
		"the {}'s leg is blocked", "the {}'s eye is blocked", "a piece stands in the way of the {}",
		"the {} needs a screen to take", "the {} can jump only one piece", "the {} cannot move backward",
		"the {} cannot move sideways before it crosses the river", "the generals would face each other",
		"the general would still be in check", "the general would be in check",
		"the player must vary after three cycles of checks", "the player must vary after three cycles of chasing")
	return fmt.Sprintf("illegal move %v: %s", e.Move, strings.ReplaceAll(cause, "{}", e.Piece.String()))
}

// Validate returns nil for a legal move, and otherwise a *MoveError.
func (p Position) Validate(m Move) error {
	if !m.onBoard() {
		return &MoveError{Move: m, Reason: OffBoard}
	}
	if p.isLegal(m) {
		return nil
	}
	reason, marked := p.illegalReason(m.From(), m.To())
	return &MoveError{Move: m, Piece: p.board[m.From()], Reason: reason, Points: marked.points()}
}

// illegalReason explains a move that is known to be illegal.
func (p *Position) illegalReason(from, to Point) (MoveReason, bitboard) {
	piece := p.board[from]
	switch {
	case piece == NoPiece:
		return EmptyPoint, pointBit[from]
	case piece.Color() != p.turn:
		return NotYourPiece, pointBit[from]
	case p.colors[p.turn].has(to):
		return OwnPiece, pointBit[to]
	case !hasShape(piece.Kind(), from, to):
		return WrongShape, bitboard{}
	case !reach(piece, from, p.occupied()).has(to):
		return p.obstacle(piece, from, to)
	}
	checkers := p.checkersAfter(from, to)
	if general := checkers.and(p.kinds[General]); general.any() {
		return GeneralsFace, general
	}
	if p.check {
		return IgnoresCheck, checkers
	}
	return IntoCheck, checkers
}

// hasShape reports whether a move has the length and slant of a kind's moves.
func hasShape(kind Kind, from, to Point) bool {
	files, ranks := to.File()-from.File(), to.Rank()-from.Rank()
	squaredLength := files*files + ranks*ranks
	switch kind {
	case Chariot, Cannon:
		return lines[from].has(to)
	case Advisor:
		return squaredLength == 2
	case Horse:
		return squaredLength == 5
	case Elephant:
		return squaredLength == 8
	}
	return squaredLength == 1
}

// obstacle explains why a move of the right shape is out of a piece's reach.
func (p *Position) obstacle(piece Piece, from, to Point) (MoveReason, bitboard) {
	blockers := between[from][to].and(p.occupied())
	switch piece.Kind() {
	case General, Advisor:
		return LeavesPalace, pointBit[to]
	case Elephant:
		if to.half() != piece.Color() {
			return CrossesRiver, pointBit[to]
		}
		return EyeBlocked, blockers
	case Horse:
		return LegBlocked, blockers
	case Soldier:
		if to.Rank() == from.Rank() {
			return SoldierSideways, bitboard{}
		}
		return SoldierBackward, bitboard{}
	case Cannon:
		if !blockers.any() {
			return NoScreen, pointBit[to]
		}
		if p.board[to] != NoPiece {
			return TooManyScreens, blockers
		}
	}
	return PathBlocked, blockers
}
