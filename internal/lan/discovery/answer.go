// Package discovery finds rooms nearby. A seeker sends queries over UDP and
// each room answers it alone, since a phone may drop all but unicast packets.
package discovery

import (
	"bytes"
	"encoding/json"
	"errors"
	"net"
	"net/netip"
	"sync"

	"chuhe/internal/lan/wire"
)

// A query is padded to the size of the longest answer, so that a room amplifies no forged one.
const packetSize = 256

const queryPrefix = "chuhe?"

var query = append([]byte(queryPrefix), bytes.Repeat([]byte{' '}, packetSize-len(queryPrefix))...)

type answer struct {
	Version int `json:"version"`
	wire.Room
	Port uint16 `json:"port"`
}

// Answer tells seekers who ask at an address that a room listens on a TCP port, until stop is called.
func Answer(at netip.AddrPort, room wire.Room, port uint16) (stop func(), err error) {
	reply, err := json.Marshal(answer{wire.Version, room, port})
	if err != nil {
		return nil, err
	}
	conn, err := net.ListenUDP("udp4", net.UDPAddrFromAddrPort(at))
	if err != nil {
		return nil, err
	}
	var running sync.WaitGroup
	running.Go(func() {
		receive(conn, func(packet []byte, from netip.AddrPort) {
			if len(packet) == packetSize && bytes.HasPrefix(packet, []byte(queryPrefix)) {
				_, _ = conn.WriteToUDPAddrPort(reply, from) // the seeker will ask again
			}
		})
	})
	return func() {
		_ = conn.Close()
		running.Wait()
	}, nil
}

// Some systems report an oversized packet, or an earlier one's fate, as an error of the next
// read. Only this many in a row mean that the socket is dead.
const maxReadErrors = 1000

// receive handles packets until the connection is closed. Longer ones are cut to size.
func receive(conn *net.UDPConn, handle func(packet []byte, from netip.AddrPort)) {
	buffer := make([]byte, packetSize)
	for failures := 0; failures < maxReadErrors; {
		n, from, err := conn.ReadFromUDPAddrPort(buffer)
		switch {
		case errors.Is(err, net.ErrClosed):
			return
		case err != nil:
			failures++
		default:
			failures = 0
			handle(buffer[:n], from)
		}
	}
}
