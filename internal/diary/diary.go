// Package diary notes, day by day, that the player has played and where their puzzle rating stood.
package diary

import (
	"cmp"
	"errors"
	"slices"

	"chuhe/internal/coach/puzzle"
	"chuhe/internal/store"
)

// maxDays is how many of the latest days with an entry are kept.
const maxDays = 730

// Entry is one day.
type Entry struct {
	Day puzzle.Day `json:"day"`
	// Deeds counts the games finished, the puzzles tried and the steps of lessons done.
	Deeds int `json:"deeds"`
	// PuzzleRating is that after the day's last puzzle, or 0 if it had none.
	PuzzleRating int `json:"puzzle_rating,omitempty"`
}

// Diary is entries in the order of their days. It is never changed in place, so it can be saved in the background.
type Diary struct {
	Entries []Entry `json:"entries"`
}

// File is where the diary is kept.
var File = store.Document[Diary]{
	Name:    "diary.json",
	Version: 1,
	Check: func(d Diary) error {
		if !slices.IsSortedFunc(d.Entries, func(a, b Entry) int { return cmp.Compare(a.Day, b.Day) }) {
			return errors.New("the days are out of order")
		}
		return nil
	},
}

func (d Diary) find(day puzzle.Day) (int, bool) {
	return slices.BinarySearchFunc(d.Entries, day, func(e Entry, day puzzle.Day) int { return cmp.Compare(e.Day, day) })
}

// Deeds returns how much was done on a day.
func (d Diary) Deeds(day puzzle.Day) int {
	if i, found := d.find(day); found {
		return d.Entries[i].Deeds
	}
	return 0
}

// With returns the diary with one more deed on a day. puzzleRating is 0 unless that was a puzzle.
func (d Diary) With(day puzzle.Day, puzzleRating int) Diary {
	entries := slices.Clone(d.Entries)
	i, found := d.find(day)
	if !found {
		entries = slices.Insert(entries, i, Entry{Day: day})
	}
	entries[i].Deeds++
	entries[i].PuzzleRating = cmp.Or(puzzleRating, entries[i].PuzzleRating)
	return Diary{entries[max(len(entries)-maxDays, 0):]}
}
