// Package lan plays on a local network. Host opens a room and answers those
// who look for one; Join enters a room, and comes back to it after any fault.
package lan

import (
	"fmt"
	"net/netip"

	"chuhe/internal/lan/discovery"
)

// DefaultPort is a room's usual TCP port, and the UDP port of discovery.
const DefaultPort = 47654

// NetworkVariable is the environment variable whose value ParseNetwork reads.
const NetworkVariable = "CHUHE_LAN"

// Network says how far traffic may go. The zero value stays on this machine, and has no discovery.
type Network struct {
	// Open lets traffic leave the loopback interface.
	Open bool
	// DiscoveryPort is the UDP port on which rooms answer; zero turns discovery off.
	DiscoveryPort uint16
}

// ParseNetwork reads a setting: empty is the local network, and "loopback" is
// this machine alone. Any other is an error, which comes with the latter.
func ParseNetwork(setting string) (Network, error) {
	network := Network{Open: setting == "", DiscoveryPort: DefaultPort}
	if setting != "" && setting != "loopback" {
		return network, fmt.Errorf("%s is %q, but may only be empty or \"loopback\"", NetworkVariable, setting)
	}
	return network, nil
}

var loopback = netip.AddrFrom4([4]byte{127, 0, 0, 1})

// Allows reports whether traffic may go to a host, given as an address or a name.
func (n Network) Allows(host string) bool {
	address, err := netip.ParseAddr(host)
	return n.Open || err == nil && address.IsLoopback()
}

// Seek reports the rooms nearby, each time they change, until stop is called.
func (n Network) Seek(found func([]discovery.Room)) (stop func(), err error) {
	if n.DiscoveryPort == 0 {
		return func() {}, nil
	}
	search := discovery.Search{From: loopback, Port: n.DiscoveryPort, Found: found}
	search.Targets = func(int) []netip.Addr { return []netip.Addr{loopback} }
	if n.Open {
		search.From = netip.IPv4Unspecified()
		search.Targets = func(round int) []netip.Addr { return discovery.Nearby(discovery.OwnAddresses(), round) }
	}
	return search.Start()
}
