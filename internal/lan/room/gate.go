package room

import (
	"errors"
	"fmt"
	"maps"
	"net"
	"net/netip"
	"sync"
	"syscall"
	"time"

	"golang.org/x/time/rate"

	"chuhe/internal/lan/wire"
)

const (
	// An address may get the passcode wrong this many times, and then once in each guessInterval.
	freeGuesses   = 5
	guessInterval = 10 * time.Second
	// The system would otherwise hold megabytes for a client that does not read.
	sendBuffer = 32 << 10
	// Windows has a number of its own for an address in use.
	windowsAddrInUse = syscall.Errno(10048)
)

// gate keeps each address within the limits.
type gate struct {
	limits Limits

	mu      sync.Mutex
	conns   map[*meteredConn]struct{}
	callers map[netip.Addr]*caller
	swept   time.Time
}

// caller is what the gate remembers of an address.
type caller struct {
	open                       int
	calls, guesses, challenges *rate.Limiter
}

func newGate(limits Limits) *gate {
	return &gate{limits: limits, conns: map[*meteredConn]struct{}{}, callers: map[netip.Addr]*caller{}}
}

// door is a listener whose connections have passed a gate.
type door struct {
	net.Listener
	gate *gate
}

func (g *gate) listen(address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddrInUse) {
		return nil, fmt.Errorf("%w: %w", wire.PortInUse, err)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", wire.CannotListen, err)
	}
	return door{listener, g}, nil
}

func perSecond(n int) *rate.Limiter { return rate.NewLimiter(rate.Limit(n), n*burstSeconds) }

// Accept implements net.Listener.
func (d door) Accept() (net.Conn, error) {
	for {
		conn, err := d.Listener.Accept()
		if err != nil {
			return nil, err
		}
		if metered := d.gate.admit(conn); metered != nil {
			return metered, nil
		}
		_ = conn.Close()
	}
}

// admit allows twice as many connections as players, since one who comes back may still have a dead one.
func (g *gate) admit(conn net.Conn) *meteredConn {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.sweep()
	c := g.caller(addrPort(conn.RemoteAddr()).Addr())
	if c.open >= 2*g.limits.PerAddress || len(g.conns) >= 2*g.limits.Players || !c.calls.Allow() {
		return nil
	}
	_ = conn.(*net.TCPConn).SetWriteBuffer(sendBuffer) // without it the limit is merely higher
	metered := &meteredConn{Conn: conn, gate: g, caller: c, bytes: perSecond(g.limits.Bytes)}
	g.conns[metered] = struct{}{}
	c.open++
	return metered
}

func (g *gate) caller(address netip.Addr) *caller {
	c := g.callers[address]
	if c == nil {
		c = &caller{
			calls: perSecond(g.limits.Connections), challenges: perSecond(g.limits.Challenges),
			guesses: rate.NewLimiter(rate.Every(guessInterval), freeGuesses),
		}
		g.callers[address] = c
	}
	return c
}

// sweep forgets the addresses that nothing is held against.
func (g *gate) sweep() {
	if time.Since(g.swept) < time.Minute {
		return
	}
	g.swept = time.Now()
	maps.DeleteFunc(g.callers, func(_ netip.Addr, c *caller) bool {
		return c.open == 0 && c.guesses.Tokens() >= freeGuesses
	})
}

func (g *gate) guesses(address netip.Addr) *rate.Limiter {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.caller(address).guesses
}

// mayChallenge counts by address, since each challenge rings a phone and a new nickname costs nothing.
func (g *gate) mayChallenge(address netip.Addr) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.caller(address).challenges.Allow()
}

func (g *gate) cutAll() {
	g.mu.Lock()
	defer g.mu.Unlock()
	for conn := range g.conns {
		_ = conn.Conn.Close()
	}
}

// meteredConn counts bytes, which also catches floods of WebSocket frames that never make a message.
type meteredConn struct {
	net.Conn
	gate   *gate
	caller *caller
	bytes  *rate.Limiter
}

// Read implements net.Conn.
func (c *meteredConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	if !c.bytes.AllowN(time.Now(), n) {
		return 0, wire.Flooding
	}
	return n, err
}

// Close implements net.Conn.
func (c *meteredConn) Close() error {
	c.gate.mu.Lock()
	if _, open := c.gate.conns[c]; open {
		delete(c.gate.conns, c)
		c.caller.open--
	}
	c.gate.mu.Unlock()
	return c.Conn.Close()
}
