// Package problem sets compositions and the problems of any book. The engine defends, and any sound solution is accepted.
package problem

import (
	"errors"

	"chuhe/internal/coach"
	"chuhe/internal/game"
	"chuhe/internal/record"
	"chuhe/rules"
)

// Goal is what the side to move must achieve. Its value is a translation key.
type Goal string

// The goals. A book need not state one.
const (
	Unstated Goal = ""
	Win      Goal = "win"
	Draw     Goal = "draw"
	// Mate is a win by mate, in little more than the solution's moves.
	Mate Goal = "mate"
)

// Problem is a position, and what its author says of it.
type Problem struct {
	From rules.Position
	Goal Goal
	// Line is the author's solution. It may stop short of the end, or be empty.
	Line coach.Moves
}

// The reasons why a record is no problem.
var (
	ErrOtherGame = errors.New("it is not xiangqi")
	ErrWholeGame = errors.New("it begins in the opening")
	ErrOver      = errors.New("no move can be made in its position")
)

// FromRecord reads a problem from a record whose moves are legal. If the side that moves second is to win, it begins a move later.
func FromRecord(r *record.Record) (Problem, error) {
	if r.Variant.Kind != game.Xiangqi {
		return Problem{}, ErrOtherGame
	}
	start, err := r.Variant.StartPosition()
	if err != nil {
		return Problem{}, err
	}
	if isOpening(start) {
		return Problem{}, ErrWholeGame
	}
	p := Problem{From: coach.WithoutCounters(start), Line: game.XiangqiMoves(r.MainLine())}
	winner, won := r.Result.Winner()
	if end, _ := p.Line.PlayFrom(start); len(end.LegalMoves()) == 0 {
		winner, won = game.SideOf(end.Turn().Other()), true
	}
	switch {
	case won && winner.Color() != start.Turn() && len(p.Line) > 1:
		p.From, _ = p.From.Play(p.Line[0])
		p.Goal, p.Line = Win, p.Line[1:]
	case won && winner.Color() == start.Turn():
		p.Goal = Win
	case r.Result == game.Draw:
		p.Goal = Draw
	}
	if rules.NewGame(p.From).Outcome().Result != rules.Undecided {
		return Problem{}, ErrOver
	}
	return p, nil
}

// isOpening reports whether nearly all the pieces stand where they begin, as they still do in a game at odds.
func isOpening(pos rules.Position) bool {
	const enough = 24
	atHome, usual := 0, rules.Start()
	for pt := range rules.Point(rules.NumPoints) {
		if pos.At(pt) != rules.NoPiece && pos.At(pt) == usual.At(pt) {
			atHome++
		}
	}
	return atHome >= enough
}

// Proved returns the exercise of a problem whose line is known to be right, and to end in mate.
func (p Problem) Proved(engine coach.Engine) coach.Exercise {
	return solving{engine: engine, game: rules.NewGame(p.From), goal: p.Goal, book: p.Line, floor: winningScore, spare: len(p.Line)/2 + spareMoves, trusted: true}
}
