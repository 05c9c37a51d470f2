package lan

import (
	"net/netip"

	"chuhe/internal/lan/discovery"
	"chuhe/internal/lan/room"
	"chuhe/internal/lan/wire"
)

// Hosting is an open room that can be discovered.
type Hosting struct {
	*room.Room
	// Hidden says why the room does not answer discovery, if it failed to. Its address still works.
	Hidden error

	discoveryPort uint16
	stopAnswering func()
}

// Host opens a room. An empty config.Host means every address that the network allows.
func (n Network) Host(config room.Config) (*Hosting, error) {
	if config.Host == "localhost" || config.Host == "" && !n.Open {
		config.Host = loopback.String()
	}
	if !n.Allows(config.Host) {
		return nil, wire.LoopbackOnly
	}
	r, err := room.Open(config)
	if err != nil {
		return nil, err
	}
	h := &Hosting{Room: r, discoveryPort: n.DiscoveryPort}
	h.answer()
	return h, nil
}

func (h *Hosting) answer() {
	if h.discoveryPort == 0 {
		return
	}
	at := h.Addr().Addr()
	if at.IsUnspecified() {
		at = netip.IPv4Unspecified()
	}
	h.stopAnswering, h.Hidden = discovery.Answer(netip.AddrPortFrom(at, h.discoveryPort), h.Identity(), h.Addr().Port())
}

// Relisten replaces the sockets, which a system may take from an app that it suspends.
func (h *Hosting) Relisten() error {
	if h.stopAnswering != nil {
		h.stopAnswering()
	}
	h.answer()
	return h.Room.Relisten()
}

// Addresses returns what others type to join. It is empty on a device without a network.
func (h *Hosting) Addresses() []netip.AddrPort {
	if !h.Addr().Addr().IsUnspecified() {
		return []netip.AddrPort{h.Addr()}
	}
	var addresses []netip.AddrPort
	for _, own := range discovery.OwnAddresses() {
		addresses = append(addresses, netip.AddrPortFrom(own, h.Addr().Port()))
	}
	return addresses
}

// LocalAddress returns where the host's own player joins.
func (h *Hosting) LocalAddress() string {
	if h.Addr().Addr().IsUnspecified() {
		return netip.AddrPortFrom(loopback, h.Addr().Port()).String()
	}
	return h.Addr().String()
}

// Close stops listening, and returns once the games are saved.
func (h *Hosting) Close() {
	if h.stopAnswering != nil {
		h.stopAnswering()
	}
	h.Room.Close()
}
