package lan

import (
	"cmp"
	"context"
	"net"
	"slices"
	"sync"

	"chuhe/internal/game"
	"chuhe/internal/lan/wire"
	"chuhe/internal/play"
)

// State is how a Client stands with its room.
type State uint8

// The states.
const (
	Connecting State = iota
	Connected
	Reconnecting
	Closed
)

// Config says who joins which room.
type Config struct {
	Address, Nickname, Passcode string
	// Secret is the device's own, and lasts: whoever has it has the player's seats.
	Secret string
	// Left is the latest game whose result the player has. A room that still holds that seat is told to give it up.
	Left string
	// Returning keeps trying even if the room cannot be reached at first.
	Returning bool
	// Env runs the Client and its Tables.
	Env  play.Env
	Pace Pace // zero suits a real network
}

// Client is one player's presence in a room. All its methods and callbacks
// belong to the goroutine of its Env, where the callbacks are set right after Join.
type Client struct {
	// OnChange follows any change of the state, the lobby, the challenges or the Table.
	OnChange func()
	// OnNotice tells why something came to nothing, and which player it concerns, if any.
	OnNotice func(reason wire.Reason, player string)

	config  Config
	stop    context.CancelFunc // nil while suspended or closed
	running sync.WaitGroup

	state State
	cause wire.Reason
	line  *line
	room  wire.Room

	lobby      wire.Update
	challenges []wire.Challenge
	// asked is the player's latest challenge, until the host has said on what terms it stands.
	asked wire.Challenge

	seat *seat
	// watching is the game that was asked for; left is the latest that was left.
	watching, left string
}

// Join starts to connect to a room. It refuses bad input at once, with a wire.Reason.
func (n Network) Join(config Config) (*Client, error) {
	var err error
	if config.Nickname, err = wire.Nickname(config.Nickname); err != nil {
		return nil, err
	}
	if config.Passcode, err = wire.Passcode(config.Passcode); err != nil {
		return nil, err
	}
	if config.Address, err = ParseAddress(config.Address); err != nil {
		return nil, err
	}
	if host, _, _ := net.SplitHostPort(config.Address); !n.Allows(host) {
		return nil, wire.LoopbackOnly
	}
	config.Pace = cmp.Or(config.Pace, defaultPace)
	c := &Client{OnChange: func() {}, OnNotice: func(wire.Reason, string) {}, config: config, left: config.Left}
	if config.Returning {
		c.state = Reconnecting
	}
	c.Resume()
	return c, nil
}

// Suspend hangs up until Resume, so that an opponent learns at once that the player has gone away.
func (c *Client) Suspend() {
	if c.hangUp(); c.state == Connected {
		c.lost(wire.Unreachable)
	}
}

// Resume connects again after Suspend.
func (c *Client) Resume() {
	if c.stop == nil && c.state != Closed {
		ctx, stop := context.WithCancel(context.Background())
		c.stop = stop
		c.running.Go(func() { c.keepConnected(ctx) })
	}
}

func (c *Client) hangUp() {
	if c.stop != nil {
		c.stop()
		c.stop, c.line = nil, nil
	}
}

// State returns how the client stands and, unless it is connected, what went wrong last.
func (c *Client) State() (State, wire.Reason) { return c.state, c.cause }

// Room returns how the room presents itself, once it has.
func (c *Client) Room() wire.Room { return c.room }

// Address returns where the room is, as host:port.
func (c *Client) Address() string { return c.config.Address }

// Nickname returns the player's name. One who comes back to a game keeps the name that it began with.
func (c *Client) Nickname() string { return c.config.Nickname }

// Players returns everyone in the room. It is not kept up to date during a game.
func (c *Client) Players() []wire.Player { return c.lobby.Players }

// Games returns the games that can be watched. It is not kept up to date during a game.
func (c *Client) Games() []wire.Pairing { return c.lobby.Games }

