package lantest

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"chuhe/internal/lan/wire"
)

// Patience is how long a test waits for what should come at once, on however busy a machine.
const Patience = 30 * time.Second

// Peer is a client with no manners of its own.
type Peer struct {
	Socket *websocket.Conn
	tb     testing.TB
}

// Dial connects to a room and takes its greeting.
func Dial(tb testing.TB, address string) *Peer {
	tb.Helper()
	socket, _, err := websocket.Dial(tb.Context(), "ws://"+address+wire.Path, nil)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = socket.CloseNow() })
	socket.SetReadLimit(wire.MaxUpdate)
	p := &Peer{socket, tb}
	p.Await(wire.Greeting)
	return p
}

// JoinAs returns a request to join, with a token that follows from the nickname.
func JoinAs(nickname string) wire.Request {
	return wire.Request{Type: wire.Join, Version: wire.Version, Nickname: nickname, Token: nickname + strings.Repeat(".", wire.MinToken)}
}

// Enter connects and joins.
func Enter(tb testing.TB, address, nickname string) *Peer {
	tb.Helper()
	p := Dial(tb, address)
	p.Send(JoinAs(nickname))
	p.Await(wire.Welcome)
	return p
}

// Send sends a request.
func (p *Peer) Send(request wire.Request) { p.SendRaw(request.Encode()) }

// SendRaw sends anything. A failure shows in what is read next.
func (p *Peer) SendRaw(data []byte) { _ = p.Socket.Write(p.tb.Context(), websocket.MessageText, data) }

// Await skips to the next update of a topic.
func (p *Peer) Await(topic wire.Topic) wire.Update {
	p.tb.Helper()
	ctx, cancel := context.WithTimeout(p.tb.Context(), Patience)
	defer cancel()
	for {
		_, data, err := p.Socket.Read(ctx)
		if err != nil {
			p.tb.Fatalf("waiting for %s: %v", topic, err)
		}
		update, err := wire.DecodeUpdate(data)
		if err != nil {
			p.tb.Fatalf("%s: %v", data, err)
		}
		if update.Type == topic {
			return update
		}
	}
}

// Expect fails the test unless the next update of a topic has the given reason.
func (p *Peer) Expect(topic wire.Topic, want wire.Reason) {
	p.tb.Helper()
	if got := p.Await(topic).Reason; got != want {
		p.tb.Fatalf("the %s says %q, want %q", topic, got, want)
	}
}
