// Package rush is a race through puzzles that grow harder, until three minutes or three misses have gone.
package rush

import (
	"math/rand/v2"
	"slices"
	"time"

	"chuhe/internal/coach/puzzle"
)

// The limits of a rush.
const (
	Length = 3 * time.Minute
	Lives  = 3
)

const (
	// The first puzzle is rated about firstRating, and each that is solved adds climb.
	firstRating, climb = 400, 45
	// longestSolution keeps out the puzzles whose replies alone would eat the time.
	longestSolution = 7
)

// Rush is one race. Its clock runs only between Resume and Pause.
type Rush struct {
	Puzzle puzzle.Puzzle
	Solved int
	Missed puzzle.Collection

	pool   puzzle.Collection
	random *rand.Rand
	left   time.Duration
	since  time.Time // zero while it is paused
}

// New returns a paused rush, with its first puzzle.
func New(all puzzle.Collection, random *rand.Rand) *Rush {
	r := &Rush{random: random, left: Length}
	r.pool = slices.DeleteFunc(slices.Clone(all), func(p puzzle.Puzzle) bool { return len(p.Solution) > longestSolution })
	r.Draw()
	return r
}

// Draw sets the next puzzle.
func (r *Rush) Draw() {
	r.Puzzle = r.pool.Near(firstRating+climb*r.Solved, r.random)
	r.pool = slices.DeleteFunc(r.pool, func(p puzzle.Puzzle) bool { return p.ID == r.Puzzle.ID })
}

// Score counts the puzzle as solved or missed.
func (r *Rush) Score(solved bool) {
	if solved {
		r.Solved++
	} else {
		r.Missed = append(r.Missed, r.Puzzle)
	}
}

// Resume starts the clock, unless it runs.
func (r *Rush) Resume(now time.Time) {
	if r.since.IsZero() {
		r.since = now
	}
}

// Pause stops the clock.
func (r *Rush) Pause(now time.Time) { r.left, r.since = r.Left(now), time.Time{} }

// Left returns the time that remains.
func (r *Rush) Left(now time.Time) time.Duration {
	if r.since.IsZero() {
		return r.left
	}
	return max(r.left-now.Sub(r.since), 0)
}

// Over reports whether the time or the lives have run out.
func (r *Rush) Over(now time.Time) bool { return r.Left(now) == 0 || len(r.Missed) >= Lives }
