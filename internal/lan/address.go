package lan

import (
	"errors"
	"net"
	"net/netip"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"chuhe/internal/lan/wire"
)

// A name's last label is not a number, which keeps a mistyped IP address from passing as one.
var hostName = regexp.MustCompile(`^([a-z0-9][a-z0-9_-]{0,62}\.)*[a-z0-9_-]{0,62}[a-z][a-z0-9_-]{0,62}\.?$`)

// ParsePort reads a port as it is typed. Its errors are wire.Reasons.
func ParsePort(typed string) (int, error) {
	port, err := strconv.Atoi(squeeze(typed))
	switch {
	case err != nil && !errors.Is(err, strconv.ErrRange):
		return 0, wire.PortNotNumber
	case port < 1 || port > 65535:
		return 0, wire.PortOutOfRange
	}
	return port, nil
}

// ParseAddress reads a room's address as it is typed or pasted, with or
// without a port, and returns it as host:port. Its errors are wire.Reasons.
func ParseAddress(typed string) (string, error) {
	text := squeeze(typed)
	if _, rest, found := strings.Cut(text, "://"); found {
		text, _, _ = strings.Cut(rest, "/")
	}
	host, port := strings.Trim(text, "[]"), DefaultPort
	if h, p, err := net.SplitHostPort(text); err == nil {
		if port, err = ParsePort(p); err != nil {
			return "", err
		}
		host = h
	}
	if host == "localhost" {
		host = loopback.String()
	}
	if _, err := netip.ParseAddr(host); err != nil && (len(host) > 253 || !hostName.MatchString(host)) {
		return "", wire.BadAddress
	}
	return net.JoinHostPort(host, strconv.Itoa(port)), nil
}

// squeeze drops spaces and invisible characters, and turns what a Chinese keyboard types into ASCII.
func squeeze(typed string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r) || unicode.Is(unicode.Cf, r):
			return -1
		case r == '。':
			return '.'
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(typed))
}
