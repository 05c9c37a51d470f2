package practice

import (
	"chuhe/internal/coach"
	"chuhe/internal/repertoire"
)

// Line is an attempt at a line of the player's repertoire.
type Line struct {
	repertoire.Line

	env    Env
	queue  []repertoire.Line
	scored bool
}

// Lines begins a run through some lines. It returns nil if there are none.
func Lines(env Env, lines []repertoire.Line) Attempt { return (&Line{env: env, queue: lines}).Next() }

// Exercise implements Attempt.
func (l *Line) Exercise() coach.Exercise { return l.env.Profile.Repertoire.Get().Exercise(l.Line) }

// Fail implements Attempt.
func (l *Line) Fail() { l.score(false) }

// Solve implements Attempt.
func (l *Line) Solve() { l.score(true) }

func (l *Line) score(clean bool) {
	if !l.scored {
		lines, updated := l.env.Profile.Repertoire.Get().With(l.Line, clean, l.env.Clock.Now())
		l.scored, l.Line = true, updated
		l.env.Profile.Repertoire.Set(lines)
	}
}

// Scored implements Attempt.
func (l *Line) Scored() bool { return l.scored }

// Left returns how many lines come after this one.
func (l *Line) Left() int { return len(l.queue) }

// IsLast implements Attempt.
func (l *Line) IsLast() bool { return l.Left() == 0 }

// Next implements Attempt.
func (l *Line) Next() Attempt {
	if l.IsLast() {
		return nil
	}
	return &Line{Line: l.queue[0], env: l.env, queue: l.queue[1:]}
}
