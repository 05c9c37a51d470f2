package room

import (
	"sync"

	"chuhe/internal/game"
	"chuhe/internal/lan/wire"
	"chuhe/internal/play"
)

// publisher saves a match and then sends it to its players and watchers. The save
// runs outside the room's lock, so that one slow write holds up no other game.
type publisher struct {
	needsSave, needsBroadcast bool
	// changed sends the broadcast to everyone. Without it, only newcomers get it.
	changed    bool
	publishing bool
	// sentPlies are the moves that the audience has.
	sentPlies []play.Ply
}

// markChanged saves the match, and then tells everyone at it.
func (m *match) markChanged() {
	m.needsSave, m.changedAt = true, m.room.config.Clock.Now()
	m.announce()
}

// announce tells everyone at the match, after any save that is due.
func (m *match) announce() {
	m.changed = true
	m.startPublishing()
}

// startPublishing does what is due in the background. By itself it sends the game only
// to newcomers, so a watcher who comes and goes causes no traffic to the others.
func (m *match) startPublishing() {
	m.needsBroadcast = true
	if !m.publishing {
		m.publishing = true
		m.room.workers.Go(m.publish)
	}
}

func (m *match) publish() {
	r := m.room
	r.mu.Lock()
	defer r.mu.Unlock()
	for m.needsBroadcast {
		// Whoever arrives during the save waits for the next round, so nobody gets a state older than their arrival.
		stored, audience := m.stored(), m.audience()
		state := m.state(stored.Game)
		needsSave, changed := m.needsSave, m.changed
		m.needsSave, m.changed, m.needsBroadcast = false, false, false
		if needsSave {
			m.save(stored)
		}
		m.broadcast(audience, state, changed)
	}
	m.publishing = false
}

func (m *match) audience() []*peer {
	var peers []*peer
	for _, player := range m.players {
		if player != nil && player.peer != nil {
			peers = append(peers, player.peer)
		}
	}
	for watcher := range m.watchers {
		peers = append(peers, watcher.peer)
	}
	return peers
}

func (m *match) state(saved play.Saved) wire.Game {
	return wire.Game{
		ID: saved.ID, Started: saved.Started, Setup: &saved.Setup, Step: m.step,
		Report: play.Report{
			Plies: saved.Plies, Thought: saved.Thought, Running: m.game.Running(), Outcome: saved.Outcome,
			Offer: m.offer, Offerer: m.offerer,
			Presence: [2]play.Presence{m.presence(game.First), m.presence(game.Second)},
			ClaimIn:  m.claimIn(m.room.now()),
		},
	}
}

// broadcast sends the whole game to newcomers, and any change to the rest.
func (m *match) broadcast(audience []*peer, whole wire.Game, changed bool) {
	change := wire.Game{ID: whole.ID, Step: whole.Step, Report: whole.Report}
	change.Kept = play.CommonPlies(m.sentPlies, whole.Plies)
	change.Plies = whole.Plies[change.Kept:]
	m.sentPlies = whole.Plies
	encoded := wire.Update{Type: wire.State, Game: &change}.Encode()
	strictAgrees := sync.OnceValue(func() bool { return strictRefereeAgrees(whole) })
	for _, p := range audience {
		switch {
		case p.member == nil || p.member.seat != m && p.member.watching != m:
		case !p.lenientJudging && p.member.watching == m && !strictAgrees():
			// Its app would take the host for a cheat, and leave the room.
			p.member.stopWatching()
			p.send(wire.Update{Type: wire.Notice, Reason: wire.HostIsNewer, About: wire.Watch})
			m.room.lobbyChanged()
		case p.synced != m:
			p.synced = m
			p.send(wire.Update{Type: wire.State, Game: p.legible(whole)})
		case changed:
			p.sendEncoded(encoded)
		}
	}
}

// strictRefereeAgrees reports whether an app that knows only strict judging can follow a game this far.
func strictRefereeAgrees(whole wire.Game) bool {
	setup := *whole.Setup
	if setup.Variant.Judging == game.Strict {
		return true
	}
	setup.Variant.Judging = game.Strict
	g, err := play.Restore(play.Saved{ID: whole.ID, Setup: setup, Plies: whole.Plies, Outcome: whole.Outcome})
	return err == nil && g.Outcome() == whole.Outcome
}

// legible leaves out a clock that a watcher's app would run wrongly. It then shows the time used.
func (p *peer) legible(whole wire.Game) *wire.Game {
	if setup := *whole.Setup; !p.moveClocks && p.member.watching != nil && setup.Clock != setup.Clock.Plain() {
		setup.Clock = play.TimeControl{}
		whole.Setup = &setup
	}
	return &whole
}
