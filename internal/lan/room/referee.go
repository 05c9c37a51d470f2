package room

import (
	"chuhe/internal/game"
	"chuhe/internal/lan/wire"
	"chuhe/internal/play"
)

// act carries out a player's request about the game.
func (m *match) act(side game.Side, request wire.Request) error {
	now := m.room.now()
	if m.game.CheckFlag(now) {
		m.ended()
	}
	switch request.Type {
	case wire.Move:
		return m.move(side, request.Step, request.Move)
	case wire.Offer:
		return m.propose(side, request.Offer)
	case wire.Answer:
		return m.answer(side, request.Offer, request.Accept)
	case wire.Claim:
		if m.presence(side.Other()) == play.Present || m.claimIn(now) > 0 {
			return wire.CannotClaim
		}
		return m.end(game.Outcome{Result: game.WinFor(side), Reason: game.Abandonment})
	default:
		return m.end(game.Outcome{Result: game.WinFor(side.Other()), Reason: game.Resignation})
	}
}

func (m *match) move(side game.Side, step int, move game.Move) error {
	switch {
	case step != m.step:
		return wire.StaleMove
	case m.over():
		return wire.GameOver
	case side != m.game.Turn():
		return wire.NotYourTurn
	}
	err := m.game.Play(move, m.room.now())
	if m.over() {
		m.ended()
	}
	if err != nil {
		return wire.IllegalMove
	}
	// As over the board, a player may offer a draw and then move.
	if m.offer != play.DrawOffer || m.offerer != side {
		m.offer = play.NoOffer
	}
	m.stepped()
	return nil
}

func (m *match) propose(side game.Side, offer play.Offer) error {
	switch {
	case m.offer == offer && m.offerer != side && offer != play.TakeBackOffer:
		return m.answer(side, offer, true) // both want the same
	case m.offer != play.NoOffer,
		m.presence(side.Other()) != play.Present,
		m.over() != (offer == play.RematchOffer),
		offer == play.TakeBackOffer && m.game.TakeBackTarget(side) < 0:
		return wire.CannotOffer
	case m.declined[declinedOffer{offer, side}]:
		return wire.TooSoon
	}
	m.offer, m.offerer = offer, side
	m.announce()
	return nil
}

func (m *match) answer(side game.Side, offer play.Offer, accept bool) error {
	if m.offer != offer || m.offerer == side {
		return wire.NoSuchOffer
	}
	m.offer = play.NoOffer
	switch {
	case !accept:
		m.declined[declinedOffer{offer, m.offerer}] = true
		m.players[m.offerer].send(wire.Update{Type: wire.Notice, Reason: wire.OfferDeclined, Player: m.players[side].name})
		m.announce()
	case offer == play.TakeBackOffer:
		m.game.Seek(m.game.TakeBackTarget(m.offerer), m.room.now())
		m.stepped()
	case offer == play.DrawOffer:
		return m.end(game.Outcome{Result: game.Draw, Reason: game.Agreement})
	default:
		return m.rematch()
	}
	return nil
}

// rematch moves the players, with their sides swapped, and the watchers to a new game.
func (m *match) rematch() error {
	swapped := [2]*member{m.players[game.Second], m.players[game.First]}
	m.vacate(game.First)
	m.vacate(game.Second)
	next, err := m.room.startMatch(m.game.Setup().Swapped(), swapped)
	if err != nil {
		return err
	}
	for watcher := range m.watchers {
		next.addWatcher(watcher)
	}
	return nil
}

func (m *match) end(outcome game.Outcome) error {
	if m.over() {
		return wire.GameOver
	}
	m.game.End(outcome, m.room.now())
	m.ended()
	return nil
}

func (m *match) ended() {
	m.offer = play.NoOffer
	m.room.lobbyChanged()
	m.markChanged()
}

func (m *match) stepped() {
	m.step++
	clear(m.declined)
	m.markChanged()
}
