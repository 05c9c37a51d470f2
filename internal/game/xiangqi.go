package game

import (
	"fmt"

	"chuhe/rules"
)

// Judging is a rules.Judging as it is stored and sent.
type Judging string

// Strict is empty, since every game was judged so before there was a choice.
const (
	Strict  Judging = ""
	Lenient Judging = "lenient"
)

// Rules returns the judging for the rules of xiangqi.
func (j Judging) Rules() rules.Judging {
	if j == Lenient {
		return rules.Lenient
	}
	return rules.Strict
}

// SixtyMoves takes the place of "move_limit" under Lenient judging, so that a result can say which limit it was.
const SixtyMoves Reason = "sixty_moves"

// XiangqiBoard is the Board of a xiangqi game.
type XiangqiBoard struct{ Game *rules.Game }

// XiangqiVariant returns the variant that starts from a position.
func XiangqiVariant(start rules.Position) Variant {
	if start == rules.Start() {
		return Variant{Kind: Xiangqi}
	}
	return Variant{Kind: Xiangqi, FEN: start.FEN()}
}

// Xiangqi returns the move for the rules of xiangqi, or NoMove if it is not one of that game.
func (m Move) Xiangqi() rules.Move {
	move, _ := rules.ParseMove(string(m))
	return move
}

// XiangqiMoves is Move.Xiangqi for a line.
func XiangqiMoves(moves []Move) []rules.Move {
	line := make([]rules.Move, len(moves))
	for i, move := range moves {
		line[i] = move.Xiangqi()
	}
	return line
}

// StartPosition returns the position from which a xiangqi variant starts.
func (v Variant) StartPosition() (rules.Position, error) {
	if v.FEN == "" {
		return rules.Start(), nil
	}
	return rules.ParseFEN(v.FEN)
}

func newXiangqiBoard(v Variant) (Board, error) {
	if v.Judging != Strict && v.Judging != Lenient {
		return nil, fmt.Errorf("unknown judging %.20q", v.Judging)
	}
	start, err := v.StartPosition()
	if err != nil {
		return nil, err
	}
	return XiangqiBoard{v.Judging.Rules().NewGame(start)}, nil
}

// SideOf returns the side that plays a xiangqi colour.
func SideOf(color rules.Color) Side {
	if color == rules.Red {
		return First
	}
	return Second
}

// Color returns the side's colour in xiangqi.
func (s Side) Color() rules.Color {
	if s == First {
		return rules.Red
	}
	return rules.Black
}

// Turn implements Board.
func (b XiangqiBoard) Turn() Side {
	position := b.Game.Position()
	return SideOf(position.Turn())
}

// Play implements Board.
func (b XiangqiBoard) Play(move Move) error {
	m, err := rules.ParseMove(string(move))
	if err != nil {
		return err
	}
	return b.Game.Play(m)
}

// Undo implements Board.
func (b XiangqiBoard) Undo() bool { return b.Game.Undo() }

// Clone implements Board.
func (b XiangqiBoard) Clone() Board { return XiangqiBoard{b.Game.Clone()} }

// Outcome implements Board.
func (b XiangqiBoard) Outcome() Outcome {
	outcome := b.Game.Outcome()
	reason := Reason(outcome.Reason.String())
	if outcome.Reason == rules.MoveLimit && b.Game.Line().Limit() != rules.MoveLimitPlies {
		reason = SixtyMoves
	}
	switch outcome.Result {
	case rules.RedWins:
		return Outcome{FirstWins, reason}
	case rules.BlackWins:
		return Outcome{SecondWins, reason}
	case rules.Draw:
		return Outcome{Draw, reason}
	default:
		return Outcome{}
	}
}
