// Package lantest has what tests of network play share, all on loopback: a
// proxy that cuts and delays connections, and a bare client that says what it is told.
package lantest

import (
	"net"
	"sync"
	"testing"
	"time"
)

// Direction is a set of the two ways through a Proxy.
type Direction uint8

// The directions.
const (
	ToHost Direction = 1 << iota
	ToClient
)

// Proxy stands for an unreliable network between clients and a host.
type Proxy struct {
	listener net.Listener
	running  sync.WaitGroup

	mu     sync.Mutex
	target string
	conns  []net.Conn
	down   bool
	delay  time.Duration
	losing Direction
}

// Listen returns a listener on a free loopback port, which is closed when the test ends.
func Listen(tb testing.TB) net.Listener {
	tb.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = listener.Close() })
	return listener
}

// FreePort returns a loopback port that was free a moment ago.
func FreePort(tb testing.TB) int {
	tb.Helper()
	listener := Listen(tb)
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

// NewProxy forwards to a target until the test ends.
func NewProxy(tb testing.TB, target string) *Proxy {
	tb.Helper()
	p := &Proxy{listener: Listen(tb), target: target}
	p.running.Go(p.accept)
	tb.Cleanup(func() {
		_ = p.listener.Close()
		p.Cut()
		p.running.Wait()
	})
	return p
}

// Address returns where clients connect.
func (p *Proxy) Address() string { return p.listener.Addr().String() }

// Cut closes every connection, and refuses new ones until Mend.
func (p *Proxy) Cut() {
	p.locked(func() {
		for _, conn := range p.conns {
			_ = conn.Close()
		}
		p.conns, p.down = nil, true
	})
}

// Mend undoes Cut and Lose for new connections.
func (p *Proxy) Mend() { p.locked(func() { p.down, p.losing = false, 0 }) }

// Lose drops all that goes some way, its closing included, and tells neither end.
func (p *Proxy) Lose(way Direction) { p.locked(func() { p.losing = way }) }

// Delay holds up all that passes.
func (p *Proxy) Delay(d time.Duration) { p.locked(func() { p.delay = d }) }

// Retarget sends new connections to another host.
func (p *Proxy) Retarget(target string) { p.locked(func() { p.target = target }) }

func (p *Proxy) locked(f func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	f()
}

func (p *Proxy) accept() {
	for {
		client, err := p.listener.Accept()
		if err != nil {
			return
		}
		p.locked(func() { p.bridge(client) })
	}
}

func (p *Proxy) bridge(client net.Conn) {
	if !p.down {
		if host, err := net.Dial("tcp", p.target); err == nil {
			p.conns = append(p.conns, client, host)
			p.running.Go(func() { p.pump(client, host, ToHost) })
			p.running.Go(func() { p.pump(host, client, ToClient) })
			return
		}
	}
	_ = client.Close()
}

func (p *Proxy) pump(from, to net.Conn, way Direction) {
	buffer := make([]byte, 4096)
	for lost := false; ; {
		n, err := from.Read(buffer)
		var delay time.Duration
		p.locked(func() { delay, lost = p.delay, lost || p.losing&way != 0 })
		time.Sleep(delay)
		if !lost {
			_, _ = to.Write(buffer[:n]) // the opposite pump finds a dead end
		}
		if err != nil {
			if !lost {
				_ = to.Close()
			}
			return
		}
	}
}
