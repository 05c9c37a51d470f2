package room

import (
	"net"

	"chuhe/internal/lan/wire"
)

// handle carries out a request. A refusal is a notice; an error ends the connection.
func (r *Room) handle(p *peer, request wire.Request) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case p.dismissed:
		return net.ErrClosed
	case (p.member == nil) != (request.Type == wire.Join):
		return wire.Malformed
	case request.Type == wire.Join:
		return r.join(p, request)
	case !request.Type.Known():
		p.send(wire.Update{Type: wire.Notice, Reason: wire.UnknownRequest, About: request.Type})
		return nil
	}
	if err := r.act(p.member, request); err != nil {
		notice := wire.Update{Type: wire.Notice, Reason: wire.ReasonOf(err, wire.BadTerms), About: request.Type}
		notice.Player, _ = wire.Nickname(request.Player) // a name that makes no sense is left out
		p.send(notice)
	}
	return nil
}

func (r *Room) act(m *member, request wire.Request) error {
	switch request.Type {
	case wire.Ping:
		m.send(wire.Update{Type: wire.Pong})
		return nil
	case wire.Invite:
		return r.challenge(m, request.Player, request.Terms)
	case wire.Withdraw:
		r.withdraw(m)
		return nil
	case wire.Reply:
		return r.reply(m, request)
	case wire.Watch:
		return r.watch(m, request.Game)
	case wire.Leave:
		return r.leave(m, request.Game)
	}
	if m.seat == nil || m.seat.game.ID() != request.Game {
		return wire.NoSuchGame
	}
	return m.seat.act(m.side, request)
}
