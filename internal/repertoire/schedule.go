package repertoire

import (
	"slices"
	"time"
)

const (
	// retryAfter is the wait after a failure.
	retryAfter = 10 * time.Minute
	// leeway shortens each interval, for a player who comes at about the same hour.
	leeway = 4 * time.Hour
)

// intervalDays are the waits after each success in a row. The last goes on for good.
var intervalDays = [...]time.Duration{1, 3, 7, 16, 35, 90}

// With records a drill, and returns the line as it then stands. Playing a line
// well before it is due shows little, and so changes nothing.
func (r Repertoire) With(line Line, clean bool, now time.Time) (Repertoire, Line) {
	switch {
	case !clean:
		line.Successes, line.Due = 0, now.Add(retryAfter)
	case line.IsDue(now):
		line.Due = now.Add(intervalDays[min(line.Successes, len(intervalDays)-1)]*24*time.Hour - leeway)
		line.Successes++
	}
	i := slices.IndexFunc(r, func(l Line) bool { return l.Black == line.Black && slices.Equal(l.Moves, line.Moves) })
	if i >= 0 {
		r = slices.Clone(r)
		r[i] = line
	}
	return r, line
}

// IsDue reports whether it is time to drill the line.
func (l Line) IsDue(now time.Time) bool { return !l.Due.After(now) }

// Waiting returns the lines, the soonest due first, and how many of them are due.
func (r Repertoire) Waiting(now time.Time) (waiting []Line, due int) {
	waiting = slices.Clone(r)
	slices.SortStableFunc(waiting, func(a, b Line) int { return a.Due.Compare(b.Due) })
	for due < len(waiting) && waiting[due].IsDue(now) {
		due++
	}
	return waiting, due
}
