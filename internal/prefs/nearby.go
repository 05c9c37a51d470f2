package prefs

import (
	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/internal/store"
)

// Nearby is what a device remembers about playing on a network.
type Nearby struct {
	// Secret is made once, and is the key to the player's seats.
	Secret   string `json:"secret"`
	Nickname string `json:"nickname"`
	// Address is the last that was typed; Port and Passcode are those of the player's own room.
	Address  string `json:"address,omitempty"`
	Port     int    `json:"port,omitempty"`
	Passcode string `json:"passcode,omitempty"`

	// Entered is the latest room that took a passcode from the player, who need not type it again.
	Entered NearbyRoom `json:"entered,omitzero"`

	// Kind and Challenge are the choices of the latest challenge.
	Kind      game.Kind `json:"kind"`
	Challenge NewGame   `json:"challenge"`

	Seat NearbySeat `json:"seat,omitzero"`
	// Finished is the latest game whose result went to the library.
	Finished string `json:"finished,omitempty"`
}

// NearbyRoom is the way into a room.
type NearbyRoom struct {
	// Own means that this device hosts it, and then the other fields are not used.
	Own      bool   `json:"own,omitempty"`
	Address  string `json:"address,omitempty"`
	Passcode string `json:"passcode,omitempty"`
}

// NearbySeat is an unfinished game to come back to. Its Game's ID is empty if there is none.
type NearbySeat struct {
	Room   NearbyRoom `json:"room"`
	RoomID string     `json:"room_id"`
	// Game is the device's own copy, for the library if the host never comes back.
	Game play.Saved `json:"game"`
}

// NearbyFile is where Nearby is kept.
var NearbyFile = store.Document[Nearby]{
	Name:    "nearby.json",
	Version: 3, // 2 added the move limit and byo-yomi, and 3 the judging
	Default: func() Nearby { return Nearby{Kind: game.Xiangqi, Challenge: NewGame{Side: RandomSide}} },
	Check: func(n Nearby) error {
		if n.Seat.Game.ID == "" {
			return nil
		}
		return n.Seat.Game.Check()
	},
}
