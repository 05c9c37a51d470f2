package room

import (
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"net/netip"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/lan/wire"
)

// tokenHash is stored in place of a token, so that reading the host's files lets nobody take a seat.
type tokenHash string

func hash(token string) tokenHash {
	sum := sha256.Sum256([]byte(token))
	return tokenHash(hex.EncodeToString(sum[:]))
}

// member is a player who is connected, or who has a seat to come back to.
type member struct {
	name  string
	token tokenHash
	from  netip.Addr
	peer  *peer // nil while away
	// since is when the player last came or went.
	since time.Time

	seat     *match
	side     game.Side
	watching *match

	declinedBy *member
	declinedAt time.Time
}

func (m *member) listing() wire.Player {
	player := wire.Player{Name: m.name, Status: wire.Free}
	switch {
	case m.peer == nil:
		player.Status = wire.Away
	case m.seat != nil:
		player.Status = wire.Playing
	case m.watching != nil:
		player.Status = wire.Watching
	}
	return player
}

func (m *member) free() bool { return m.listing().Status == wire.Free }

func (m *member) send(update wire.Update) {
	if m.peer != nil {
		m.peer.send(update)
	}
}

func (r *Room) join(p *peer, request wire.Request) error {
	token := hash(request.Token)
	m := r.tokens[token]
	if m != nil && m.peer != nil {
		// The same device is back before its old connection was found dead.
		m.peer.dismiss(wire.Replaced)
		r.depart(m)
	}
	if m != nil && m.seat != nil && m.seat.over() && m.seat.game.ID() == request.Left {
		m.seat.vacate(m.side)
	}
	if m == nil || m.seat == nil {
		name, err := r.checkNewcomer(p, request)
		if err != nil {
			return err
		}
		m = r.addMember(name, token)
	}
	m.peer, m.from, m.since, p.member = p, p.address.Addr(), r.now(), m
	p.moveClocks, p.lenientJudging = request.MoveClocks, request.LenientJudging
	welcome := wire.Update{Type: wire.Welcome, Player: m.name}
	if m.seat != nil {
		welcome.Seat = m.seat.game.ID()
		m.seat.presenceChanged()
	}
	p.send(welcome)
	r.report(Event{Kind: Joined, Nickname: m.name, Address: p.address})
	r.lobbyChanged()
	return nil
}

// checkNewcomer returns the nickname under which a newcomer may enter.
func (r *Room) checkNewcomer(p *peer, request wire.Request) (string, error) {
	if err := r.checkPasscode(p.address.Addr(), request.Passcode); err != nil {
		return "", err
	}
	name, err := wire.Nickname(request.Nickname)
	if err != nil {
		return "", err
	}
	if r.members[wire.NicknameKey(name)] != nil {
		return "", wire.NicknameTaken
	}
	sameAddress := 0
	for _, m := range r.members {
		if m.from == p.address.Addr() {
			sameAddress++
		}
	}
	if len(r.members) >= r.config.Limits.Players || sameAddress >= r.config.Limits.PerAddress {
		return "", wire.RoomFull
	}
	return name, nil
}

func (r *Room) checkPasscode(from netip.Addr, typed string) error {
	if r.config.Passcode == "" {
		return nil
	}
	if typed == "" {
		return wire.PasscodeNeeded
	}
	guesses := r.gate.guesses(from)
	if guesses.Tokens() < 1 {
		return wire.TooManyTries
	}
	code, _ := wire.Passcode(typed) // one that is too long is simply wrong
	if subtle.ConstantTimeCompare([]byte(code), []byte(r.config.Passcode)) == 0 {
		guesses.Allow()
		return wire.PasscodeWrong
	}
	return nil
}

func (r *Room) addMember(name string, token tokenHash) *member {
	m := &member{name: name, token: token, since: r.now()}
	r.members[wire.NicknameKey(name)], r.tokens[token] = m, m
	return m
}

// depart parts a member from its connection. One without a seat is forgotten.
func (r *Room) depart(m *member) {
	p := m.peer
	m.peer, m.since, p.member = nil, r.now(), nil
	r.report(Event{Kind: Left, Nickname: m.name, Address: p.address, Reason: p.closeReason})
	r.dropChallengesOf(m, wire.NoSuchPlayer)
	m.stopWatching()
	if m.seat != nil {
		m.seat.presenceChanged()
	} else {
		r.forget(m)
	}
	r.lobbyChanged()
}

func (r *Room) forget(m *member) {
	delete(r.members, wire.NicknameKey(m.name))
	delete(r.tokens, m.token)
}
