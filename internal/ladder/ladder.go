// Package ladder keeps the player's results against each level of the
// computer, and suggests when to move up or down.
package ladder

import (
	"maps"

	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/internal/store"
)

// streakToMove is the number of wins or losses in a row that suggests another level.
const streakToMove = 3

// Tally is the player's record against one level.
type Tally struct {
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
	// Streak counts the latest wins in a row, or the latest losses below zero.
	Streak int `json:"streak"`
}

// Games returns the number of games counted.
func (t Tally) Games() int { return t.Wins + t.Draws + t.Losses }

// Results is every Tally. It is never changed in place, so it can be saved in the background.
type Results struct {
	Tallies map[game.Kind]map[int]Tally `json:"tallies"`
	// Counted is the latest game counted. Taking back its end and ending it again changes nothing.
	Counted string `json:"counted"`
}

// File is where the results are kept.
var File = store.Document[Results]{Name: "results.json", Version: 1}

// At returns the record against a level.
func (r Results) At(kind game.Kind, level int) Tally { return r.Tallies[kind][level] }

// Rated returns the player's side and the computer's level, if the game says
// something about that level: it is against the computer, from the usual start.
func Rated(setup play.Setup) (own game.Side, level int, ok bool) {
	own, ok = setup.OnlyHuman()
	opponent := setup.Seats[own.Other()]
	return own, opponent.Level, ok && opponent.Kind == play.Computer && setup.Variant.FEN == "" && !setup.Continued
}

// With returns the results with a game counted, if it is rated, finished and new.
func (r Results) With(saved play.Saved) (results Results, counted bool) {
	own, level, rated := Rated(saved.Setup)
	if !rated || !saved.Outcome.Over() || saved.ID == r.Counted {
		return r, false
	}
	kind := saved.Setup.Variant.Kind
	tally := r.At(kind, level)
	switch saved.Outcome.Result {
	case game.WinFor(own):
		tally.Wins, tally.Streak = tally.Wins+1, max(tally.Streak, 0)+1
	case game.Draw:
		tally.Draws, tally.Streak = tally.Draws+1, 0
	default:
		tally.Losses, tally.Streak = tally.Losses+1, min(tally.Streak, 0)-1
	}
	return Results{Tallies: with(r.Tallies, kind, with(r.Tallies[kind], level, tally)), Counted: saved.ID}, true
}

func with[K comparable, V any](old map[K]V, key K, value V) map[K]V {
	changed := map[K]V{}
	maps.Copy(changed, old)
	changed[key] = value
	return changed
}

// Suggest returns the level, from 1 to top, to try after playing level.
func (r Results) Suggest(kind game.Kind, level, top int) int {
	switch streak := r.At(kind, level).Streak; {
	case streak >= streakToMove:
		return min(level+1, top)
	case streak <= -streakToMove:
		return max(level-1, 1)
	default:
		return level
	}
}
