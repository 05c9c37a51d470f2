package room

import (
	"maps"
	"slices"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/lan/wire"
)

const (
	// A lobby costs the square of its size to send, so a big room gathers changes for longer.
	lobbyDelayPerMember = time.Millisecond
	// The lobby is sent at most this often, however fast players come and go.
	lobbiesPerSecond = 2
)

func (r *Room) lobbyChanged() {
	if r.lobbyTimer == nil && !r.closed {
		delay := max(time.Duration(len(r.members))*lobbyDelayPerMember, r.lobbyPace.Reserve().Delay())
		r.lobbyTimer = time.AfterFunc(delay, r.sendLobby)
	}
}

// sendLobby tells those who are at no game. The others are told when they leave theirs.
// A game from which both players are away may wait for days, so it is not listed.
func (r *Room) sendLobby() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.lobbyTimer = nil
	lobby := wire.Update{Type: wire.Lobby}
	members := r.sortedMembers()
	for _, m := range members {
		playing := m.seat != nil && !m.seat.over() && !m.seat.empty()
		if playing || m.peer != nil {
			lobby.Players = append(lobby.Players, m.listing())
		}
		if playing && m.side == game.First {
			lobby.Games = append(lobby.Games, m.seat.pairing())
		}
	}
	data := lobby.Encode()
	for _, m := range members {
		if m.free() {
			m.peer.sendEncoded(data)
		}
	}
}

func (r *Room) sortedMembers() []*member {
	members := make([]*member, 0, len(r.members))
	for _, key := range slices.Sorted(maps.Keys(r.members)) {
		members = append(members, r.members[key])
	}
	return members
}

func (r *Room) watch(m *member, id string) error {
	watched := r.matches[id]
	switch {
	case m.seat != nil:
		return wire.YouAreBusy
	case watched == nil:
		return wire.NoSuchGame
	}
	r.dropChallengesOf(m, wire.PlayerBusy)
	watched.addWatcher(m)
	r.lobbyChanged()
	return nil
}

// leave returns to the lobby from watching, or from a game that is over.
func (r *Room) leave(m *member, id string) error {
	if m.watching != nil && m.watching.game.ID() == id {
		m.stopWatching()
	}
	if m.seat != nil && m.seat.game.ID() == id {
		if !m.seat.over() {
			return wire.YouAreBusy
		}
		m.seat.vacate(m.side)
	}
	r.lobbyChanged()
	return nil
}

func (m *member) stopWatching() {
	if m.watching != nil {
		delete(m.watching.watchers, m)
		m.watching = nil
	}
}
