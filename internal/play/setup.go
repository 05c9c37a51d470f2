// Package play is a game in progress, of xiangqi or gomoku. A Game keeps the
// moves, the clocks and the result. A Table seats two players at a Game: it
// runs the computer or follows a host, saves each change and tells the screen.
package play

import "chuhe/internal/game"

// SeatKind says where a player's moves come from.
type SeatKind string

// The kinds of seat.
const (
	Human    SeatKind = "human"
	Computer SeatKind = "computer"
	Remote   SeatKind = "remote" // on another device
)

// Seat is one player.
type Seat struct {
	Kind  SeatKind `json:"kind"`
	Name  string   `json:"name,omitempty"`
	Level int      `json:"level,omitempty"` // of a Computer
}

// Setup is all that is fixed before the first move.
type Setup struct {
	Variant game.Variant `json:"variant"`
	Seats   [2]Seat      `json:"seats"` // by game.Side
	Clock   TimeControl  `json:"clock,omitzero"`
	// Odds describes the handicap that Variant's position gives.
	Odds Odds `json:"odds,omitzero"`
	// Continued is set when the first moves came from a record, not from the players.
	Continued bool `json:"continued,omitempty"`
	// Swap2 begins a gomoku game with that opening, which may exchange the Seats. A Setup's
	// JSON is part of the network protocol, which has no Swap2, so Saved.Swap2 stores this.
	Swap2 bool `json:"-"`
}

// OnlyHuman returns the side played on this device, unless both or neither are.
func (s Setup) OnlyHuman() (side game.Side, ok bool) {
	first, second := s.Seats[game.First].Kind == Human, s.Seats[game.Second].Kind == Human
	if second {
		return game.Second, !first
	}
	return game.First, first
}

// Computer returns the computer's side and its level, if it plays.
func (s Setup) Computer() (side game.Side, level int, ok bool) {
	for i, seat := range s.Seats {
		if seat.Kind == Computer {
			return game.Side(i), seat.Level, true
		}
	}
	return side, 0, false
}

// TwoPlayers reports whether both sides are played on this device.
func (s Setup) TwoPlayers() bool {
	return s.Seats[game.First].Kind == Human && s.Seats[game.Second].Kind == Human
}

// Swapped returns the setup of a rematch: the players change sides, and the
// one who gave a handicap gives it again.
func (s Setup) Swapped() Setup {
	s.Seats[game.First], s.Seats[game.Second] = s.Seats[game.Second], s.Seats[game.First]
	if s.Odds.Handicap != NoHandicap {
		s.Odds.Giver = s.Odds.Giver.Other()
		s.Variant.FEN = s.Odds.Variant().FEN
	}
	return s
}
