package discovery

import (
	"encoding/json"
	"net"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"chuhe/internal/lan/lantest"
	"chuhe/internal/lan/wire"
)

var (
	loopback = netip.MustParseAddr("127.0.0.1")
	club     = wire.Room{ID: "R", Name: "棋社", Locked: true}
)

func answerOnLoopback(t *testing.T) (at netip.AddrPort, stop func()) {
	t.Helper()
	at = netip.AddrPortFrom(loopback, uint16(lantest.FreePort(t)))
	stop, err := Answer(at, club, 9000)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(stop)
	return at, stop
}

func TestARoomAppearsAndDisappears(t *testing.T) {
	at, stopAnswering := answerOnLoopback(t)
	found := make(chan []Room, 100)
	stop, err := Search{
		From: loopback, Port: at.Port(), Interval: 10 * time.Millisecond,
		Targets: func(int) []netip.Addr { return []netip.Addr{loopback} },
		Found:   func(rooms []Room) { found <- rooms },
	}.Start()
	if err != nil {
		t.Fatal(err)
	}
	defer stop()
	for _, want := range [][]Room{{{club, netip.AddrPortFrom(loopback, 9000), wire.Version}}, nil} {
		select {
		case got := <-found:
			if !slices.Equal(got, want) {
				t.Fatalf("found %v, want %v", got, want)
			}
		case <-time.After(lantest.Patience):
			t.Fatalf("still waiting for %v", want)
		}
		stopAnswering()
	}
}

func TestOnlyAFullQueryIsAnswered(t *testing.T) {
	at, _ := answerOnLoopback(t)
	var conns [2]*net.UDPConn
	for i, packet := range [][]byte{[]byte(queryPrefix), query} {
		conn, err := net.DialUDP("udp4", nil, net.UDPAddrFromAddrPort(at))
		if err == nil {
			defer conn.Close()
			_, err = conn.Write(packet)
		}
		if conns[i] = conn; err != nil {
			t.Fatal(err)
		}
	}
	_ = conns[1].SetDeadline(time.Now().Add(lantest.Patience))
	if _, err := conns[1].Read(make([]byte, packetSize)); err != nil {
		t.Fatal(err)
	}
	_ = conns[0].SetDeadline(time.Now().Add(10 * time.Millisecond))
	if _, err := conns[0].Read(make([]byte, packetSize)); err == nil {
		t.Error("a short query was answered")
	}
}

func TestTheLongestAnswerFitsInAQuery(t *testing.T) {
	room := wire.Room{ID: strings.Repeat("R", 64), Name: strings.Repeat("<", wire.MaxNickname), Locked: true}
	if data, _ := json.Marshal(answer{wire.Version, room, 65535}); len(data) > packetSize {
		t.Errorf("it takes %d bytes", len(data))
	}
}

func TestTheListIsBoundedAndHasEachRoomOnce(t *testing.T) {
	seen := &sightings{rooms: map[netip.Addr]sighting{}}
	for i := range 200 {
		data, _ := json.Marshal(answer{1, wire.Room{ID: strings.Repeat("R", 1+i/2%60), Name: "Club"}, 9000})
		seen.add(data, netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, byte(i)}), 1))
	}
	if got := len(seen.endRound()); got != maxRooms/2 {
		t.Errorf("%d rooms are listed", got)
	}
}

func TestEachPrivateNeighbourIsATargetOnceInASweep(t *testing.T) {
	own := []netip.Addr{netip.MustParseAddr("192.168.1.20"), netip.MustParseAddr("203.0.113.5")}
	times := map[string]int{}
	for round := range sweepRounds {
		for _, target := range Nearby(own, round) {
			times[target.String()]++
		}
	}
	if len(times) != 255 || times["255.255.255.255"] != sweepRounds || times["192.168.1.1"] != 1 || times["192.168.1.254"] != 1 {
		t.Errorf("the targets are %v", times)
	}
}

func TestOwnAddressesAgreeWithTheStandardLibrary(t *testing.T) {
	assigned, err := net.InterfaceAddrs()
	if err != nil {
		t.Skip("this system does not list its addresses:", err)
	}
	all := interfaceAddresses(net.FlagUp)
	if !slices.Contains(all, loopback) || slices.Contains(OwnAddresses(), loopback) {
		t.Errorf("loopback belongs in %v, and not in %v", all, OwnAddresses())
	}
	for _, address := range all {
		if !slices.ContainsFunc(assigned, func(a net.Addr) bool { return strings.HasPrefix(a.String(), address.String()+"/") }) {
			t.Errorf("%v is not among %v", address, assigned)
		}
	}
}

func FuzzDecodeAnswer(f *testing.F) {
	f.Add([]byte(`{"version":1,"id":"R","name":"Club\n","locked":true,"port":9000}`))
	f.Fuzz(func(t *testing.T, packet []byte) {
		room, ok := decodeAnswer(packet, loopback)
		if plain, _ := wire.Nickname(room.Name); ok && (plain != room.Name || room.Address.Addr() != loopback || room.Address.Port() == 0) {
			t.Errorf("%q gives %+v", packet, room)
		}
	})
}
