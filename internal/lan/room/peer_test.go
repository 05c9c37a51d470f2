package room_test

import (
	"io"
	"net"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"chuhe/internal/lan/lantest"
	"chuhe/internal/lan/room"
	"chuhe/internal/lan/wire"
	"chuhe/internal/play"
	"chuhe/internal/store/storetest"
)

func TestARefusedRequestChangesNothing(t *testing.T) {
	f := open(t, &storetest.Disk{}, room.Limits{})
	ann, bo, id := f.pair()
	cy := f.enter("Cy")
	f.enter("Di")
	for _, c := range []struct {
		from    *lantest.Peer
		request wire.Request
		want    wire.Reason
	}{
		{bo, wire.Request{Type: wire.Move, Game: id, Move: "h9g7"}, wire.NotYourTurn},
		{bo, wire.Request{Type: wire.Move, Game: id, Move: "h2e2"}, wire.NotYourTurn},
		{ann, wire.Request{Type: wire.Move, Game: id, Move: "a0a5"}, wire.IllegalMove},
		{ann, wire.Request{Type: wire.Move, Game: id, Move: "炮"}, wire.IllegalMove},
		{ann, wire.Request{Type: wire.Move, Game: id, Move: "h2e2", Step: 2}, wire.StaleMove},
		{cy, wire.Request{Type: wire.Move, Game: id, Move: "h2e2"}, wire.NoSuchGame},
		{cy, wire.Request{Type: wire.Resign, Game: id}, wire.NoSuchGame},
		{ann, wire.Request{Type: wire.Claim, Game: id}, wire.CannotClaim},
		{ann, wire.Request{Type: wire.Answer, Game: id, Offer: play.DrawOffer, Accept: true}, wire.NoSuchOffer},
		{ann, wire.Request{Type: wire.Offer, Game: id, Offer: play.RematchOffer}, wire.CannotOffer},
		{ann, wire.Request{Type: wire.Offer, Game: id, Offer: play.TakeBackOffer}, wire.CannotOffer},
		{ann, wire.Request{Type: wire.Leave, Game: id}, wire.YouAreBusy},
		{ann, wire.Request{Type: wire.Watch, Game: id}, wire.YouAreBusy},
		{ann, wire.Request{Type: wire.Invite, Player: "Cy", Terms: xiangqi}, wire.YouAreBusy},
		{cy, wire.Request{Type: wire.Invite, Player: "Di"}, wire.BadTerms},
		{cy, wire.Request{Type: wire.Reply, Player: "Di", Terms: xiangqi, Accept: true}, wire.NoSuchChallenge},
	} {
		c.from.Send(c.request)
		c.from.Expect(wire.Notice, c.want)
	}
	f.wantPlayGoesOn(ann, bo, id)
}

func TestNobodyConsentsForTheOpponentOrClaimsEarly(t *testing.T) {
	f := open(t, &storetest.Disk{}, room.Limits{})
	ann, bo, id := f.pair()
	ann.Send(wire.Request{Type: wire.Offer, Game: id, Offer: play.DrawOffer})
	ann.Send(wire.Request{Type: wire.Answer, Game: id, Offer: play.DrawOffer, Accept: true})
	ann.Expect(wire.Notice, wire.NoSuchOffer)
	_ = bo.Socket.CloseNow()
	f.awaitEvent(room.Left)
	f.clock.Advance(room.ClaimAfter - time.Second)
	ann.Send(wire.Request{Type: wire.Claim, Game: id})
	ann.Expect(wire.Notice, wire.CannotClaim)
}

func TestABadMessageEndsOnlyItsSendersConnection(t *testing.T) {
	for name, c := range map[string]struct {
		message string
		times   int
		want    wire.Reason
	}{
		"no JSON":        {"\xff\x00", 1, wire.Malformed},
		"no type":        {`{"game":"G"}`, 1, wire.Malformed},
		"a wrong field":  {`{"type":"watch","game":7}`, 1, wire.Malformed},
		"a second join":  {string(lantest.JoinAs("Di").Encode()), 1, wire.Malformed},
		"too long":       {strings.Repeat(" ", wire.MaxRequest+1), 1, wire.Oversized},
		"too many":       {`{"type":"withdraw"}`, 1000, wire.Flooding},
		"too many bytes": {`{"type":"withdraw"}` + strings.Repeat(" ", 2000), 70, wire.Flooding},
	} {
		t.Run(name, func(t *testing.T) {
			f := open(t, &storetest.Disk{}, room.Limits{})
			ann, bo, id := f.pair()
			cy := f.enter("Cy")
			for range c.times {
				cy.SendRaw([]byte(c.message))
			}
			if event := f.awaitEvent(room.Left); event.Nickname != "Cy" || event.Reason != c.want {
				t.Errorf("the event is %+v", event)
			}
			if c.times == 1 {
				cy.Expect(wire.Goodbye, c.want)
			}
			f.wantPlayGoesOn(ann, bo, id)
		})
	}
}

