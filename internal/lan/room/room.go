// Package room hosts games on a network: it admits players, keeps the lobby,
// referees each game and its clocks, and saves every change before it tells anyone.
// If a save fails, play goes on, and the room tries again until it works.
package room

import (
	"cmp"
	"io"
	"log"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strconv"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"chuhe/internal/lan/wire"
	"chuhe/internal/store"
)

const (
	// Deadlines are checked this often.
	tickInterval = 250 * time.Millisecond
	// A longer gap between ticks means that the host was frozen, as a locked phone freezes an app.
	frozenAfter = 3 * time.Second
	// Clients have this long to take their goodbyes when the room closes.
	closeGrace = time.Second
)

// Room is a running room. It is safe for concurrent use.
type Room struct {
	config   Config
	identity wire.Room
	address  netip.AddrPort
	gate     *gate
	server   *http.Server
	events   store.Queue
	workers  sync.WaitGroup

	mu       sync.Mutex
	closed   bool
	listener net.Listener
	peers    map[*peer]struct{}
	members  map[string]*member // by wire.NicknameKey
	tokens   map[tokenHash]*member
	matches  map[string]*match
	// challenges are in the order in which they were made.
	challenges []*challenge
	unsaved    unsaved

	lobbyTimer *time.Timer // set while a change of the lobby waits to be sent
	lobbyPace  *rate.Limiter
	stopTick   func()
	lastAwake  time.Time
	frozenFor  time.Duration
}

// Open restores the games in the store and starts to listen.
// An error that the player can correct wraps a wire.Reason.
func Open(config Config) (*Room, error) {
	var err error
	if config.Name, err = wire.Nickname(config.Name); err != nil {
		return nil, err
	}
	if config.Passcode, err = wire.Passcode(config.Passcode); err != nil {
		return nil, err
	}
	config.Limits = cmp.Or(config.Limits, DefaultLimits)
	gate := newGate(config.Limits)
	listener, err := gate.listen(net.JoinHostPort(config.Host, strconv.Itoa(config.Port)))
	if err != nil {
		return nil, err
	}
	r := &Room{
		config: config, gate: gate, address: addrPort(listener.Addr()), lastAwake: config.Clock.Now(),
		peers: map[*peer]struct{}{}, matches: map[string]*match{},
		members: map[string]*member{}, tokens: map[tokenHash]*member{}, lobbyPace: perSecond(lobbiesPerSecond),
		identity: wire.Room{Name: config.Name, Locked: config.Passcode != ""},
		unsaved:  unsaved{matches: map[*match]bool{}},
	}
	matches := r.loadMatches()
	r.restoreIdentity(matches)
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, s := range matches {
		r.restoreMatch(s)
	}
	r.stopTick = config.Clock.AfterFunc(tickInterval, r.tick)

	mux := http.NewServeMux()
	mux.HandleFunc("GET "+wire.Path, r.serve)
	r.server = &http.Server{
		Handler: mux, ErrorLog: log.New(io.Discard, "", 0),
		ReadTimeout: config.Limits.Silence, WriteTimeout: config.Limits.Silence, MaxHeaderBytes: 4 << 10,
	}
	r.server.SetKeepAlivesEnabled(false)
	r.accept(listener)
	return r, nil
}

func (r *Room) accept(listener net.Listener) {
	r.listener = listener
	r.workers.Go(func() { _ = r.server.Serve(listener) }) // until the listener is closed or taken away
}

// Relisten replaces the listening socket, which a system may take from an app that it suspends.
// Those who are connected stay so.
func (r *Room) Relisten() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed {
		return wire.RoomClosed
	}
	_ = r.listener.Close() // it may be dead already
	listener, err := r.gate.listen(r.address.String())
	if err == nil {
		r.accept(listener)
	}
	return err
}

// Addr returns where the room listens.
func (r *Room) Addr() netip.AddrPort { return r.address }

// Identity returns how the room presents itself.
func (r *Room) Identity() wire.Room { return r.identity }

// Visitors returns the connected players, by name.
func (r *Room) Visitors() []Visitor {
	r.mu.Lock()
	defer r.mu.Unlock()
	var visitors []Visitor
	for _, m := range r.sortedMembers() {
		if m.peer != nil {
			visitors = append(visitors, Visitor{m.listing(), m.peer.address})
		}
	}
	return visitors
}

// Close says goodbye to everyone, saves the games, and returns when all the room's goroutines have ended.
// UnsavedGames then tells whether the saves worked.
func (r *Room) Close() {
	r.mu.Lock()
	r.closed = true
	r.stopTick()
	if r.lobbyTimer != nil {
		r.lobbyTimer.Stop()
	}
	for p := range r.peers {
		p.dismiss(wire.RoomClosed)
	}
	r.mu.Unlock()

	_ = r.server.Close() // nothing is left to do about a listener that fails to close
	deadline := time.AfterFunc(closeGrace, r.gate.closeAll)
	defer deadline.Stop()
	r.workers.Wait()
	r.retryAtClose()
	r.events.Wait()
}

// now is the time of play, which stands still while the host is frozen: nobody can move then.
func (r *Room) now() time.Time {
	now := r.config.Clock.Now()
	if gap := now.Sub(r.lastAwake); gap > frozenAfter {
		r.frozenFor += gap
	}
	r.lastAwake = now
	return now.Add(-r.frozenFor)
}

func (r *Room) tick() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed {
		return
	}
	now := r.now()
	for _, c := range slices.Clone(r.challenges) {
		if !now.Before(c.expires) {
			r.dropChallenge(c, wire.ChallengeExpired)
		}
	}
	for _, m := range r.matches {
		m.checkDeadlines(now)
	}
	r.retryIfDue()
	r.stopTick = r.config.Clock.AfterFunc(tickInterval, r.tick)
}

func (r *Room) report(event Event) {
	if r.config.OnEvent != nil {
		r.events.Add(func() { r.config.OnEvent(event) })
	}
}

func addrPort(addr net.Addr) netip.AddrPort {
	a := addr.(*net.TCPAddr).AddrPort()
	return netip.AddrPortFrom(a.Addr().Unmap(), a.Port())
}
