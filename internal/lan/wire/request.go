// Package wire is the protocol between a room and its clients: the messages,
// their limits and the reasons for a refusal. docs/lan.md describes it.
package wire

import (
	"encoding/json"
	"fmt"
	"slices"

	"chuhe/internal/game"
	"chuhe/internal/play"
)

// Version is the protocol that this release speaks.
const Version = 1

// Path is where a room takes WebSocket connections.
const Path = "/chuhe"

// The largest messages, in bytes.
const (
	MaxRequest = 2 << 10
	MaxUpdate  = 1 << 20
)

// MinToken is the length of the shortest token, in bytes.
const MinToken = 22

// Verb is the type of a Request.
type Verb string

// The requests, and the fields that each uses.
const (
	Join     Verb = "join" // Version, Nickname, Passcode, Token, Left, MoveClocks, LenientJudging
	Ping     Verb = "ping"
	Invite   Verb = "challenge" // Player, Terms
	Withdraw Verb = "withdraw"
	Reply    Verb = "reply"  // Player, Terms, Accept
	Watch    Verb = "watch"  // Game
	Leave    Verb = "leave"  // Game
	Move     Verb = "move"   // Game, Step, Move
	Offer    Verb = "offer"  // Game, Offer
	Answer   Verb = "answer" // Game, Offer, Accept
	Resign   Verb = "resign" // Game
	Claim    Verb = "claim"  // Game
)

// Known reports whether this release has such a request.
func (v Verb) Known() bool {
	return slices.Contains([]Verb{Join, Ping, Invite, Withdraw, Reply, Watch, Leave, Move, Offer, Answer, Resign, Claim}, v)
}

// Request is a message from a client.
type Request struct {
	Type     Verb   `json:"type"`
	Version  int    `json:"version,omitempty"`
	Nickname string `json:"nickname,omitempty"`
	Passcode string `json:"passcode,omitempty"`
	Token    string `json:"token,omitempty"`
	// Left is a finished game whose result the player has, and whose seat is no longer wanted.
	Left string `json:"left,omitempty"`
	// MoveClocks says that the client knows of move limits and byo-yomi.
	MoveClocks bool `json:"move_clocks,omitempty"`
	// LenientJudging says that the client can referee a game that is judged so.
	LenientJudging bool `json:"lenient_judging,omitempty"`

	Player string `json:"player,omitempty"`
	Terms  Terms  `json:"terms,omitzero"`
	Accept bool   `json:"accept,omitempty"`

	Game string `json:"game,omitempty"`
	// Step is the Game.Step that the move answers, so that sending it twice plays it once.
	Step  int        `json:"step,omitempty"`
	Move  game.Move  `json:"move,omitempty"`
	Offer play.Offer `json:"offer,omitempty"`
}

// Encode returns the message as it is sent.
func (r Request) Encode() []byte { return encode(r) }

// DecodeRequest reads a client's message. Every error wraps a Reason.
// A type that this release lacks is no error, and is all that is read.
func DecodeRequest(data []byte) (Request, error) {
	if len(data) > MaxRequest {
		return Request{}, Oversized
	}
	var r Request
	err := json.Unmarshal(data, &r)
	// The type and the version are read even where another release has changed the other fields.
	if r.Type == Join && r.Version != Version {
		return Request{}, mismatch(Version, r.Version)
	}
	if !r.Type.Known() && word.MatchString(string(r.Type)) {
		return Request{Type: r.Type}, nil
	}
	if err != nil {
		return Request{}, fmt.Errorf("%w: %w", Malformed, err)
	}
	if !r.complete() {
		return Request{}, Malformed
	}
	return r, nil
}

func (r Request) complete() bool {
	switch r.Type {
	case Join:
		return len(r.Token) >= MinToken
	case Ping, Withdraw:
		return true
	case Invite, Reply:
		return r.Player != ""
	case Watch, Leave, Move, Resign, Claim:
		return r.Game != ""
	case Offer, Answer:
		return r.Game != "" && isOffer(r.Offer)
	default:
		return false
	}
}

// mismatch says which side must update when two versions differ.
func mismatch(host, client int) Reason {
	if host > client {
		return HostIsNewer
	}
	return HostIsOlder
}

func isOffer(offer play.Offer) bool {
	return offer == play.TakeBackOffer || offer == play.DrawOffer || offer == play.RematchOffer
}

func encode(message any) []byte {
	data, _ := json.Marshal(message) // messages hold nothing that JSON cannot express
	return data
}
