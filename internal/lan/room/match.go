package room

import (
	"time"

	"chuhe/internal/game"
	"chuhe/internal/lan/wire"
	"chuhe/internal/play"
)

// match is a game and those at it. A finished one stays until both players
// have left it, so that one who was away still learns the result.
type match struct {
	room *Room
	game *play.Game
	step int
	// changedAt is a date, unlike the room's time of play.
	changedAt time.Time
	// players holds nil for one who has left.
	players  [2]*member
	watchers map[*member]struct{}

	offer   play.Offer
	offerer game.Side
	// declined holds the offers that may not be repeated before the next move.
	declined map[declinedOffer]bool

	publisher
}

type declinedOffer struct {
	offer   play.Offer
	offerer game.Side
}

func (r *Room) startMatch(setup play.Setup, players [2]*member) (*match, error) {
	g, err := play.NewGame(setup, r.config.Clock.Now())
	if err != nil {
		return nil, err
	}
	m := r.addMatch(g, players)
	m.presenceChanged()
	r.lobbyChanged()
	return m, nil
}

func (r *Room) addMatch(g *play.Game, players [2]*member) *match {
	m := &match{room: r, game: g, players: players, watchers: map[*member]struct{}{}, declined: map[declinedOffer]bool{}}
	for side, player := range players {
		if player != nil {
			player.seat, player.side = m, game.Side(side)
		}
	}
	r.matches[g.ID()] = m
	return m
}

func (m *match) over() bool { return m.game.Outcome().Over() }

func (m *match) deserted() bool { return m.players == [2]*member{} }

func (m *match) pairing() wire.Pairing {
	setup := m.game.Setup()
	return wire.Pairing{ID: m.game.ID(), Kind: setup.Variant.Kind, Players: [2]string{setup.Seats[0].Name, setup.Seats[1].Name}}
}

func (m *match) presence(side game.Side) play.Presence {
	switch player := m.players[side]; {
	case player == nil:
		return play.Gone
	case player.peer == nil:
		return play.Away
	default:
		return play.Present
	}
}

func (m *match) empty() bool {
	return m.presence(game.First) != play.Present && m.presence(game.Second) != play.Present
}

// presenceChanged stops the clock when nobody is there, until the side to move is back.
// It runs on for one who goes away alone, or going away would buy time.
func (m *match) presenceChanged() {
	if m.presence(m.game.Turn()) == play.Present {
		m.game.Resume(m.room.now())
	} else if m.empty() {
		m.game.Pause(m.room.now())
	}
	m.offer = play.NoOffer
	m.markChanged()
}

// claimIn counts from when a player last came or went, so only the time that the claimant has spent waiting.
func (m *match) claimIn(now time.Time) time.Duration {
	if m.over() || m.presence(game.First) == m.presence(game.Second) {
		return 0
	}
	var wait time.Duration
	for _, player := range m.players {
		if player != nil {
			wait = max(wait, ClaimAfter-now.Sub(player.since))
		}
	}
	return wait
}

func (m *match) checkDeadlines(now time.Time) {
	if m.game.CheckFlag(now) {
		m.ended()
	}
	if m.empty() && m.room.config.Clock.Now().Sub(m.changedAt) >= forgetAfter {
		m.vacate(game.First)
		m.vacate(game.Second)
	}
}

func (m *match) addWatcher(watcher *member) {
	watcher.stopWatching()
	m.watchers[watcher], watcher.watching, watcher.peer.synced = struct{}{}, m, nil
	m.startPublishing()
}

func (m *match) vacate(side game.Side) {
	player := m.players[side]
	if player == nil {
		return
	}
	m.players[side], player.seat, m.offer = nil, nil, play.NoOffer
	if player.peer == nil {
		m.room.forget(player)
	}
	if m.deserted() {
		delete(m.room.matches, m.game.ID())
	}
	m.room.lobbyChanged()
	m.markChanged()
}
