package repertoire

import (
	"context"
	"slices"

	"chuhe/internal/book"
	"chuhe/internal/coach"
	"chuhe/rules"
)

// The faults of a move that leaves the line. OtherLine is no failure, since the player could not know which line was meant.
const (
	OffLine   coach.Fault = "off_line"
	OtherLine coach.Fault = "other_line"
)

// Exercise asks for the player's moves of a line, and plays the other side's.
func (r Repertoire) Exercise(line Line) coach.Exercise {
	return exercise{repertoire: r, side: line.Side(), moves: line.Moves, ply: line.firstPly()}
}

type exercise struct {
	repertoire Repertoire
	side       rules.Color
	moves      coach.Moves
	ply        int
}

func (e exercise) Position() rules.Position {
	position, _ := e.moves[:e.ply].PlayFrom(rules.Start()) // the line has been checked
	return position
}

func (e exercise) Hint(context.Context) (rules.Move, error) { return e.moves[e.ply], nil }

func (e exercise) Try(_ context.Context, m rules.Move) (coach.Answer, error) {
	if m != e.moves[e.ply] && m == e.moves[e.ply].Mirror() && book.Fold(e.Position()).Symmetric {
		e.moves = slices.Concat(e.moves[:e.ply], mirrored(e.moves[e.ply:]))
	}
	switch rest := e.moves[e.ply+1:]; {
	case m != e.moves[e.ply] && e.repertoire.plays(e.side, e.Position(), m):
		return coach.Answer{Fault: OtherLine}, nil
	case m != e.moves[e.ply]:
		return coach.Answer{Fault: OffLine}, nil
	case len(rest) <= 1:
		return coach.Answer{Verdict: coach.Solved, Reply: rest}, nil
	default:
		e.ply += 2
		return coach.Answer{Verdict: coach.Right, Reply: rest[:1], Next: e}, nil
	}
}

// plays reports whether one of a side's lines has a move in a position, by whatever order it gets there.
func (r Repertoire) plays(side rules.Color, position rules.Position, m rules.Move) bool {
	after, _ := position.Play(m)
	wanted := book.Fold(after).Key
	return slices.ContainsFunc(r, func(l Line) bool {
		walk := rules.NewLine(rules.Start())
		return l.Side() == side && slices.ContainsFunc(l.Moves, func(next rules.Move) bool {
			walk.Push(next)
			return book.Fold(walk.Position()).Key == wanted
		})
	})
}
