package problem

import (
	"errors"
	"maps"
	"slices"

	"chuhe/internal/store"
)

// Mark is how far a problem has been solved. Its value is stored, and is a translation key.
type Mark string

// The marks, from the least. A problem keeps the highest that it has had.
const (
	Untried Mark = ""
	Tried   Mark = "tried" // with a slip or a hint, and not yet to the end
	Other   Mark = "other" // opened, and found to be no problem
	Unsound Mark = "unsound"
	Helped  Mark = "helped"
	Solved  Mark = "solved"
)

var marks = []Mark{Untried, Tried, Other, Unsound, Helped, Solved}

// Done reports whether nothing is left to do.
func (m Mark) Done() bool { return m != Untried && m != Tried }

// Progress is the solver's record.
type Progress struct {
	// Marks are by a composition's ID, or by that of a game in the library.
	Marks map[string]Mark `json:"marks,omitempty"`
}

// Saved is where Progress is kept.
var Saved = store.Document[Progress]{
	Name:    "problems.json",
	Version: 1,
	Check: func(p Progress) error {
		for _, mark := range p.Marks {
			if !slices.Contains(marks, mark) {
				return errors.New("a mark is unknown")
			}
		}
		return nil
	},
}

// With returns the progress once a problem has earned a mark.
func (p Progress) With(id string, mark Mark) Progress {
	all := map[string]Mark{}
	maps.Copy(all, p.Marks)
	all[id] = marks[max(slices.Index(marks, mark), slices.Index(marks, all[id]))]
	return Progress{all}
}

// Count returns how many of some problems are done.
func (p Progress) Count(ids []string) (done int) {
	for _, id := range ids {
		if p.Marks[id].Done() {
			done++
		}
	}
	return done
}

// After returns the index of the next problem after one that is not done, going round to the first, or -1. Index -1 is before them all.
func (p Progress) After(ids []string, index int) int {
	for step := range ids {
		if next := (index + 1 + step) % len(ids); next != index && !p.Marks[ids[next]].Done() {
			return next
		}
	}
	return -1
}
