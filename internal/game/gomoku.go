package game

import (
	"fmt"

	"chuhe/rules/gomoku"
)

// GomokuBoard is the Board of a gomoku game.
type GomokuBoard struct{ Game *gomoku.Game }

// GomokuVariant returns the variant that starts from a position.
func GomokuVariant(start *gomoku.Position) Variant {
	v := Variant{Kind: Gomoku, Size: start.Size(), Rule: start.Rule().String()}
	if start.Count(gomoku.Empty) < v.Size*v.Size || start.Turn() != gomoku.Black {
		v.FEN = start.FEN()
	}
	return v
}

// GomokuStart returns the position from which a gomoku variant starts.
func (v Variant) GomokuStart() (*gomoku.Position, error) {
	rule, err := gomoku.ParseRule(v.Rule)
	if err != nil {
		return nil, err
	}
	if v.FEN == "" {
		return gomoku.NewPosition(v.Size, rule)
	}
	start, err := gomoku.ParseFEN(v.FEN, rule)
	if err == nil && start.Size() != v.Size {
		return nil, fmt.Errorf("the position is %d points wide, and the board %d", start.Size(), v.Size)
	}
	return start, err
}

func newGomokuBoard(v Variant) (Board, error) {
	start, err := v.GomokuStart()
	if err != nil {
		return nil, err
	}
	return GomokuBoard{gomoku.NewGame(start)}, nil
}

// sideOfStone returns the side that plays Black or White in gomoku.
func sideOfStone(stone gomoku.Stone) Side { return Side(stone - gomoku.Black) }

// Stone returns the side's colour in gomoku.
func (s Side) Stone() gomoku.Stone { return gomoku.Black + gomoku.Stone(s) }

// Turn implements Board.
func (b GomokuBoard) Turn() Side { return sideOfStone(b.Game.Position().Turn()) }

// Play implements Board.
func (b GomokuBoard) Play(move Move) error {
	pt, err := gomoku.ParsePoint(string(move))
	if err != nil {
		return err
	}
	return b.Game.Play(pt)
}

// Undo implements Board.
func (b GomokuBoard) Undo() bool { return b.Game.Undo() }

// Clone implements Board.
func (b GomokuBoard) Clone() Board { return GomokuBoard{b.Game.Clone()} }

// Outcome implements Board.
func (b GomokuBoard) Outcome() Outcome {
	outcome := b.Game.Outcome()
	reason := Reason(outcome.Reason.String())
	switch {
	case !outcome.Over():
		return Outcome{}
	case outcome.Winner == gomoku.Empty:
		return Outcome{Draw, reason}
	default:
		return Outcome{WinFor(sideOfStone(outcome.Winner)), reason}
	}
}
