package lan

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/coder/websocket"

	"chuhe/internal/lan/wire"
)

// Pace is how quickly a client finds a fault and mends it. Its times are real, as a socket's are.
type Pace struct {
	Ping time.Duration
	// Silence is the longest wait for the host to speak.
	Silence time.Duration
	// Retry is the pause before each new attempt to connect.
	Retry time.Duration
}

var defaultPace = Pace{Ping: 2 * time.Second, Silence: 6 * time.Second, Retry: time.Second}

// A room is never behind a proxy, and never sends its clients elsewhere.
var directClient = &http.Client{
	Transport:     &http.Transport{DisableKeepAlives: true, MaxResponseHeaderBytes: 8 << 10},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// line is one connection to a room.
type line struct {
	socket *websocket.Conn
	pace   Pace
	outbox chan []byte
	cut    context.CancelFunc
}

// keepConnected runs off the Client's goroutine, and connects again and again until it hangs up.
func (c *Client) keepConnected(ctx context.Context) {
	for ctx.Err() == nil {
		err := c.connect(ctx)
		c.await(ctx, func() { c.lost(wire.ReasonOf(err, wire.Unreachable)) })
		select {
		case <-ctx.Done():
		case <-time.After(c.config.Pace.Retry):
		}
	}
}

// await runs f on the Client's goroutine. Waiting for it keeps a flooding host from piling up work there.
func (c *Client) await(ctx context.Context, f func()) {
	if ctx.Err() != nil {
		return
	}
	done := make(chan struct{})
	c.config.Env.Post(func() {
		defer close(done)
		if ctx.Err() == nil {
			f()
		}
	})
	select {
	case <-done:
	case <-ctx.Done():
	}
}

func (c *Client) connect(ctx context.Context) error {
	socket, err := dial(ctx, c.config.Address, c.config.Pace.Silence)
	if err != nil {
		return err
	}
	// The line outlives the Client for as long as its last requests take to send.
	lineCtx, cut := context.WithCancel(context.Background())
	l := &line{socket: socket, pace: c.config.Pace, outbox: make(chan []byte, 64), cut: cut}
	var writer sync.WaitGroup
	writer.Go(func() { l.write(lineCtx, ctx.Done()) })
	defer writer.Wait()
	defer cut()
	for {
		update, err := l.read(lineCtx)
		switch {
		case err != nil:
			return err
		case update.Type == wire.Goodbye:
			return update.Reason
		case update.Type != wire.Pong:
			c.await(ctx, func() { c.handle(l, update) })
		}
	}
}

func dial(ctx context.Context, address string, patience time.Duration) (*websocket.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	target := url.URL{Scheme: "ws", Host: address, Path: wire.Path}
	socket, response, err := websocket.Dial(ctx, target.String(), &websocket.DialOptions{HTTPClient: directClient})
	if err != nil && response != nil {
		return nil, wire.NotARoom
	}
	if err != nil {
		return nil, err
	}
	socket.SetReadLimit(wire.MaxUpdate)
	return socket, nil
}

func (l *line) read(ctx context.Context) (wire.Update, error) {
	ctx, cancel := context.WithTimeout(ctx, l.pace.Silence)
	defer cancel()
	_, data, err := l.socket.Read(ctx)
	if errors.Is(err, websocket.ErrMessageTooBig) {
		return wire.Update{}, wire.BadHost
	}
	if err != nil {
		return wire.Update{}, err
	}
	update, err := wire.DecodeUpdate(data)
	if errors.Is(err, wire.Malformed) {
		err = wire.BadHost
	}
	return update, err
}

// write sends the requests, and pings once the first of them has joined the room.
func (l *line) write(ctx context.Context, closing <-chan struct{}) {
	defer func() { _ = l.socket.CloseNow() }()
	ping := time.NewTicker(l.pace.Ping)
	defer ping.Stop()
	var pings <-chan time.Time
	for ctx.Err() == nil {
		select {
		case data := <-l.outbox:
			l.transmit(ctx, data)
			pings = ping.C
		case <-pings:
			l.transmit(ctx, wire.Request{Type: wire.Ping}.Encode())
		case <-closing:
			for len(l.outbox) > 0 {
				l.transmit(ctx, <-l.outbox)
			}
			return
		case <-ctx.Done():
		}
	}
}

// transmit leaves a failure to the reader, which may yet find the host's reason for it.
func (l *line) transmit(ctx context.Context, data []byte) {
	ctx, cancel := context.WithTimeout(ctx, l.pace.Silence)
	defer cancel()
	_ = l.socket.Write(ctx, websocket.MessageText, data)
}

func (l *line) send(request wire.Request) {
	select {
	case l.outbox <- request.Encode():
	default:
		l.cut() // the host has stopped reading
	}
}

// token differs from room to room, so what one host is given holds no seat in a room of another id.
func token(secret, room string) string {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte(room))
	return base64.RawURLEncoding.EncodeToString(mac.Sum(nil))
}
