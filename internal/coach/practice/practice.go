// Package practice is a run of puzzles, of the player's own mistakes, or of their opening lines.
// It chooses what comes next, and records each attempt in the profile.
package practice

import (
	"math/rand/v2"
	"slices"

	"chuhe/internal/clock"
	"chuhe/internal/coach"
	"chuhe/internal/coach/puzzle"
	"chuhe/internal/profile"
	"chuhe/internal/store"
)

// Env is what a run needs from the app.
type Env struct {
	Profile *profile.Profile
	Engine  coach.Engine
	Cache   store.Disk // of solved endings; may be nil
	Clock   clock.Clock
	Random  *rand.Rand
}

// Attempt is one try at one task. It is a *Puzzle, a *Mistake or a *Line.
type Attempt interface {
	Exercise() coach.Exercise
	// Fail records a slip or a hint, and Solve that the player has reached the end by their own moves.
	// Only the first of these calls is scored.
	Fail()
	Solve()
	// Scored reports whether either has been called.
	Scored() bool
	// IsLast reports whether Next would return nil.
	IsLast() bool
	Next() Attempt
}

// Puzzle is an attempt at a puzzle of the collection.
type Puzzle struct {
	puzzle.Puzzle
	// RatingChange is what the attempt has won or cost.
	RatingChange int
	// Strength is set for a daily puzzle.
	Strength puzzle.Strength
	// Streak is the days in a row, if this attempt has added one. Record is set if that beats an earlier streak.
	Streak int
	Record bool

	env Env
	set puzzle.Collection
	day puzzle.Day
	// inOrder takes the set from its beginning, for no rating.
	inOrder bool
	scored  bool
}

// FromSet begins a run of puzzles that suit the player's rating. The set must not be empty.
func FromSet(env Env, set puzzle.Collection) *Puzzle {
	return &Puzzle{Puzzle: env.Profile.Puzzles.Get().Next(set, env.Random), env: env, set: set}
}

// InOrder begins a run through a set that is not empty, which the solver has met before. It changes no rating.
func InOrder(env Env, set puzzle.Collection) *Puzzle {
	return &Puzzle{Puzzle: set[0], env: env, set: set, inOrder: true}
}

// Daily returns today's puzzle of a strength.
func Daily(env Env, all puzzle.Collection, strength puzzle.Strength) *Puzzle {
	today := puzzle.DayOf(env.Clock.Now())
	return &Puzzle{Puzzle: all.Daily(today, strength), Strength: strength, env: env, day: today}
}

// Harder returns today's puzzle of the strength above a daily puzzle's, or nil.
func (p *Puzzle) Harder(all puzzle.Collection) *Puzzle {
	above := puzzle.Strengths()[slices.Index(puzzle.Strengths(), p.Strength)+1:]
	if len(above) == 0 {
		return nil
	}
	return Daily(p.env, all, above[0])
}

// Exercise implements Attempt.
func (p *Puzzle) Exercise() coach.Exercise { return p.Puzzle.Exercise(p.env.Engine) }

// Fail implements Attempt.
func (p *Puzzle) Fail() { p.score(false) }

// Solve implements Attempt. A daily puzzle keeps the streak going even if it took help.
func (p *Puzzle) Solve() {
	p.score(true)
	if p.Strength == "" {
		return
	}
	before := p.env.Profile.Puzzles.Get()
	after := before.WithDaily(p.day, p.Strength)
	if !before.SolvedDaily(p.day) {
		p.Streak, p.Record = after.Run, after.LongestRun > 0 && after.Run > after.LongestRun
	}
	p.env.Profile.Puzzles.Set(after)
}

func (p *Puzzle) score(clean bool) {
	if p.scored = p.scored || p.inOrder; !p.scored {
		before := p.env.Profile.Puzzles.Get()
		after := before.With(p.Puzzle, clean)
		p.scored, p.RatingChange = true, after.Rating-before.Rating
		p.env.Profile.Puzzles.Set(after)
	}
}

// Scored implements Attempt.
func (p *Puzzle) Scored() bool { return p.scored }

// IsLast implements Attempt.
func (p *Puzzle) IsLast() bool { return len(p.set) < 2 }

// Next implements Attempt.
func (p *Puzzle) Next() Attempt {
	if p.IsLast() {
		return nil
	}
	if p.inOrder {
		return InOrder(p.env, p.set[1:])
	}
	next := FromSet(p.env, slices.DeleteFunc(slices.Clone(p.set), func(other puzzle.Puzzle) bool { return other.ID == p.ID }))
	next.set = p.set
	return next
}

// Mistake is an attempt at a position in which the player blundered.
type Mistake struct {
	puzzle.Mistake
	Once bool

	env Env
	// queue is the mistakes that were due when the run began, and are still to come.
	queue  puzzle.Mistakes
	scored bool
}

// DueMistakes begins a run through the mistakes that are due. It returns nil if none is.
func DueMistakes(env Env) Attempt {
	waiting, due := env.Profile.Mistakes.Get().Waiting(env.Clock.Now())
	return (&Mistake{env: env, queue: waiting[:due]}).Next()
}

// Once is an attempt at one position. It leaves My mistakes as they are.
func Once(env Env, m puzzle.Mistake) *Mistake { return &Mistake{Mistake: m, Once: true, env: env} }

// Exercise implements Attempt.
func (m *Mistake) Exercise() coach.Exercise {
	return m.Mistake.Exercise(coach.WithTables{Engine: m.env.Engine, Cache: m.env.Cache})
}

// Fail implements Attempt.
func (m *Mistake) Fail() { m.score(false) }

// Solve implements Attempt.
func (m *Mistake) Solve() { m.score(true) }

func (m *Mistake) score(clean bool) {
	if m.scored = m.scored || m.Once; !m.scored {
		mistakes, updated := m.env.Profile.Mistakes.Get().With(m.Mistake, clean, m.env.Clock.Now())
		m.scored, m.Mistake = true, updated
		m.env.Profile.Mistakes.Set(mistakes)
	}
}

// Scored implements Attempt.
func (m *Mistake) Scored() bool { return m.scored }

// IsLast implements Attempt.
func (m *Mistake) IsLast() bool { return len(m.queue) == 0 }

// Next implements Attempt.
func (m *Mistake) Next() Attempt {
	if m.IsLast() {
		return nil
	}
	return &Mistake{Mistake: m.queue[0], env: m.env, queue: m.queue[1:]}
}
