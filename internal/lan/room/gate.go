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

	mu        sync.Mutex
	conns     map[*meteredConn]struct{}
	addresses map[netip.Addr]*addressUsage
	swept     time.Time
}

// addressUsage is what the gate remembers of an address.
type addressUsage struct {
	open                             int
	connections, guesses, challenges *rate.Limiter
}

func newGate(limits Limits) *gate {
	return &gate{limits: limits, conns: map[*meteredConn]struct{}{}, addresses: map[netip.Addr]*addressUsage{}}
}

// gatedListener is a listener whose connections have passed a gate.
type gatedListener struct {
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
	return gatedListener{listener, g}, nil
}

func perSecond(n int) *rate.Limiter { return rate.NewLimiter(rate.Limit(n), n*burstSeconds) }

// Accept implements net.Listener.
func (l gatedListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		if metered := l.gate.admit(conn); metered != nil {
			return metered, nil
		}
		_ = conn.Close()
	}
}

// admit allows twice as many connections as players, since a player who reconnects may still have a dead connection.
func (g *gate) admit(conn net.Conn) *meteredConn {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.sweep()
	c := g.usageOf(addrPort(conn.RemoteAddr()).Addr())
	if c.open >= 2*g.limits.PerAddress || len(g.conns) >= 2*g.limits.Players || !c.connections.Allow() {
		return nil
	}
	_ = conn.(*net.TCPConn).SetWriteBuffer(sendBuffer) // without it the limit is merely higher
	metered := &meteredConn{Conn: conn, gate: g, usage: c, bytes: perSecond(g.limits.Bytes)}
	g.conns[metered] = struct{}{}
	c.open++
	return metered
}

func (g *gate) usageOf(address netip.Addr) *addressUsage {
	c := g.addresses[address]
	if c == nil {
		c = &addressUsage{
			connections: perSecond(g.limits.Connections), challenges: perSecond(g.limits.Challenges),
			guesses: rate.NewLimiter(rate.Every(guessInterval), freeGuesses),
		}
		g.addresses[address] = c
	}
	return c
}

// sweep forgets the addresses that have no connection and no recent wrong passcode.
func (g *gate) sweep() {
	if time.Since(g.swept) < time.Minute {
		return
	}
	g.swept = time.Now()
	maps.DeleteFunc(g.addresses, func(_ netip.Addr, c *addressUsage) bool {
		return c.open == 0 && c.guesses.Tokens() >= freeGuesses
	})
}

func (g *gate) guesses(address netip.Addr) *rate.Limiter {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.usageOf(address).guesses
}

// mayChallenge counts by address, since each challenge alerts a player and anyone can take a new nickname.
func (g *gate) mayChallenge(address netip.Addr) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.usageOf(address).challenges.Allow()
}

func (g *gate) closeAll() {
	g.mu.Lock()
	defer g.mu.Unlock()
	for conn := range g.conns {
		_ = conn.Conn.Close()
	}
}

// meteredConn counts bytes, which also catches floods of WebSocket frames that never make a message.
type meteredConn struct {
	net.Conn
	gate  *gate
	usage *addressUsage
	bytes *rate.Limiter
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
		c.usage.open--
	}
	c.gate.mu.Unlock()
	return c.Conn.Close()
}
