package wire

import (
	"slices"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/play"
)

// Topic is the type of an Update.
type Topic string

// The updates, and the fields that each uses.
const (
	Greeting   Topic = "greeting" // Version, Room
	Welcome    Topic = "welcome"  // Player, Seat
	Pong       Topic = "pong"
	Lobby      Topic = "lobby"      // Players, Games
	Challenges Topic = "challenges" // Challenges
	State      Topic = "game"       // Game
	Notice     Topic = "notice"     // Reason, About, Player
	Goodbye    Topic = "goodbye"    // Reason
)

func (t Topic) known() bool {
	return slices.Contains([]Topic{Greeting, Welcome, Pong, Lobby, Challenges, State, Notice, Goodbye}, t)
}

// Update is a message from a host.
type Update struct {
	Type    Topic `json:"type"`
	Version int   `json:"version,omitempty"`
	Room    Room  `json:"room,omitzero"`

	Player string `json:"player,omitempty"`
	// Seat is the game in which the player has a seat, whose state follows.
	Seat string `json:"seat,omitempty"`

	Players    []Player    `json:"players,omitempty"`
	Games      []Pairing   `json:"games,omitempty"`
	Challenges []Challenge `json:"challenges,omitempty"`
	Game       *Game       `json:"game,omitempty"`

	Reason Reason `json:"reason,omitempty"`
	// About is the request that a notice refuses, if it refuses one.
	About Verb `json:"about,omitempty"`
}

// Encode returns the message as it is sent.
func (u Update) Encode() []byte { return encode(u) }

// Room is how a room presents itself.
type Room struct {
	// ID stays the same when the host starts again, or changes its address.
	ID     string `json:"id"`
	Name   string `json:"name"`
	Locked bool   `json:"locked,omitempty"` // by a passcode
}

// Status is what a player is doing.
type Status string

// Only a Free player can be challenged. One who is Away has a game to come back to.
const (
	Free     Status = "free"
	Playing  Status = "playing"
	Watching Status = "watching"
	Away     Status = "away"
)

// Player is a line of the lobby.
type Player struct {
	Name   string `json:"name"`
	Status Status `json:"status"`
}

// Pairing is a game that can be watched.
type Pairing struct {
	ID      string    `json:"id"`
	Kind    game.Kind `json:"kind"`
	Players [2]string `json:"players"` // by game.Side
}

// Challenge awaits an answer.
type Challenge struct {
	From  string `json:"from"`
	To    string `json:"to"`
	Terms Terms  `json:"terms"`
}

// Game is the state of a game, which the host sends once it has tried to save it.
type Game struct {
	ID string `json:"id"`
	// Started and Setup come, with all the moves, in the first message about a game on each connection.
	Started time.Time   `json:"started,omitzero"`
	Setup   *play.Setup `json:"setup,omitempty"`
	// Step counts the moves and the take-backs so far.
	Step int `json:"step"`
	play.Report
}
