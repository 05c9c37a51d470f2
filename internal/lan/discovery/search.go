package discovery

import (
	"cmp"
	"encoding/json"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"chuhe/internal/lan/wire"
)

const (
	defaultInterval = time.Second
	// A room is dropped when it has not answered for this many rounds.
	missedRounds = 4
	maxRooms     = 50
)

// Room is a room that has answered.
type Room struct {
	wire.Room
	Address netip.AddrPort
	Version int // of its protocol
}

// Search is a search for rooms.
type Search struct {
	// From is the address to send from, and Port is where rooms answer.
	From netip.Addr
	Port uint16
	// Targets returns the addresses to ask in a round. Rooms that have answered are asked as well.
	Targets func(round int) []netip.Addr
	// Interval is the length of a round; zero is a second.
	Interval time.Duration
	// Found is given all the rooms, by name, when they change. It runs on a goroutine of the search's.
	Found func([]Room)
}

// sightings holds the rooms by address, so that one sender fills one line of the list.
type sightings struct {
	mu    sync.Mutex
	round int
	rooms map[netip.Addr]sighting
}

type sighting struct {
	room  Room
	round int
}

// Start searches until stop is called. Found is not called after stop has returned.
func (s Search) Start() (stop func(), err error) {
	conn, err := net.ListenUDP("udp4", net.UDPAddrFromAddrPort(netip.AddrPortFrom(s.From, 0)))
	if err != nil {
		return nil, err
	}
	seen := &sightings{rooms: map[netip.Addr]sighting{}}
	stopped := make(chan struct{})
	var running sync.WaitGroup
	running.Go(func() { receive(conn, seen.add) })
	running.Go(func() { s.run(conn, seen, stopped) })
	return sync.OnceFunc(func() {
		close(stopped)
		_ = conn.Close()
		running.Wait()
	}), nil
}

func (s Search) run(conn *net.UDPConn, seen *sightings, stopped <-chan struct{}) {
	interval := cmp.Or(s.Interval, defaultInterval)
	pause := func(d time.Duration) bool {
		select {
		case <-stopped:
			return false
		case <-time.After(d):
			return true
		}
	}
	var rooms []Room
	for round := 0; ; round++ {
		_ = conn.SetWriteDeadline(time.Now().Add(interval))
		for _, room := range rooms {
			s.ask(conn, room.Address.Addr())
		}
		for _, target := range s.Targets(round) {
			s.ask(conn, target)
		}
		// Most answers come at once, so the list is made early in the round.
		if !pause(interval / 4) {
			return
		}
		if latest := seen.endRound(); !slices.Equal(latest, rooms) {
			rooms = latest
			s.Found(rooms)
		}
		if !pause(interval * 3 / 4) {
			return
		}
	}
}

// ask ignores failure: most targets are no room, and some systems forbid a broadcast.
func (s Search) ask(conn *net.UDPConn, target netip.Addr) {
	_, _ = conn.WriteToUDPAddrPort(query, netip.AddrPortFrom(target, s.Port))
}

func (s *sightings) add(packet []byte, from netip.AddrPort) {
	room, ok := decodeAnswer(packet, from.Addr().Unmap())
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, known := s.rooms[room.Address.Addr()]; ok && (known || len(s.rooms) < maxRooms) {
		s.rooms[room.Address.Addr()] = sighting{room, s.round}
	}
}

// endRound returns the rooms that still answer. One that has several addresses is listed once.
func (s *sightings) endRound() []Room {
	s.mu.Lock()
	defer s.mu.Unlock()
	var rooms []Room
	for address, sighting := range s.rooms {
		if s.round-sighting.round >= missedRounds {
			delete(s.rooms, address)
		} else {
			rooms = append(rooms, sighting.room)
		}
	}
	s.round++
	slices.SortFunc(rooms, func(a, b Room) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID), a.Address.Compare(b.Address))
	})
	return slices.CompactFunc(rooms, func(a, b Room) bool { return a.Room == b.Room })
}

// decodeAnswer takes the room's address from the sender, so that no answer can point at a third device.
func decodeAnswer(packet []byte, from netip.Addr) (Room, bool) {
	var a answer
	if json.Unmarshal(packet, &a) != nil || a.Version < 1 || a.Port == 0 || !a.Tidy() {
		return Room{}, false
	}
	return Room{Room: a.Room, Address: netip.AddrPortFrom(from, a.Port), Version: a.Version}, true
}
