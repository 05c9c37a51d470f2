package visit_test

import (
	"errors"
	"net"
	"testing"

	"chuhe/internal/lan/lantest"
	"chuhe/internal/lan/wire"
	"chuhe/internal/prefs"
	"chuhe/internal/profile/profiletest"
	"chuhe/internal/visit"
)

type listener struct {
	notice  wire.Reason
	failure error
}

func (l *listener) Changed()                            {}
func (l *listener) Notice(reason wire.Reason, _ string) { l.notice = reason }
func (l *listener) CannotHost(err error)                { l.failure = err }
func (l *listener) TurnedAway(err error)                { l.failure = err }
func (l *listener) StoreFailed(err error)               { l.failure = err }

// withPort returns a device that hosts on a port which the test holds until it closes taken.
func withPort(t *testing.T) (d *profiletest.Device, taken net.Listener) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	d = profiletest.New(t)
	d.Nearby.Change(func(n *prefs.Nearby) { n.Nickname, n.Port = "Ann", taken.Addr().(*net.TCPAddr).Port })
	return d, taken
}

func start(t *testing.T, d *profiletest.Device, place prefs.NearbyRoom, returning bool) (*visit.Visit, *listener) {
	l := &listener{}
	v := visit.Start(visit.Env{Profile: d.Profile, Clock: d.Clock, Post: d.Post}, place, returning, l)
	t.Cleanup(func() {
		v.Close()
		d.Wait()
	})
	return v, l
}

func TestAHostSavesItsSecretAndSeesGuestsArrive(t *testing.T) {
	d, taken := withPort(t)
	taken.Close()
	v, _ := start(t, d, prefs.NearbyRoom{Own: true}, false)
	d.Await("the lobby", func() bool { return v.Client() != nil && len(v.Client().Players()) > 0 })
	if v.HasGuests() || d.Restart().Nearby.Get().Secret == "" {
		t.Errorf("guests: %v; stored: %+v", v.HasGuests(), d.Restart().Nearby.Get())
	}
	lantest.Enter(t, v.Hosting().LocalAddress(), "Bo")
	d.Await("the guest", func() bool { return len(v.Activity()) > 0 && len(v.Client().Players()) == 2 })
	if got := v.Activity(); len(got) != 1 || got[0].Nickname != "Bo" {
		t.Errorf("the activity is %+v", got)
	}
}

func TestAPortInUseIsReported(t *testing.T) {
	d, taken := withPort(t)
	defer taken.Close()
	v, l := start(t, d, prefs.NearbyRoom{Own: true}, false)
	d.Settle()
	if l.failure == nil || v.Client() != nil {
		t.Errorf("the failure is %v", l.failure)
	}
}

func TestAGameThatItsRoomHasLostGoesToTheLibrary(t *testing.T) {
	d, taken := withPort(t)
	taken.Close()
	d.SaveSeat(prefs.NearbySeat{Game: profiletest.Game("a", "h2e2")}, func() {})
	v, l := start(t, d, prefs.NearbyRoom{Own: true}, true)
	d.Await("the notice", func() bool { return l.notice == wire.NoSuchGame })
	if _, seated := d.Seat(); seated || v.Returning() || profiletest.Line(d.Stored("a")) != "h2e2" {
		t.Errorf("seated: %v; returning: %v", seated, v.Returning())
	}
}

func TestARememberedPasscodeThatIsRefusedIsForgotten(t *testing.T) {
	d, place := profiletest.New(t), prefs.NearbyRoom{Own: true, Passcode: "1"}
	d.Nearby.Change(func(n *prefs.Nearby) { n.Entered = place })
	v, _ := start(t, d, place, false)
	v.Close() // before it opens any room
	first, second := v.Refused(wire.PasscodeWrong), v.Refused(wire.PasscodeWrong)
	d.Settle()
	if !errors.Is(first, wire.PasscodeNeeded) || !errors.Is(second, wire.PasscodeWrong) || v.Hosting() != nil {
		t.Errorf("got %v, and then %v", first, second)
	}
}