func TestARequestOfALaterReleaseIsMerelyRefused(t *testing.T) {
	f := open(t, &storetest.Disk{}, room.Limits{})
	ann, bo, id := f.pair()
	ann.SendRaw([]byte(`{"type":"chat","game":{"of":"another shape"}}`))
	if notice := ann.Await(wire.Notice); notice.Reason != wire.UnknownRequest || notice.About != "chat" {
		t.Errorf("the notice is %+v", notice)
	}
	f.wantPlayGoesOn(ann, bo, id)
}

func TestARestlessWatcherSendsThePlayersNothing(t *testing.T) {
	f := open(t, &storetest.Disk{}, room.Limits{})
	ann, bo, id := f.pair()
	cy := f.enter("Cy")
	for range 3 {
		cy.Send(wire.Request{Type: wire.Watch, Game: id})
		cy.Await(wire.State)
	}
	f.wantPlayGoesOn(ann, bo, id)
}

func TestNobodyCanKeepAPhoneRinging(t *testing.T) {
	f := open(t, &storetest.Disk{}, room.Limits{})
	f.enter("Bo")
	cy := f.enter("Cy")
	for range 30 {
		cy.Send(wire.Request{Type: wire.Invite, Player: "Bo", Terms: xiangqi})
	}
	cy.Expect(wire.Notice, wire.TooSoon)
}

func TestABadFirstMessageIsToldWhy(t *testing.T) {
	f := open(t, &storetest.Disk{}, room.Limits{})
	for message, want := range map[string]wire.Reason{
		`{"type":"join","version":2,"nickname":{"a":1}}`:         wire.HostIsOlder,
		`{"type":"join","version":1,"nickname":"A","token":"1"}`: wire.Malformed,
		`{"type":"ping"}`:                                        wire.Malformed,
		string(lantest.JoinAs("\u200b ").Encode()):               wire.NicknameEmpty,
		string(lantest.JoinAs(strings.Repeat("马", 17)).Encode()): wire.NicknameTooLong,
	} {
		p := lantest.Dial(t, f.address)
		p.SendRaw([]byte(message))
		p.Expect(wire.Goodbye, want)
	}
}

func TestAClientThatNeverSpeaksIsDropped(t *testing.T) {
	f := open(t, &storetest.Disk{}, room.Limits{Silence: 500 * time.Millisecond})
	bare, err := net.Dial("tcp", f.address)
	if err != nil {
		t.Fatal(err)
	}
	defer bare.Close()
	lantest.Dial(t, f.address)
	if event := f.awaitEvent(room.TurnedAway); event.Reason != wire.Silent {
		t.Errorf("the event is %+v", event)
	}
	_ = bare.SetDeadline(time.Now().Add(lantest.Patience))
	if _, err := io.ReadAll(bare); err != nil {
		t.Errorf("a connection that sent no request was not closed: %v", err)
	}
}

func TestAClientThatNeverReadsHoldsNobodyUp(t *testing.T) {
	f := open(t, &storetest.Disk{}, room.Limits{Requests: 1 << 24, Bytes: 1 << 28})
	ann, bo, id := f.pair()
	cy := f.enter("Cy")
	for len(f.Visitors()) == 3 {
		for range 100 {
			cy.Send(wire.Request{Type: wire.Invite, Player: strings.Repeat("<", wire.MaxNickname)})
		}
	}
	if event := f.awaitEvent(room.Left); event.Nickname != "Cy" || event.Reason != wire.NotReading {
		t.Errorf("the event is %+v", event)
	}
	f.wantPlayGoesOn(ann, bo, id)
}

func TestTheRoomAndEachAddressHoldOnlySoMany(t *testing.T) {
	for _, limits := range []room.Limits{{Players: 2}, {PerAddress: 2}} {
		f := open(t, &storetest.Disk{}, limits)
		_, bo, _ := f.pair()
		_ = bo.Socket.CloseNow()
		f.awaitEvent(room.Left)
		cy := lantest.Dial(t, f.address)
		cy.Send(lantest.JoinAs("Cy"))
		cy.Expect(wire.Goodbye, wire.RoomFull)
		f.enter("Bo") // who has a seat
	}
}

func TestConnectionsPastTheLimitAreClosedAtOnce(t *testing.T) {
	for _, limits := range []room.Limits{{Players: 2}, {PerAddress: 2}, {Connections: 1}} {
		f := open(t, &storetest.Disk{}, limits)
		var last net.Conn
		for range 20 {
			var err error
			if last, err = net.Dial("tcp", f.address); err != nil {
				t.Fatal(err)
			}
			defer last.Close()
		}
		_ = last.SetDeadline(time.Now().Add(lantest.Patience / 2))
		if _, err := io.ReadAll(last); os.IsTimeout(err) {
			t.Errorf("with %+v, the last connection stays open", limits)
		}
	}
}

func TestTheHostSeesPlainNamesAndAddresses(t *testing.T) {
	f := open(t, &storetest.Disk{}, room.Limits{})
	f.enter("A\x1b[2J\nB\u202e")
	event, visitors := f.awaitEvent(room.Joined), f.Visitors()
	want := room.Visitor{Player: wire.Player{Name: "A[2J B", Status: wire.Free}, Address: event.Address}
	if event.Nickname != want.Name || !event.Address.Addr().IsLoopback() || !slices.Equal(visitors, []room.Visitor{want}) {
		t.Errorf("the event is %+v, and the visitors %+v", event, visitors)
	}
}
