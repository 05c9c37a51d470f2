// Package visit is the player's stay in a room on the local network, whether their own or another's.
// It opens or joins the room, and keeps the player's seat in the profile.
package visit

import (
	"cmp"
	"crypto/rand"
	"errors"
	"slices"

	"chuhe/internal/clock"
	"chuhe/internal/lan"
	"chuhe/internal/lan/room"
	"chuhe/internal/lan/wire"
	"chuhe/internal/play"
	"chuhe/internal/prefs"
	"chuhe/internal/profile"
)

// A host is shown this many of the latest arrivals and departures.
const keptActivity = 12

// Env is what a Visit needs from the app.
type Env struct {
	Profile *profile.Profile
	Network lan.Network
	Clock   clock.Clock
	Post    func(func())
}

// Listener hears what happens during a Visit.
type Listener interface {
	// Changed follows any change of the connection, the lobby or the game.
	Changed()
	// Notice tells why something came to nothing, and which player it concerns, if any.
	Notice(reason wire.Reason, player string)
	// CannotHost says why the player's own room did not open.
	CannotHost(error)
	// TurnedAway says why the room could not be joined or kept open.
	TurnedAway(error)
	// StoreFailed says why the player's own room could not save a game.
	StoreFailed(error)
}

// Visit belongs to the goroutine of its Env.
type Visit struct {
	env      Env
	listener Listener
	place    prefs.NearbyRoom
	// returning means that the player came back for an unfinished game, and will wait for the room.
	returning         bool
	closed, suspended bool

	client   *lan.Client  // nil at first
	hosting  *lan.Hosting // nil in another's room
	activity []room.Event // the latest first
}

// Start opens or joins a room. It first saves the device's secret, since a seat must not be taken with one that a kill would lose.
func Start(env Env, place prefs.NearbyRoom, returning bool, listener Listener) *Visit {
	v := &Visit{env: env, listener: listener, place: place, returning: returning}
	env.Profile.Nearby.Change(func(n *prefs.Nearby) { n.Secret = cmp.Or(n.Secret, rand.Text()) })
	env.Profile.AfterWrites(func() {
		switch {
		case v.closed:
		case place.Own:
			v.host()
		default:
			v.join(place.Address, place.Passcode)
		}
	})
	return v
}

// Client returns the connection, which is nil until there is a room to connect to.
func (v *Visit) Client() *lan.Client { return v.client }

// Hosting returns the player's own room, or nil.
func (v *Visit) Hosting() *lan.Hosting { return v.hosting }

// HasGuests reports whether closing would put other players out.
func (v *Visit) HasGuests() bool { return v.hosting != nil && len(v.hosting.Visitors()) > 1 }

// Activity returns who has come to the player's own room and left it, the latest first.
func (v *Visit) Activity() []room.Event { return v.activity }

// Returning reports whether the player is still on the way back to an unfinished game.
func (v *Visit) Returning() bool { return v.returning }

// Closed reports whether Close has been called.
func (v *Visit) Closed() bool { return v.closed }

// host and Close keep their order, so a room has let go of its port and its files before the next opens.
func (v *Visit) host() {
	nearby := v.env.Profile.Nearby.Get()
	config := room.Config{
		Port: cmp.Or(nearby.Port, lan.DefaultPort), Name: nearby.Nickname, Passcode: nearby.Passcode,
		Store: v.env.Profile.Store(), Clock: v.env.Clock,
		OnEvent: func(event room.Event) { v.env.Post(func() { v.note(event) }) },
	}
	v.env.Profile.InOrder(func() {
		hosting, err := v.env.Network.Host(config)
		v.env.Post(func() {
			v.hosting = hosting
			switch {
			case v.closed:
				v.Close()
			case err != nil:
				v.listener.CannotHost(err)
			default:
				v.join(hosting.LocalAddress(), config.Passcode)
			}
		})
	})
}

func (v *Visit) join(address, passcode string) {
	nearby := v.env.Profile.Nearby.Get()
	client, err := v.env.Network.Join(lan.Config{
		Address: address, Passcode: passcode, Nickname: nearby.Nickname, Secret: nearby.Secret,
		Left: nearby.Finished, Returning: v.returning,
		Env: play.Env{Clock: v.env.Clock, Post: v.env.Post, Save: v.saveSeat},
	})
	if err != nil {
		v.listener.TurnedAway(err)
		return
	}
	v.client, client.OnChange, client.OnNotice = client, v.changed, v.listener.Notice
	if v.suspended {
		client.Suspend()
	}
}

func (v *Visit) saveSeat(saved play.Saved, done func()) {
	v.env.Profile.SaveSeat(prefs.NearbySeat{Room: v.place, RoomID: v.client.Room().ID, Game: saved}, done)
}

func (v *Visit) note(event room.Event) {
	switch {
	case v.closed:
	case event.Kind == room.StoreFailed:
		v.listener.StoreFailed(event.Err)
	case event.Kind != room.Joined && event.Kind != room.Left:
	case v.client != nil && event.Nickname != v.client.Nickname():
		v.activity = slices.Concat([]room.Event{event}, v.activity[:min(len(v.activity), keptActivity-1)])
		v.listener.Changed()
	}
}

func (v *Visit) changed() {
	state, _ := v.client.State()
	if state == lan.Connected && v.place.Passcode != "" && v.env.Profile.Nearby.Get().Entered != v.place {
		v.env.Profile.Nearby.Change(func(n *prefs.Nearby) { n.Entered = v.place })
	}
	if state != lan.Closed {
		v.checkSeat()
	}
	v.listener.Changed()
}

// checkSeat gives up a game that its room no longer has. Only a player without a seat is sent the lobby.
func (v *Visit) checkSeat() {
	seat, seated := v.env.Profile.Seat()
	if v.client.Table() != nil {
		v.returning = false
	} else if seated && len(v.client.Players()) > 0 && (v.returning || v.client.Room().ID == seat.RoomID) {
		v.returning = false
		v.env.Profile.GiveUpSeat()
		v.listener.Notice(wire.NoSuchGame, "")
	}
}

// Refused forgets what a refusal has shown to be of no use, and returns the cause to tell the player.
func (v *Visit) Refused(cause error) error {
	if errors.Is(cause, wire.BadHost) && v.client.Playing() {
		v.env.Profile.GiveUpSeat()
	}
	if errors.Is(cause, wire.PasscodeWrong) && v.place == v.env.Profile.Nearby.Get().Entered {
		v.env.Profile.Nearby.Change(func(n *prefs.Nearby) { n.Entered = prefs.NearbyRoom{} })
		return wire.PasscodeNeeded // the passcode was a remembered one, so the player typed nothing wrong
	}
	return cause
}

// Suspend makes the player absent until Resume.
func (v *Visit) Suspend() {
	v.suspended = true
	if v.client != nil {
		v.client.Suspend()
	}
}

// Resume connects again, and renews the sockets of the player's own room.
func (v *Visit) Resume() {
	v.suspended = false
	if v.client == nil {
		return
	}
	if v.hosting != nil {
		if err := v.hosting.Relisten(); err != nil {
			v.listener.TurnedAway(err)
			return
		}
	}
	v.client.Resume()
}

// Close leaves the room, and closes it if it is the player's own.
func (v *Visit) Close() {
	v.closed = true
	if v.client != nil {
		v.client.Close()
	}
	if v.hosting != nil {
		v.env.Profile.InOrder(v.hosting.Close)
	}
}
