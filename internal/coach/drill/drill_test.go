package drill_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"chuhe/internal/clock/clocktest"
	"chuhe/internal/coach"
	"chuhe/internal/coach/coachtest"
	"chuhe/internal/coach/drill"
	"chuhe/rules"
)

// opening asks for a line from the starting position. It answers a wrong move with refutation.
type opening struct {
	from             rules.Position
	line, refutation coach.Moves
}

func (o opening) Position() rules.Position                 { return o.from }
func (o opening) Hint(context.Context) (rules.Move, error) { return o.line[0], nil }

func (o opening) Try(_ context.Context, move rules.Move) (coach.Answer, error) {
	switch {
	case move != o.line[0]:
		return coach.Answer{Reply: o.refutation, Fault: coach.NotAsked}, nil
	case len(o.line) == 1:
		return coach.Answer{Verdict: coach.Solved}, nil
	}
	next, err := o.line[:2].PlayFrom(o.from)
	return coach.Answer{Verdict: coach.Right, Reply: o.line[1:2], Next: opening{from: next, line: o.line[2:]}}, err
}

type pupil struct {
	*drill.Drill
	t      *testing.T
	clock  clocktest.Fake
	posted chan func()
	events []drill.Event
}

func begin(t *testing.T, refutation string) *pupil {
	p := &pupil{t: t, posted: make(chan func(), 16)}
	p.Drill = drill.New(&p.clock, func(f func()) { p.posted <- f })
	p.OnEvent = func(event drill.Event) { p.events = append(p.events, event) }
	p.Begin(opening{rules.Start(), coachtest.Moves(t, "h2e2 h9g7 h0g2"), coachtest.Moves(t, refutation)})
	return p
}

func (p *pupil) try(move string) { p.Try(coachtest.Moves(p.t, move)[0]) }

// settle lets every search and every pause end.
func (p *pupil) settle() {
	for p.Searching() || len(p.posted) > 0 || p.clock.Pending() > 0 {
		if p.Searching() || len(p.posted) > 0 {
			(<-p.posted)()
		} else {
			p.clock.Advance(time.Minute)
		}
	}
}

// want checks what comes of the calls since the last check: the phase, the moves on the board and the events.
func (p *pupil) want(phase drill.Phase, moves string, events ...drill.Event) {
	p.t.Helper()
	p.settle()
	shown, _, _ := p.Shown()
	if p.Phase() != phase || shown != coachtest.After(p.t, rules.Start(), coachtest.Moves(p.t, moves)) || !slices.Equal(p.events, events) {
		p.t.Errorf("phase %d at %v after %v; want %d at %q after %v", p.Phase(), shown, p.events, phase, moves, events)
	}
	p.events = nil
}

func TestRightMovesAreAnsweredUntilTheExerciseIsSolved(t *testing.T) {
	p := begin(t, "")
	p.try("h2e2")
	p.try("c3c4") // too soon
	p.want(drill.Asking, "h2e2 h9g7", drill.Moved, drill.Judged, drill.Moved, drill.Asked)
	if _, last, _ := p.Shown(); !p.Underway() || last.String() != "h9g7" {
		t.Errorf("the last move is %v", last)
	}
	p.try("h0g2")
	p.want(drill.Solved, "h2e2 h9g7 h0g2", drill.Moved, drill.Judged, drill.Finished)
}

func TestAWrongMoveWithoutARefutationIsTakenBack(t *testing.T) {
	p := begin(t, "")
	p.try("c3c4")
	p.want(drill.Asking, "", drill.Moved, drill.Judged, drill.Wrong, drill.Asked)
}

func TestARefutationStaysUntilTheRetry(t *testing.T) {
	p := begin(t, "h7h0")
	p.try("c3c4")
	p.want(drill.Refuted, "c3c4 h7h0", drill.Moved, drill.Judged, drill.Wrong, drill.Moved)
	p.AskHint()
	p.Reveal()
	p.Retry()
	p.want(drill.Asking, "", drill.Asked)
}

func TestHintsGiveThePieceAndThenTheMoveAndBeginAgainAtTheNext(t *testing.T) {
	p := begin(t, "")
	for _, want := range []drill.HintLevel{drill.PieceHint, drill.MoveHint} {
		p.AskHint()
		p.want(drill.Asking, "", drill.Hinted)
		if move, level := p.Hint(); move.String() != "h2e2" || level != want {
			t.Errorf("got %v at level %d, want level %d", move, level, want)
		}
	}
	p.try("h2e2")
	p.settle()
	if _, level := p.Hint(); level != drill.NoHint {
		t.Errorf("the next move begins at level %d", level)
	}
}

func TestTheSolutionPlaysItselfAndGoesOnAfterAPause(t *testing.T) {
	p := begin(t, "")
	p.Reveal()
	p.Pause()
	p.want(drill.Answering, "", drill.Revealing)
	p.Resume()
	p.want(drill.Solved, "h2e2 h9g7 h0g2",
		drill.Revealing, drill.Moved, drill.Judged, drill.Moved, drill.Revealing, drill.Moved, drill.Judged, drill.Finished)
}

func TestASlowJudgementIsReportedAndAPauseAsksAgain(t *testing.T) {
	p := begin(t, "")
	p.try("h2e2")
	judgement := <-p.posted
	p.clock.Advance(drill.SlowPause)
	(<-p.posted)()
	p.Pause()
	judgement()
	p.Resume()
	p.want(drill.Asking, "", drill.Moved, drill.Slow, drill.Asked)
}

func TestANewExerciseHearsNothingOfTheLast(t *testing.T) {
	p := begin(t, "")
	p.try("h2e2")
	judgement := <-p.posted
	p.Begin(p.Exercise())
	judgement()
	p.want(drill.Asking, "", drill.Moved)
}
