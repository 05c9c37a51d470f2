package room

import (
	"chuhe/internal/game"
	"chuhe/internal/lan/wire"
	"chuhe/internal/play"
)

// publisher is the state of a match's saving and telling. That runs outside
// the room's lock, so that one slow write holds up no other game.
type publisher struct {
	// unsaved implies news, which implies untold. Without news, only newcomers are told.
	unsaved, news, untold bool
	publishing            bool
	// told is the moves that the audience has.
	told    []play.Ply
	failing bool
}

// changed saves the match, and then tells everyone at it.
func (m *match) changed() {
	m.unsaved, m.changedAt = true, m.room.config.Clock.Now()
	m.announce()
}

// announce tells everyone at the match, after any save that is due.
func (m *match) announce() {
	m.news = true
	m.tellNewcomers()
}

// tellNewcomers leaves the others in peace, however often a watcher comes and goes.
func (m *match) tellNewcomers() {
	m.untold = true
	if !m.publishing {
		m.publishing = true
		m.room.workers.Go(m.publish)
	}
}

func (m *match) publish() {
	r := m.room
	r.mu.Lock()
	defer r.mu.Unlock()
	for m.untold {
		// Whoever arrives during the save waits for the next round, so nobody is told of a time before they came.
		stored, audience := m.stored(), m.audience()
		state := m.state(stored.Game)
		unsaved, news := m.unsaved, m.news
		m.unsaved, m.news, m.untold = false, false, false
		if unsaved {
			r.mu.Unlock()
			err := stored.save(r.config.Store)
			r.mu.Lock()
			if err != nil && !m.failing {
				r.report(Event{Kind: StoreFailed, Err: err})
			}
			m.failing = err != nil
		}
		m.tell(audience, state, news)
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

// tell sends the whole game to newcomers, and any news to the rest.
func (m *match) tell(audience []*peer, whole wire.Game, news bool) {
	change := wire.Game{ID: whole.ID, Step: whole.Step, Report: whole.Report}
	change.Kept = play.CommonPlies(m.told, whole.Plies)
	change.Plies = whole.Plies[change.Kept:]
	m.told = whole.Plies
	encoded := wire.Update{Type: wire.State, Game: &change}.Encode()
	for _, p := range audience {
		switch {
		case p.member == nil || p.member.seat != m && p.member.watching != m:
		case p.knows != m:
			p.knows = m
			p.send(wire.Update{Type: wire.State, Game: &whole})
		case news:
			p.sendEncoded(encoded)
		}
	}
}
