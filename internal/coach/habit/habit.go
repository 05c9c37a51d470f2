// Package habit finds the kind of mistake that a player makes most often, across their reviewed games.
package habit

import (
	"errors"
	"slices"

	"chuhe/internal/coach"
	"chuhe/internal/coach/cause"
	"chuhe/internal/coach/puzzle"
	"chuhe/internal/coach/review"
	"chuhe/internal/coach/tactic"
	"chuhe/internal/store"
	"chuhe/rules"
)

// Habit is a kind of mistake. Its value is stored, and is a translation key.
type Habit string

// The habits.
const (
	None        Habit = ""
	HangsPieces Habit = "hangs_pieces"
	AllowsMates Habit = "allows_mates"
	MissesMates Habit = "misses_mates"
	Forks       Habit = "forks"
	Discoveries Habit = "discoveries"
	Traps       Habit = "traps" // and pins
	MissesGains Habit = "misses_gains"
)

// remedies gives each habit the puzzles that train against it. Of two that are as common, the earlier is named.
var remedies = []struct {
	habit Habit
	theme puzzle.Theme
}{
	{HangsPieces, puzzle.FreePiece},
	{AllowsMates, puzzle.Defence},
	{MissesMates, puzzle.MateIn(2)},
	{Forks, puzzle.Fork},
	{Discoveries, puzzle.DiscoveredCheck},
	{Traps, puzzle.Trap},
	{MissesGains, puzzle.Material},
}

// Of returns the kind of a mistake. One that costs no piece and no mate has none.
func Of(before rules.Position, m review.Move) Habit {
	switch m.Claim.Kind {
	case coach.AllowsMate, coach.AllowsAttack:
		return AllowsMates
	case coach.MissesMate, coach.MissesAttack:
		return MissesMates
	}
	if m.Claim.Gain(before) < coach.Worth(rules.Advisor) {
		return None
	}
	switch why := m.Cause(before); tactic.Tactic(why.Kind) {
	case tactic.Fork:
		return Forks
	case tactic.Discovery, tactic.DiscoveredCheck:
		return Discoveries
	case tactic.Trap, tactic.Pin, tactic.Tactic(cause.PinnedGuard):
		return Traps
	}
	if m.Claim.Kind == coach.LosesMaterial {
		return HangsPieces
	}
	return MissesGains
}

// Game counts the player's mistakes in one game of the library.
type Game struct {
	ID     string        `json:"id"`
	Counts map[Habit]int `json:"counts,omitempty"`
}

// Record is the games that were reviewed last, the oldest first.
type Record []Game

const (
	// keptGames lets a habit that has been mended be forgotten.
	keptGames = 20
	// A mistake is a habit once it has come leastTimes, in leastGames.
	leastTimes, leastGames = 3, 2
)

// Saved is where the Record is kept.
var Saved = store.Document[Record]{
	Name:    "habits.json",
	Version: 1,
	Check: func(r Record) error {
		if r.Has("") {
			return errors.New("a game has no ID")
		}
		return nil
	},
}

// Has reports whether a game has been counted.
func (r Record) Has(id string) bool {
	return slices.ContainsFunc(r, func(g Game) bool { return g.ID == id })
}

// With returns the record with a side's mistakes in another game.
func (r Record) With(id string, played review.Review, side rules.Color) Record {
	g, pos := Game{ID: id, Counts: map[Habit]int{}}, played.Start.Position
	for _, m := range played.Moves {
		if pos.Turn() == side {
			g.Counts[Of(pos, m)]++
		}
		pos, _ = pos.Play(m.Played.Move)
	}
	delete(g.Counts, None)
	return append(slices.Clone(r[max(len(r)-keptGames+1, 0):]), g)
}

// Finding is a habit, how often it has shown in the record's games, and the puzzles for it.
type Finding struct {
	Habit Habit
	Times int
	Theme puzzle.Theme
}

// Commonest returns the commonest habit. Its Habit is None until there is one.
func (r Record) Commonest() (found Finding) {
	for _, remedy := range remedies {
		times, games := 0, 0
		for _, g := range r {
			times, games = times+g.Counts[remedy.habit], games+min(g.Counts[remedy.habit], 1)
		}
		if times >= leastTimes && games >= leastGames && times > found.Times {
			found = Finding{remedy.habit, times, remedy.theme}
		}
	}
	return found
}
