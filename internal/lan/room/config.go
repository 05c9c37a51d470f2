package room

import (
	"net/netip"
	"time"

	"chuhe/internal/clock"
	"chuhe/internal/lan/wire"
	"chuhe/internal/store"
)

// The times of play, on the Config's Clock.
const (
	// ChallengeLife is how long a challenge waits for an answer.
	ChallengeLife = time.Minute
	// ClaimAfter is how long a player waits for an absent opponent before claiming the game.
	ClaimAfter = 2 * time.Minute
	// A declined challenger waits this long before asking the same player again.
	declineCooldown = 10 * time.Second
	// A game is forgotten when neither player has been seen for this long by the
	// calendar, whether or not the room was open. A weekly club can adjourn one.
	forgetAfter = 15 * 24 * time.Hour
)

// RetryInterval is how often the room tries again to save what it could not.
const RetryInterval = 5 * time.Second

// Config describes a room.
type Config struct {
	// Host is the address to listen on; empty means all. Port 0 picks a free port.
	Host string
	Port int
	// Name follows the rules of a nickname. An empty Passcode lets anyone in.
	Name, Passcode string

	Store *store.Store
	Clock clock.Clock
	// Limits default to DefaultLimits.
	Limits Limits
	// OnEvent, if set, hears of each Event in order, on a goroutine of the room's.
	OnEvent func(Event)
	// OnAllSaved, if set, is called in order with the events when, after a failed save, nothing is left unsaved.
	OnAllSaved func()
}

// Limits bound what peers can take. Their times are real, as a socket's are.
type Limits struct {
	// Players and PerAddress count those who are away from a game too.
	Players, PerAddress int
	// Connections and Challenges are per second for each address, and Requests and
	// Bytes for each connection. Up to burstSeconds' worth may come at once.
	Connections, Challenges, Requests, Bytes int
	// Backlog is the number of messages that may wait for a client to read them.
	Backlog int
	// Silence is the longest wait for a client to speak, or to take a message.
	Silence time.Duration
}

const burstSeconds = 4

// DefaultLimits suit a home or a club.
var DefaultLimits = Limits{
	Players: 500, PerAddress: 16,
	Connections: 10, Challenges: 1, Requests: 20, Bytes: 16 << 10,
	Backlog: 256, Silence: 8 * time.Second,
}

// EventKind is the type of an Event.
type EventKind uint8

// The events.
const (
	Joined EventKind = iota
	Left
	// TurnedAway is a refused attempt to join, which has no Nickname.
	TurnedAway
	// StoreFailed is a game that could not be restored, or one that goes on unsaved.
	StoreFailed
)

// Event is something for a host's log.
type Event struct {
	Kind     EventKind
	Nickname string
	Address  netip.AddrPort
	// Reason is set if the room ended the connection.
	Reason wire.Reason
	Err    error // of StoreFailed
}

// Visitor is a connected player, as the host sees it.
type Visitor struct {
	wire.Player
	Address netip.AddrPort
}
