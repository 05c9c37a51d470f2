// Package draft holds the moves that the player has tried and neither kept nor discarded,
// so that they outlive the app without becoming part of any game.
package draft

import (
	"slices"

	"chuhe/internal/game"
	"chuhe/internal/store"
)

// maxDrafts is how many of the latest are held. One is left only by a board that closed without its question.
const maxDrafts = 50

// Draft is the moves tried on one board.
type Draft struct {
	// ID is that of a game in the library, unless Loose is set.
	ID string `json:"id"`
	// Loose marks a board that is not in the library.
	Loose bool `json:"loose,omitempty"`
	// KeptAs is the ID of the game that such a board has been kept as, while that is not known to be saved.
	KeptAs  string       `json:"kept_as,omitempty"`
	Variant game.Variant `json:"variant"`
	// Lines run from the start, so they still fit a game that has changed since.
	Lines [][]game.Move `json:"lines"`
	// At leads to the move that was tried last.
	At []game.Move `json:"at,omitempty"`
}

// Drafts lists the latest first. It is never changed in place, so it can be saved in the background.
type Drafts struct {
	Boards []Draft `json:"boards"`
}

// File is where they are held.
var File = store.Document[Drafts]{Name: "drafts.json", Version: 1}

// Find returns the draft with an ID.
func (d Drafts) Find(id string) (Draft, bool) {
	if i := slices.IndexFunc(d.Boards, func(old Draft) bool { return old.ID == id }); i >= 0 {
		return d.Boards[i], true
	}
	return Draft{}, false
}

// Without returns all but the draft with an ID.
func (d Drafts) Without(id string) Drafts {
	return Drafts{slices.DeleteFunc(slices.Clone(d.Boards), func(old Draft) bool { return old.ID == id })}
}

// With puts a draft first, in place of any other with its ID.
func (d Drafts) With(latest Draft) Drafts {
	boards := slices.Insert(d.Without(latest.ID).Boards, 0, latest)
	return Drafts{boards[:min(len(boards), maxDrafts)]}
}
