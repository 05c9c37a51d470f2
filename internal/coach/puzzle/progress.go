package puzzle

import (
	"cmp"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"

	"chuhe/internal/store"
)

// choice is how many of the nearest puzzles the next is drawn from.
const choice = 12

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

	Settling Settling `json:"settling,omitzero"`
	// Bookmarks are the IDs of the puzzles and compositions that the solver has marked, the latest last.
	Bookmarks []string `json:"bookmarks,omitempty"`
	// BestRush is the most puzzles solved in one rush.
	BestRush int `json:"best_rush,omitempty"`
}

// Saved is where Progress is kept.
var Saved = store.Document[Progress]{
	Name:    "puzzles.json",
	Version: 3,
	Default: func() Progress { return Progress{Rating: firstRating} },
	Check: func(p Progress) error {
		if p.Rating < leastRating || min(p.Run, p.LongestRun, p.BestRush, p.Settling.Turns, p.rated()) < 0 {
			return errors.New("the rating or a count is out of range")
		}
		return nil
	},
}

// With records an attempt. Only a puzzle's first attempt changes the rating, as in Elo's system.
func (p Progress) With(puzzle Puzzle, solved bool) Progress {
	id := puzzle.ID
	if _, again := p.Tried[id]; !again {
		p = p.withRating(puzzle.Rating, solved)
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
	return nearest(pool, p.aim(), random)
}

// Near draws a puzzle of about a rating from a collection that is not empty.
func (c Collection) Near(rating int, random *rand.Rand) Puzzle {
	return nearest(c.where(func(*Puzzle) bool { return true }), rating, random)
}

func nearest(pool []*Puzzle, rating int, random *rand.Rand) Puzzle {
	const oneMoveBelow = 600
	if oneMove := func(puzzle *Puzzle) bool { return len(puzzle.Solution) == 1 }; rating < oneMoveBelow && slices.ContainsFunc(pool, oneMove) {
		pool = slices.DeleteFunc(pool, func(puzzle *Puzzle) bool { return !oneMove(puzzle) })
	}
	gap := func(puzzle *Puzzle) int { return max(puzzle.Rating-rating, rating-puzzle.Rating) }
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

// Bookmarked reports whether a puzzle is among the bookmarks.
func (p Progress) Bookmarked(id string) bool { return slices.Contains(p.Bookmarks, id) }

// WithBookmark adds a puzzle to the bookmarks, or takes it away.
func (p Progress) WithBookmark(id string, marked bool) Progress {
	p.Bookmarks = slices.DeleteFunc(slices.Clone(p.Bookmarks), func(other string) bool { return other == id })
	if marked {
		p.Bookmarks = append(p.Bookmarks, id)
	}
	return p
}

// Marked returns the bookmarked puzzles of some collections, the latest first.
func (p Progress) Marked(collections ...Collection) (marked Collection) {
	for _, id := range slices.Backward(p.Bookmarks) {
		for _, c := range collections {
			if i := slices.IndexFunc(c, func(puzzle Puzzle) bool { return puzzle.ID == id }); i >= 0 {
				marked = append(marked, c[i])
			}
		}
	}
	return marked
}
