package discovery

import (
	"net"
	"net/netip"
)

// Each neighbour is asked in one round of this many.
const sweepRounds = 8

// Nearby returns the targets of a round for a device with the given addresses.
// iOS sends no broadcast without an entitlement and some phones hear none, so
// the 254 neighbours of each private address are also asked, a few in each round.
func Nearby(own []netip.Addr, round int) []netip.Addr {
	targets := []netip.Addr{netip.AddrFrom4([4]byte{255, 255, 255, 255})}
	for _, address := range own {
		if !address.Is4() || !address.IsPrivate() {
			continue
		}
		neighbour := address.As4()
		for last := 1 + round%sweepRounds; last < 255; last += sweepRounds {
			neighbour[3] = byte(last)
			targets = append(targets, netip.AddrFrom4(neighbour))
		}
	}
	return targets
}

// OwnAddresses returns this device's IPv4 addresses on networks such as Wi-Fi,
// leaving out loopback, mobile data and tunnels. It sends no packet.
func OwnAddresses() []netip.Addr { return interfaceAddresses(net.FlagUp | net.FlagBroadcast) }
