package wire

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/play"
)

// Ids may become file names, and reasons become keys.
var word = regexp.MustCompile(`^[A-Za-z0-9_]{1,64}$`)

// No turn takes this long.
const maxDuration = 365 * 24 * time.Hour

// DecodeUpdate reads a host's message, and makes each name in it plain text.
// Every error wraps a Reason. A type that this release lacks is no error, and is all that is read.
func DecodeUpdate(data []byte) (Update, error) {
	if len(data) > MaxUpdate {
		return Update{}, Oversized
	}
	var u Update
	err := json.Unmarshal(data, &u)
	if u.Type == Greeting && u.Version != Version {
		return Update{}, mismatch(u.Version, Version)
	}
	if !u.Type.known() && word.MatchString(string(u.Type)) {
		return Update{Type: u.Type}, nil
	}
	if err != nil {
		return Update{}, fmt.Errorf("%w: %w", Malformed, err)
	}
	if !u.tidy() {
		return Update{}, Malformed
	}
	return u, nil
}

// Each tidy cleans the names in a value, and reports whether the value makes sense.

func (u *Update) tidy() bool {
	switch u.Type {
	case Greeting:
		return u.Room.Tidy()
	case Welcome:
		return tidyName(&u.Player)
	case Lobby:
		return tidyAll(u.Players, (*Player).tidy) && tidyAll(u.Games, (*Pairing).tidy)
	case Challenges:
		return tidyAll(u.Challenges, (*Challenge).tidy)
	case State:
		return u.Game != nil && u.Game.tidy()
	case Notice, Goodbye:
		return word.MatchString(string(u.Reason)) && (u.Player == "" || tidyName(&u.Player))
	default:
		return u.Type == Pong
	}
}

// Tidy makes the room's name plain text, and reports whether the room makes sense.
func (r *Room) Tidy() bool { return word.MatchString(r.ID) && tidyName(&r.Name) }

func (p *Player) tidy() bool {
	if !slices.Contains([]Status{Free, Watching, Away}, p.Status) {
		p.Status = Playing // a later release may know more ways of being busy
	}
	return tidyName(&p.Name)
}

func (p *Pairing) tidy() bool {
	return word.MatchString(p.ID) && word.MatchString(string(p.Kind)) && tidyAll(p.Players[:], tidyName)
}

func (c *Challenge) tidy() bool {
	return tidyName(&c.From) && tidyName(&c.To) && c.Terms.Check() == nil
}

func (g *Game) tidy() bool {
	if !word.MatchString(g.ID) || g.Setup != nil && !tidySetup(g.Setup) {
		return false
	}
	if g.Offerer > game.Second || g.Offer != play.NoOffer && !isOffer(g.Offer) {
		return false
	}
	return plausible(g.Thought) && plausible(g.ClaimIn) &&
		tidyAll(g.Plies, func(ply *play.Ply) bool { return plausible(ply.Spent) }) &&
		tidyAll(g.Presence[:], func(p *play.Presence) bool { return *p == play.Present || *p == play.Away || *p == play.Gone })
}

func tidySetup(s *play.Setup) bool {
	return s.Clock.Check() == nil && s.Odds.Handicap.Known() &&
		tidyAll(s.Seats[:], func(seat *play.Seat) bool { return seat.Kind == play.Remote && tidyName(&seat.Name) })
}

func tidyName(name *string) bool {
	clean, err := Nickname(*name)
	*name = clean
	return err == nil
}

func tidyAll[T any](values []T, tidy func(*T) bool) bool {
	for i := range values {
		if !tidy(&values[i]) {
			return false
		}
	}
	return true
}

func plausible(d time.Duration) bool { return d >= 0 && d < maxDuration }
