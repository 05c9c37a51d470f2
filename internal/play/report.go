package play

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"chuhe/internal/game"
)

// Offer is something that needs the opponent's consent.
type Offer string

// The offers.
const (
	NoOffer       Offer = ""
	TakeBackOffer Offer = "take_back"
	DrawOffer     Offer = "draw"
	RematchOffer  Offer = "rematch"
)

// Presence says whether a player of a networked game is there.
type Presence string

// A player who is Away may come back. One who has Gone has left a finished game.
const (
	Present Presence = "present"
	Away    Presence = "away"
	Gone    Presence = "gone"
)

// Report is a host's word on a networked game. Its JSON is part of the protocol.
type Report struct {
	// Plies replace all but the first Kept moves.
	Kept  int   `json:"kept"`
	Plies []Ply `json:"plies,omitempty"`
	// Thought is the time that the present turn has taken so far.
	Thought time.Duration `json:"thought_ns"`
	Running bool          `json:"running"`
	Outcome game.Outcome  `json:"outcome,omitzero"`

	Offer    Offer       `json:"offer,omitempty"`
	Offerer  game.Side   `json:"offerer,omitempty"`
	Presence [2]Presence `json:"presence"`
	// ClaimIn is the time until the game can be claimed from a player who is Away.
	ClaimIn time.Duration `json:"claim_in_ns,omitempty"`
}

// CommonPlies returns the number of moves with which two games both begin.
func CommonPlies(a, b []Ply) int {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

// TakeBackTarget returns the number of moves left once a side's latest is taken back, or -1.
func (g *Game) TakeBackTarget(side game.Side) int {
	target := g.played - 1
	if g.Mover(target) != side {
		target--
	}
	return max(target, -1)
}

// follow brings the game into line with a report. It refuses one that breaks the rules, and then changes nothing.
func (g *Game) follow(report Report, now time.Time) error {
	if report.Kept < 0 || report.Kept > g.played {
		return fmt.Errorf("%d moves cannot be kept of %d", report.Kept, g.played)
	}
	board := g.board.Clone()
	for range g.played - report.Kept {
		board.Undo()
	}
	for i, ply := range report.Plies {
		if err := board.Play(ply.Move); err != nil {
			return fmt.Errorf("move %d: %w", report.Kept+i+1, err)
		}
	}
	if !canEnd(board, report.Outcome) {
		return errors.New("the result does not follow from the moves")
	}
	g.board, g.plies = board, slices.Concat(g.plies[:report.Kept], report.Plies)
	g.played, g.declared = len(g.plies), game.Outcome{}
	if !board.Outcome().Over() {
		g.declared = report.Outcome
	}
	g.thought, g.resumed = report.Thought, time.Time{}
	if report.Running {
		g.resumed = now
	}
	return nil
}

// canEnd reports whether an outcome is the board's own, or one that players and clocks can bring about.
func canEnd(board game.Board, outcome game.Outcome) bool {
	if own := board.Outcome(); own.Over() || !outcome.Over() {
		return outcome == own
	}
	_, won := outcome.Result.Winner()
	switch outcome.Reason {
	case game.Resignation, game.Abandonment:
		return won
	case game.Timeout:
		return outcome.Result == game.WinFor(board.Turn().Other())
	default:
		return outcome == game.Outcome{Result: game.Draw, Reason: game.Agreement}
	}
}
