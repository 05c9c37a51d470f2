package puzzle

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"chuhe/internal/store"
)

const (
	firstRating = 700
	leastRating = 100
	// The rating moves by up to firstStep at first, and by lastStep once it has settled.
	firstStep, lastStep = 120, 24
	// ease aims the next puzzle below the rating, so that about three in five are solved.
	ease = 70
	// choice is how many of the nearest puzzles the next is drawn from.
	choice = 12
)

// Day is a date on the player's own calendar, counted from 1 January 1970.
type Day int

// DayOf returns the date that a time has in its own time zone.
func DayOf(t time.Time) Day {
	year, month, day := t.Date()
	return Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60))
}

// Progress is the solver's record. Its methods return a changed copy.
type Progress struct {
	Rating int `json:"rating"`
	// Tried holds each puzzle attempted, by ID: true once it is solved with no slip or hint.
	Tried map[string]bool `json:"tried,omitempty"`
	// LastDaily is the latest day whose puzzle was solved, and Run the days in a row that end with it.
	LastDaily Day `json:"last_daily,omitempty"`
	Run       int `json:"run,omitempty"`
	// Dailies are the strengths in which the puzzle of LastDaily was solved.
	Dailies []Strength `json:"dailies,omitempty"`
	// LongestRun is the longest of the runs before the present one.
	LongestRun int `json:"longest_run,omitempty"`
}

// Saved is where Progress is kept.
var Saved = store.Document[Progress]{
	Name:    "puzzles.json",
	Version: 2,
	Default: func() Progress { return Progress{Rating: firstRating} },
	Check: func(p Progress) error {
		if p.Rating < leastRating || p.Run < 0 || p.LongestRun < 0 {
			return errors.New("the rating or the run of days is out of range")
		}
		return nil
	},
}

// With records an attempt. Only a puzzle's first attempt changes the rating, as in Elo's system.
func (p Progress) With(puzzle Puzzle, solved bool) Progress {
	id := puzzle.ID
	if _, again := p.Tried[id]; !again {
		surprise := -1 / (1 + math.Pow(10, float64(puzzle.Rating-p.Rating)/400))
		if solved {
			surprise++
		}
		step := max(lastStep, firstStep-4*len(p.Tried))
		p.Rating = max(leastRating, p.Rating+int(math.Round(float64(step)*surprise)))
	}
	tried := map[string]bool{}
	maps.Copy(tried, p.Tried)
	tried[id] = tried[id] || solved
	p.Tried = tried
	return p
}

// Solved returns how many puzzles of a collection have been solved.
func (p Progress) Solved(c Collection) (count int) {
	for _, puzzle := range c {
		if p.Tried[puzzle.ID] {
			count++
		}
	}
	return count
}

// SolvedEver is Solved for every puzzle, even one that has since left the collection.
func (p Progress) SolvedEver() (count int) {
	for _, solved := range p.Tried {
		if solved {
			count++
		}
	}
	return count
}

// Next draws a puzzle near the rating from a collection that is not empty: a
// new one while there are any, then one that was failed, and then any.
// A beginner gets the small ones among those first.
func (p Progress) Next(c Collection, random *rand.Rand) Puzzle {
	pool := c.where(func(puzzle *Puzzle) bool {
		_, tried := p.Tried[puzzle.ID]
		return !tried
	})
	if len(pool) == 0 {
		pool = c.where(func(puzzle *Puzzle) bool { return !p.Tried[puzzle.ID] })
	}
	if len(pool) == 0 {
		return c[random.IntN(len(c))]
	}
	if p.Strength() == Easy && slices.ContainsFunc(pool, (*Puzzle).Small) {
		pool = slices.DeleteFunc(pool, func(puzzle *Puzzle) bool { return !puzzle.Small() })
	}
	gap := func(puzzle *Puzzle) int { return max(puzzle.Rating-p.Rating+ease, p.Rating-ease-puzzle.Rating) }
	random.Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
	slices.SortFunc(pool, func(a, b *Puzzle) int { return cmp.Compare(gap(a), gap(b)) })
	return *pool[random.IntN(min(choice, (len(pool)+3)/4))]
}

func (c Collection) where(test func(*Puzzle) bool) (found []*Puzzle) {
	for i := range c {
		if test(&c[i]) {
			found = append(found, &c[i])
		}
	}
	return found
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