// Challenges returns those that the player has made or must answer, oldest first.
func (c *Client) Challenges() []wire.Challenge { return c.challenges }

// Challenge asks a player for a game, in place of any earlier challenge.
func (c *Client) Challenge(player string, terms wire.Terms) {
	c.asked = wire.Challenge{From: c.Nickname(), To: player, Terms: terms}
	c.send(wire.Request{Type: wire.Invite, Player: player, Terms: terms})
}

// Withdraw takes back the player's challenge.
func (c *Client) Withdraw() { c.send(wire.Request{Type: wire.Withdraw}) }

// Reply accepts or declines a challenge.
func (c *Client) Reply(challenge wire.Challenge, accept bool) {
	c.send(wire.Request{Type: wire.Reply, Player: challenge.From, Terms: challenge.Terms, Accept: accept})
}

// Close leaves the room without waiting. A seat in an unfinished game stays the player's.
func (c *Client) Close() {
	c.state = Closed
	c.hangUp()
}

// Wait returns when the goroutines of a closed client have ended. Any goroutine may call it.
func (c *Client) Wait() { c.running.Wait() }

func (c *Client) send(request wire.Request) {
	if c.line != nil {
		c.line.send(request)
	}
}

func (c *Client) handle(l *line, update wire.Update) {
	switch update.Type {
	case wire.Greeting:
		c.room = update.Room
		l.send(wire.Request{
			Type: wire.Join, Version: wire.Version, Left: c.left, MoveClocks: true, LenientJudging: true,
			Nickname: c.config.Nickname, Passcode: c.config.Passcode, Token: token(c.config.Secret, c.room.ID),
		})
		return
	case wire.Welcome:
		c.state, c.cause, c.line, c.config.Nickname = Connected, "", l, update.Player
		c.rejoin(update.Seat)
	case wire.Lobby:
		c.lobby = update
	case wire.Challenges:
		c.challenges = update.Challenges
		c.checkAsked()
	case wire.State:
		if c.line == nil || c.follow(update.Game) != nil {
			c.lost(wire.BadHost)
			return
		}
	case wire.Notice:
		c.notice(update)
	}
	c.OnChange()
}

// checkAsked tells the player if their challenge stands on plainer terms than they asked for,
// as it does when the host or the opponent has an earlier release.
func (c *Client) checkAsked() {
	plainClock, strict := c.asked, c.asked
	plainClock.Terms.Clock = c.asked.Terms.Clock.Plain()
	strict.Terms.Variant.Judging = game.Strict
	both := plainClock
	both.Terms.Variant.Judging = game.Strict
	for _, reduced := range []struct {
		challenge wire.Challenge
		notice    wire.Reason
	}{{plainClock, wire.PlainClock}, {strict, wire.StrictJudging}, {both, wire.PlainTerms}} {
		if reduced.challenge != c.asked && slices.Contains(c.challenges, reduced.challenge) {
			c.asked = wire.Challenge{}
			c.OnNotice(reduced.notice, reduced.challenge.To)
			return
		}
	}
}

// lost decides whether a connection that has ended is worth making again.
func (c *Client) lost(cause wire.Reason) {
	if cause == wire.Unreachable && c.cause == wire.RoomClosed {
		cause = wire.RoomClosed // which is why
	}
	c.cause, c.line, c.challenges = cause, nil, nil
	if c.state != Connecting && c.mayPass(cause) {
		c.state = Reconnecting
	} else {
		c.Close()
	}
	if c.seat != nil {
		c.seat.table.Link().Drop(cause == wire.RoomClosed)
	}
	c.OnChange()
}

func (c *Client) mayPass(cause wire.Reason) bool {
	switch cause {
	case wire.Unreachable, wire.NotARoom, wire.Silent, wire.NotReading, wire.Flooding:
		return true
	case wire.RoomClosed:
		return c.Playing() // the game is saved, and the host may open the room again
	default:
		return false
	}
}
