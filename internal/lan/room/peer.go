package room

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/netip"

	"github.com/coder/websocket"

	"chuhe/internal/lan/wire"
)

// peer is one connection. The room's lock guards the fields that change.
type peer struct {
	socket  *websocket.Conn
	address netip.AddrPort
	outbox  chan []byte

	member *member // nil until it joins, and once it is replaced
	// moveClocks is set for a client that knows of move limits and byo-yomi.
	moveClocks bool
	// lenientJudging is set for a client that can referee a game that is judged so.
	lenientJudging bool
	// synced is the game whose every state this connection has been sent.
	synced *match
	// dismissed closes the outbox; closeReason is the reason, if it was the room's doing.
	dismissed   bool
	closeReason wire.Reason
}

// serve runs one connection to its end.
func (r *Room) serve(w http.ResponseWriter, request *http.Request) {
	address, err := netip.ParseAddrPort(request.RemoteAddr)
	if err != nil {
		return
	}
	socket, err := websocket.Accept(w, request, nil)
	if err != nil {
		return // Accept has answered
	}
	p := &peer{socket: socket, address: address, outbox: make(chan []byte, r.config.Limits.Backlog)}
	if !r.connect(p) {
		_ = socket.CloseNow()
	}
}

func (r *Room) connect(p *peer) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed {
		return false
	}
	r.peers[p] = struct{}{}
	p.send(wire.Update{Type: wire.Greeting, Version: wire.Version, Room: r.identity})
	r.workers.Go(func() { r.write(p) })
	r.workers.Go(func() { r.disconnect(p, r.read(p)) })
	return true
}

func (r *Room) disconnect(p *peer, cause error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	p.dismiss(wire.ReasonOf(cause, ""))
	delete(r.peers, p)
	if p.member != nil {
		r.depart(p.member)
	} else if p.closeReason != "" && p.closeReason != wire.Replaced {
		r.report(Event{Kind: TurnedAway, Address: p.address, Reason: p.closeReason})
	}
}

// read handles requests until it has a cause to end the connection.
func (r *Room) read(p *peer) error {
	allowance := perSecond(r.config.Limits.Requests)
	for {
		data, err := r.next(p)
		if err != nil {
			return err
		}
		if !allowance.Allow() {
			return wire.Flooding
		}
		request, err := wire.DecodeRequest(data)
		if err != nil {
			return err
		}
		if err := r.handle(p, request); err != nil {
			return err
		}
	}
}

// next reads a message, or just enough of one to know that it is too long.
func (r *Room) next(p *peer) (data []byte, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), r.config.Limits.Silence)
	defer cancel()
	_, message, err := p.socket.Reader(ctx)
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(message, wire.MaxRequest+1))
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, wire.Silent
	}
	return data, err
}

func (r *Room) write(p *peer) {
	for data := range p.outbox {
		ctx, cancel := context.WithTimeout(context.Background(), r.config.Limits.Silence)
		err := p.socket.Write(ctx, websocket.MessageText, data)
		cancel()
		if err != nil {
			_ = p.socket.CloseNow()
			return
		}
	}
	_ = p.socket.Close(websocket.StatusNormalClosure, "")
}

func (p *peer) send(update wire.Update) { p.sendEncoded(update.Encode()) }

// sendEncoded never waits: a client that falls too far behind is dismissed.
func (p *peer) sendEncoded(data []byte) {
	switch {
	case p.dismissed:
	case len(p.outbox) < cap(p.outbox)-1: // the last place is for the goodbye
		p.outbox <- data
	default:
		p.dismiss(wire.NotReading)
	}
}

// dismiss ends the connection once what is in the outbox has been sent.
func (p *peer) dismiss(reason wire.Reason) {
	if p.dismissed {
		return
	}
	p.dismissed, p.closeReason = true, reason
	if reason != "" {
		p.outbox <- wire.Update{Type: wire.Goodbye, Reason: reason}.Encode()
	}
	close(p.outbox)
}
