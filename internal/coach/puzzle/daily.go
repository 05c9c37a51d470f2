package puzzle

import (
	"cmp"
	"slices"
	"time"
)

// Day is a date on the player's own calendar, counted from 1 January 1970.
type Day int

// DayOf returns the date that a time has in its own time zone.
func DayOf(t time.Time) Day {
	year, month, day := t.Date()
	return Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60))
}

// Daily returns a day's puzzle of a strength, which is the same for every player.
// None comes twice before all the others of that strength have had their day.
func (c Collection) Daily(day Day, strength Strength) Puzzle {
	pool := c.where(func(p *Puzzle) bool { return p.suits(strength) })
	// An ID is a hash, so this order mixes the themes and the ratings.
	slices.SortFunc(pool, func(a, b *Puzzle) int { return cmp.Compare(a.ID, b.ID) })
	return *pool[uint(day)%uint(len(pool))]
}

// SolvedDaily reports whether a day is in the latest run. It may lie before the
// run's end, for a player who has travelled west or set the clock back.
func (p Progress) SolvedDaily(day Day) bool {
	return day <= p.LastDaily && day > p.LastDaily-Day(p.Run)
}

// FinishedDaily is SolvedDaily for one strength, and knows only of the latest day.
func (p Progress) FinishedDaily(day Day, strength Strength) bool {
	return day == p.LastDaily && slices.Contains(p.Dailies, strength)
}

// WithDaily records that a day's puzzle was solved. Any strength keeps the streak going.
func (p Progress) WithDaily(day Day, strength Strength) Progress {
	if !p.SolvedDaily(day) {
		if p.Streak(day) == 0 {
			p.LongestRun = p.LongestStreak()
		}
		p.Run, p.LastDaily, p.Dailies = p.Streak(day)+1, day, nil
	}
	if day == p.LastDaily && !p.FinishedDaily(day, strength) {
		p.Dailies = append(slices.Clone(p.Dailies), strength)
	}
	return p
}

// LongestStreak returns the most days in a row that there have been.
func (p Progress) LongestStreak() int { return max(p.Run, p.LongestRun) }

// Streak returns the days in a row, up to today or yesterday, whose puzzles were solved.
func (p Progress) Streak(today Day) int {
	if today != p.LastDaily+1 && !p.SolvedDaily(today) {
		return 0
	}
	return p.Run
}
