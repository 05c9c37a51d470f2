package play

import (
	"encoding/json"
	"errors"
	"slices"

	"chuhe/internal/game"
	"chuhe/internal/store"
)

// Games is the games that are stored outside the library. It is never changed in place,
// so it can be saved in the background.
type Games struct {
	// Current has at most one game of each kind, with the one played last at the front.
	Current []Saved `json:"current"`
	// Unarchived are games that belong in the library, which had no room for them.
	Unarchived []Unarchived `json:"unarchived,omitempty"`
}

// Unarchived is a game on its way to the library.
type Unarchived struct {
	Game Saved  `json:"game"`
	Name string `json:"name,omitempty"`
}

// InProgress is where Games is kept. Version 1 held a single Saved, and versions 3 and 4 only added fields.
var InProgress = store.Document[Games]{
	Name:    "game.json",
	Version: 4,
	Migrations: store.Migrations{
		1: func(saved json.RawMessage) (json.RawMessage, error) {
			return json.Marshal(map[string][]json.RawMessage{"current": {saved}})
		},
	},
	Check: func(games Games) (err error) {
		for _, saved := range games.Current {
			err = errors.Join(err, saved.Check())
		}
		for _, waiting := range games.Unarchived {
			err = errors.Join(err, waiting.Game.Check())
		}
		return err
	},
}

// Latest returns the game that was played last. Its ID is empty if there is none.
func (g Games) Latest() Saved {
	if len(g.Current) == 0 {
		return Saved{}
	}
	return g.Current[0]
}

// Of returns the current game of a kind. Its ID is empty if there is none.
func (g Games) Of(kind game.Kind) Saved {
	if i := slices.IndexFunc(g.Current, func(s Saved) bool { return s.Kind() == kind }); i >= 0 {
		return g.Current[i]
	}
	return Saved{}
}

// Unfinished returns the games that can be continued, the latest first.
func (g Games) Unfinished() []Saved {
	return slices.DeleteFunc(slices.Clone(g.Current), func(s Saved) bool { return s.Outcome.Over() })
}

// With returns the games with saved in place of the current game of its kind.
func (g Games) With(saved Saved) Games {
	others := slices.DeleteFunc(slices.Clone(g.Current), func(s Saved) bool { return s.Kind() == saved.Kind() })
	g.Current = append([]Saved{saved}, others...)
	return g
}
