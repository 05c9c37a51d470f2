//go:build !linux

package discovery

import (
	"net"
	"net/netip"
)

func interfaceAddresses(flags net.Flags) []netip.Addr {
	interfaces, _ := net.Interfaces() // a device that will not tell has no address to show
	var addresses []netip.Addr
	for _, each := range interfaces {
		assigned, _ := each.Addrs()
		for _, address := range assigned {
			prefix, err := netip.ParsePrefix(address.String())
			if err == nil && prefix.Addr().Is4() && each.Flags&flags == flags {
				addresses = append(addresses, prefix.Addr())
			}
		}
	}
	return addresses
}
