package lesson

import (
	"context"
	"errors"
	"slices"

	"chuhe/internal/ai"
	"chuhe/internal/coach"
	"chuhe/rules"
)

// The faults that only lessons find.
const (
	WrongPiece coach.Fault = "wrong_piece"
	Stranded   coach.Fault = "stranded"
	// TrapsGeneral is a check that the general cannot step out of, while there are stars to collect.
	TrapsGeneral coach.Fault = "traps_general"
	NoCheck      coach.Fault = "no_check"
	Unsafe       coach.Fault = "unsafe"
	NoWin        coach.Fault = "no_win"
)

// Exercise returns the judge of the step's legal moves. None solves a Touch or a Refused step.
func (s Step) Exercise(engine coach.Engine) coach.Exercise {
	from := s.From.Position
	switch s.Goal {
	case Collect:
		return collecting{from, s.Use.Kind, s.Points}
	case Play:
		return coach.Script{Engine: engine, From: from, Line: s.Line, Also: s.Also, Gentle: true}
	case Check:
		return condition{engine, from, NoCheck, (*rules.Line).InCheck}
	case Rescue:
		return condition{engine, from, Unsafe, func(l *rules.Line) bool { return !coach.CanWinMaterial(l) }}
	case Mate:
		return coach.Mating{Engine: engine, From: from, Within: s.Within}
	case Win:
		return winning{engine, rules.NewGame(from)}
	}
	return noMove{from, s.Line}
}

// SolvedByTouch reports whether touching a point completes the step.
func (s Step) SolvedByTouch(pt rules.Point) bool {
	return s.Goal == Touch && slices.Contains(s.Points, pt)
}

// SolvedByRefusal reports whether trying an illegal move completes the step.
func (s Step) SolvedByRefusal(refusal *rules.MoveError) bool {
	if s.Goal != Refused {
		return false
	}
	wanted, ok := errors.AsType[*rules.MoveError](s.From.Validate(s.Line[0]))
	return ok && wanted.Reason == refusal.Reason
}

// Stars returns the points that an exercise still asks the pupil to reach.
func Stars(exercise coach.Exercise) []rules.Point {
	switch e := exercise.(type) {
	case collecting:
		return e.stars
	case noMove:
		if len(e.illegal) > 0 {
			return []rules.Point{e.illegal[0].To()}
		}
	}
	return nil
}

// noMove is a step that no legal move solves.
type noMove struct {
	from    rules.Position
	illegal coach.Moves // the move to try, if there is one
}

func (e noMove) Position() rules.Position { return e.from }

func (e noMove) Try(context.Context, rules.Move) (coach.Answer, error) {
	return coach.Answer{Fault: coach.NotAsked}, nil
}

func (e noMove) Hint(context.Context) (rules.Move, error) {
	if len(e.illegal) == 0 {
		return rules.NoMove, nil
	}
	return e.illegal[0], nil
}

// condition is solved by any move after which a test holds.
type condition struct {
	engine coach.Engine
	from   rules.Position
	fault  coach.Fault
	holds  func(*rules.Line) bool
}

func (e condition) Position() rules.Position { return e.from }

func (e condition) meets(m rules.Move) bool {
	l := rules.NewLine(e.from)
	l.Push(m)
	return e.holds(l)
}

func (e condition) Try(ctx context.Context, m rules.Move) (coach.Answer, error) {
	switch {
	case e.meets(m):
		return coach.Answer{Verdict: coach.Solved}, nil
	case e.fault == Unsafe:
		return coach.Refute(ctx, e.engine, rules.NewGame(e.from), m, e.fault)
	}
	return coach.Answer{Fault: e.fault}, nil
}

func (e condition) Hint(ctx context.Context) (rules.Move, error) {
	good := slices.DeleteFunc(e.from.LegalMoves(), func(m rules.Move) bool { return !e.meets(m) })
	result := e.engine.Search(ctx, ai.Params{Line: rules.NewLine(e.from), Moves: good, Limits: ai.Limits{Depth: 4}})
	return result.Move(), ctx.Err()
}

// Guide returns the first move of a Guided step that asks for moves.
func (s Step) Guide() rules.Move {
	if s.Goal == Collect {
		return collecting{s.From.Position, s.Use.Kind, s.Points}.route()
	}
	return s.Line[0]
}
