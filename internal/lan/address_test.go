package lan_test

import (
	"errors"
	"net"
	"testing"

	"chuhe/internal/lan"
	"chuhe/internal/lan/discovery"
	"chuhe/internal/lan/lantest"
	"chuhe/internal/lan/wire"
)

func TestAnAddressIsReadAsPeopleTypeIt(t *testing.T) {
	for typed, want := range map[string]string{
		"192.168.1.20":             "192.168.1.20:47654",
		" 192.168. 1.20 : 9000 \n": "192.168.1.20:9000",
		"192.168.1.20：9000":        "192.168.1.20:9000",
		"１９２。１６８．１。２０\u3000：９０００":    "192.168.1.20:9000",
		"http://Club-PC.local:9000/": "club-pc.local:9000",
		"localhost":                  "127.0.0.1:47654",
		"::1":                        "[::1]:47654",
		"[::1]:9000":                 "[::1]:9000",
		"":                           "bad_address",
		":9000":                      "bad_address",
		"192.168.1":                  "bad_address",
		"192.168.1.256":              "bad_address",
		"ann@club":                   "bad_address",
		"club:0":                     "port_out_of_range",
		"club:65536":                 "port_out_of_range",
		"club:-1":                    "port_out_of_range",
		"club:99999999999999999999":  "port_out_of_range",
		"club:http":                  "port_not_number",
		"club:":                      "port_not_number",
	} {
		got, err := lan.ParseAddress(typed)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", typed, got, want)
		}
	}
}

func TestOnlyTheEmptySettingOpensTheNetwork(t *testing.T) {
	for setting, wantOpen := range map[string]bool{"": true, "loopback": false, "lopback": false} {
		network, err := lan.ParseNetwork(setting)
		if (err != nil) != (setting == "lopback") || !network.Allows("127.0.0.1") {
			t.Errorf("%q gives %+v, %v", setting, network, err)
		}
		for _, host := range []string{"192.168.1.20", "club-pc", "0.0.0.0", ""} {
			if network.Allows(host) != wantOpen {
				t.Errorf("with %q, Allows(%q) is %v", setting, host, !wantOpen)
			}
		}
	}
}

func TestAPortInUseIsRefused(t *testing.T) {
	c := newClub(t)
	c.config.Port = int(c.host.Addr().Port())
	if _, err := (lan.Network{}).Host(c.config); !errors.Is(err, wire.PortInUse) {
		t.Errorf("the error is %v", err)
	}
}

func TestAHostedRoomIsFoundAndASecondStillOpens(t *testing.T) {
	c := newClub(t)
	network := lan.Network{DiscoveryPort: uint16(lantest.FreePort(t))}
	var hosts [2]*lan.Hosting
	for i := range hosts {
		var err error
		if hosts[i], err = network.Host(c.config); err != nil {
			t.Fatal(err)
		}
		defer hosts[i].Close()
	}
	if _, refused := errors.AsType[*net.OpError](hosts[1].Hidden); hosts[0].Hidden != nil || !refused {
		t.Fatalf("the rooms are hidden by %v and %v", hosts[0].Hidden, hosts[1].Hidden)
	}
	var rooms []discovery.Room
	stop, err := network.Seek(func(found []discovery.Room) { c.posted <- func() { rooms = found } })
	if err != nil {
		t.Fatal(err)
	}
	defer stop()
	c.await("a room", func() bool { return len(rooms) > 0 })
	if rooms[0].Name != "Club" || rooms[0].Address != hosts[0].Addresses()[0] || !rooms[0].Address.Addr().IsLoopback() {
		t.Errorf("found %+v", rooms)
	}
}
