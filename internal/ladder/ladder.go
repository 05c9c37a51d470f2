// Package ladder is the computer's levels, and what the player has earned against
// them: results, a rating and named mates. It also chooses the next opponent.
package ladder

import (
	"maps"
	"slices"

	"chuhe/internal/coach/mate"
	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/internal/store"
)

// hardRun is the number of losses in a row after which the level below is offered.
const hardRun = 3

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

// Results is all that has been earned. It is never changed in place, so it can be saved in the background.
type Results struct {
	Tallies map[game.Kind]map[int]Tally `json:"tallies"`
	Ratings map[game.Kind]Rating        `json:"ratings,omitempty"`
	Mates   map[mate.Pattern]Mate       `json:"mates,omitempty"`
	// Latest is the last game counted at each table, since its end can be taken back and reached again.
	Latest map[Table]Earned `json:"latest,omitempty"`
	// Counted is the last game that version 1 counted.
	Counted string `json:"counted,omitempty"`
}

// Table is where a game can be in progress: it is a game.Kind, or "nearby".
type Table string

func tableOf(saved play.Saved) Table {
	if slices.ContainsFunc(saved.Setup.Seats[:], func(seat play.Seat) bool { return seat.Kind == play.Remote }) {
		return "nearby"
	}
	return Table(saved.Kind())
}

// Earned is what one game added to the Results.
type Earned struct {
	Game string `json:"game"`
	// Result is how the game ended when it was counted.
	Result game.Result `json:"result,omitempty"`
	// Seal is set for the first win against a level.
	Seal bool `json:"seal,omitempty"`
	// Mate is a named mate that had never been given.
	Mate mate.Pattern `json:"mate,omitempty"`
	// Rated is set if the game counted towards the rating.
	Rated bool `json:"rated,omitempty"`
	// Before is the rating before the game, or 0.
	Before  int  `json:"before,omitempty"`
	NewBest bool `json:"new_best,omitempty"`
}

// File is where the results are kept.
var File = store.Document[Results]{Name: "results.json", Version: 2} // which only added fields

// At returns the record against a level.
func (r Results) At(kind game.Kind, level int) Tally { return r.Tallies[kind][level] }

// EarnedBy returns what a game brought, if it is the latest that was counted and still ends as it did then.
func (r Results) EarnedBy(saved play.Saved) Earned {
	earned := r.Latest[tableOf(saved)]
	if saved.ID != earned.Game || saved.Outcome.Result != earned.Result {
		return Earned{}
	}
	return earned
}

// Beaten reports whether the player has ever won against a level.
func (r Results) Beaten(kind game.Kind, level int) bool { return r.At(kind, level).Wins > 0 }

// Seals returns how many of a game's levels have been beaten.
func (r Results) Seals(kind game.Kind) (count int) {
	for _, level := range Levels(kind) {
		if r.Beaten(kind, level) {
			count++
		}
	}
	return count
}

// Total returns the record against all of a game's levels. It has no streak.
func (r Results) Total(kind game.Kind) (total Tally) {
	for _, t := range r.Tallies[kind] {
		total = Tally{Wins: total.Wins + t.Wins, Draws: total.Draws + t.Draws, Losses: total.Losses + t.Losses}
	}
	return total
}

// Fair returns the player's side and the computer's level, if the game says
// something about that level: it is against the computer, from the usual start.
func Fair(setup play.Setup) (own game.Side, level int, ok bool) {
	own, ok = setup.OnlyHuman()
	opponent := setup.Seats[own.Other()]
	return own, opponent.Level, ok && opponent.Kind == play.Computer && setup.Variant.FEN == "" && !setup.Continued
}

// With returns the results with a game counted, if it is finished and new, and earned anything.
// A game counts once. But if its end is taken back and it is then won, it stands as a win, except in the rating.
func (r Results) With(saved play.Saved) (results Results, counted bool) {
	own, level, fair := Fair(saved.Setup)
	table, won := tableOf(saved), game.WinFor(own)
	earlier := r.Latest[table]
	again := earlier.Game == saved.ID && earlier.Result != game.Undecided
	if !saved.Outcome.Over() || saved.ID == r.Counted || again && (earlier.Result == won || saved.Outcome.Result != won) {
		return r, false
	}
	pattern, fen := mateGiven(saved)
	if !fair && pattern == mate.NoPattern {
		return r, false
	}
	earned := Earned{Game: saved.ID, Result: saved.Outcome.Result}
	if pattern != mate.NoPattern {
		r = r.withMate(&earned, pattern, fen, saved.Started)
	}
	if again {
		r, saved.Unaided = r.without(saved.Kind(), level, earlier.Result), false
	}
	if fair {
		r = r.withResult(&earned, saved, own, level)
	}
	r.Latest = with(r.Latest, table, earned)
	return r, true
}

// without takes a draw or a loss off the record against a level.
func (r Results) without(kind game.Kind, level int, result game.Result) Results {
	tally := r.At(kind, level)
	if result == game.Draw {
		tally.Draws--
	} else {
		tally.Losses--
	}
	r.Tallies = with(r.Tallies, kind, with(r.Tallies[kind], level, tally))
	return r
}

func (r Results) withResult(earned *Earned, saved play.Saved, own game.Side, level int) Results {
	kind, score := saved.Kind(), 0.0
	tally := r.At(kind, level)
	switch saved.Outcome.Result {
	case game.WinFor(own):
		score, earned.Seal = 1, tally.Wins == 0
		tally.Wins, tally.Streak = tally.Wins+1, max(tally.Streak, 0)+1
	case game.Draw:
		score, tally.Draws, tally.Streak = 0.5, tally.Draws+1, 0
	default:
		tally.Losses, tally.Streak = tally.Losses+1, min(tally.Streak, 0)-1
	}
	r.Tallies = with(r.Tallies, kind, with(r.Tallies[kind], level, tally))
	before := r.Ratings[kind]
	if before.Placed {
		before.Placed = false
		r.Ratings = with(r.Ratings, kind, before)
	}
	if !saved.Unaided || len(saved.Plies) < 2 { // a game is not rated until both sides have moved
		return r
	}
	after := before.with(kind, level, score, saved.Started)
	r.Ratings = with(r.Ratings, kind, after)
	earned.Rated = true
	earned.Before, earned.NewBest = before.Points(), before.Best > 0 && after.Best > before.Best
	return r
}

func with[K comparable, V any](old map[K]V, key K, value V) map[K]V {
	changed := map[K]V{}
	maps.Copy(changed, old)
	changed[key] = value
	return changed
}

// Next returns the opponent to offer a player whose latest was level. After a win that is the weakest
// above it who is unbeaten. A placement match chooses its own opponents, and the one that follows it.
func (r Results) Next(kind game.Kind, level int) int {
	rating, rung := r.Ratings[kind], Rung(kind, level)
	switch streak := r.At(kind, level).Streak; {
	case rating.Placement.Underway():
		return rating.Placement.Level(kind)
	case rating.Placed:
		return Equal(kind, rating.Points())
	case streak > 0:
		above := Levels(kind)[rung:]
		return levelOn(kind, rung+1+max(slices.IndexFunc(above, func(l int) bool { return !r.Beaten(kind, l) }), 0))
	case streak <= -hardRun:
		return levelOn(kind, rung-1)
	default:
		return levelOn(kind, rung)
	}
}
