package play

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"chuhe/internal/game"
)

// Saved is all of a Game at one moment, as it is stored.
type Saved struct {
	ID      string    `json:"id"`
	Started time.Time `json:"started"`
	Setup   Setup     `json:"setup"`
	Plies   []Ply     `json:"plies"`
	// Undone are the moves that were taken back, in the order of play.
	Undone []Ply `json:"undone,omitempty"`
	// Thought is the time that the present turn has taken so far.
	Thought time.Duration `json:"thought_ns,omitempty"`
	Outcome game.Outcome  `json:"outcome,omitzero"`
	// Swap2 is set for a game with that opening. Setup has the seats as its choices left them.
	Swap2 *SavedSwap2 `json:"swap2,omitempty"`
	// Unaided is set for a game against the computer in which no hint was asked for and nothing was taken back.
	Unaided bool `json:"unaided,omitempty"`
	// Series is the score of two players before this game.
	Series Series `json:"series,omitzero"`
}

// Check refuses a game that could not have been played.
func (s Saved) Check() error {
	_, err := Restore(s)
	return err
}

// Kind says which game it is.
func (s Saved) Kind() game.Kind { return s.Setup.Variant.Kind }

// Underway reports whether the game has moves, if only ones to redo, and has not ended.
func (s Saved) Underway() bool { return len(s.Plies)+len(s.Undone) > 0 && !s.Outcome.Over() }

// Moves returns the moves on the board.
func (s Saved) Moves() []game.Move { return movesOf(s.Plies) }

// PresetPlies returns how many of the first moves on the board came from a record.
func (s Saved) PresetPlies() (count int) {
	for count < len(s.Plies) && s.Plies[count].Given {
		count++
	}
	return count
}

// Save returns a copy of the game as it stands.
func (g *Game) Save(now time.Time) Saved {
	return Saved{
		ID:      g.id,
		Started: g.started,
		Setup:   g.setup,
		Plies:   slices.Clone(g.plies[:g.played]),
		Undone:  slices.Clone(g.plies[g.played:]),
		Thought: g.turnTime(now),
		Outcome: g.Outcome(),
		Swap2:   g.saveSwap2(),
		Unaided: g.unaided,
		Series:  g.series,
	}
}

// Restore replays a saved game, with its clock paused. It refuses one that could not have been played.
func Restore(saved Saved) (*Game, error) {
	if err := saved.checkFields(); err != nil {
		return nil, err
	}
	board, err := saved.Setup.Variant.NewBoard()
	if err != nil {
		return nil, err
	}
	g := &Game{
		id: saved.ID, started: saved.Started, setup: saved.Setup, unaided: saved.Unaided, series: saved.Series,
		board: board, plies: slices.Concat(saved.Plies, saved.Undone),
	}
	if err := g.restoreSwap2(saved); err != nil {
		return nil, err
	}
	for i, ply := range g.plies {
		if err := board.Play(ply.Move); err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
		g.played++
	}
	g.Seek(len(saved.Plies)+g.decided, time.Time{})
	g.thought = saved.Thought
	if !board.Outcome().Over() {
		g.declared = saved.Outcome
	}
	return g, nil
}

func (s Saved) checkFields() error {
	if s.ID == "" {
		return errors.New("the game has no id")
	}
	for _, seat := range s.Setup.Seats {
		if seat.Kind != Human && seat.Kind != Computer && seat.Kind != Remote {
			return fmt.Errorf("unknown kind of player %q", seat.Kind)
		}
	}
	if !slices.Contains([]game.Result{game.Undecided, game.FirstWins, game.SecondWins, game.Draw}, s.Outcome.Result) {
		return fmt.Errorf("unknown result %q", s.Outcome.Result)
	}
	if s.Setup.Odds.Giver > game.Second {
		return errors.New("the handicap is given by neither side")
	}
	return s.Setup.Clock.Check()
}
