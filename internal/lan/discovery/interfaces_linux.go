package discovery

import (
	"net"
	"net/netip"
	"unsafe"

	"golang.org/x/sys/unix"
)

// ifreq is the kernel's structure, as SIOCGIFCONF fills it.
type ifreq struct {
	name    [unix.IFNAMSIZ]byte
	address unix.RawSockaddrInet4
	// The union's largest member is two longs and eight bytes.
	_ [2*unix.SizeofLong + 8 - unix.SizeofSockaddrInet4]byte
}

// interfaceAddresses asks by ioctl, since Android denies apps the netlink socket behind net.Interfaces.
func interfaceAddresses(flags net.Flags) []netip.Addr {
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return nil
	}
	defer unix.Close(socket)
	var entries [64]ifreq
	list := struct {
		size    int32
		entries *[64]ifreq
	}{int32(unsafe.Sizeof(entries)), &entries}
	if _, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(socket), unix.SIOCGIFCONF, uintptr(unsafe.Pointer(&list))); errno != 0 {
		return nil
	}
	var addresses []netip.Addr
	for _, entry := range entries[:uintptr(list.size)/unsafe.Sizeof(ifreq{})] {
		if interfaceFlags(socket, unix.ByteSliceToString(entry.name[:]))&flags == flags {
			addresses = append(addresses, netip.AddrFrom4(entry.address.Addr))
		}
	}
	return addresses
}

func interfaceFlags(socket int, name string) (flags net.Flags) {
	request, err := unix.NewIfreq(name)
	if err != nil || unix.IoctlIfreq(socket, unix.SIOCGIFFLAGS, request) != nil {
		return 0
	}
	if request.Uint16()&unix.IFF_UP != 0 {
		flags |= net.FlagUp
	}
	if request.Uint16()&unix.IFF_BROADCAST != 0 {
		flags |= net.FlagBroadcast
	}
	return flags
}
