package room_test

import (
	"cmp"
	"testing"
	"time"

	"chuhe/internal/clock/clocktest"
	"chuhe/internal/game"
	"chuhe/internal/lan/lantest"
	"chuhe/internal/lan/room"
	"chuhe/internal/lan/wire"
	"chuhe/internal/store"
)

var xiangqi = wire.Terms{Variant: game.Variant{Kind: game.Xiangqi}}

// allSaved stands for a call of OnAllSaved among a fixture's events.
const allSaved room.EventKind = 255

type fixture struct {
	*room.Room
	t       *testing.T
	address string
	clock   *clocktest.Fake
	events  chan room.Event
}

// open opens a room on loopback. Limits that are zero are the usual ones, or patient.
func open(t *testing.T, disk store.Disk, limits room.Limits) *fixture {
	t.Helper()
	usual := room.DefaultLimits
	f := &fixture{t: t, clock: &clocktest.Fake{}, events: make(chan room.Event, 256)}
	var err error
	f.Room, err = room.Open(room.Config{
		Host: "127.0.0.1", Name: "Club", Store: store.New(disk), Clock: f.clock,
		OnEvent:    func(event room.Event) { f.events <- event },
		OnAllSaved: func() { f.events <- room.Event{Kind: allSaved} },
		Limits: room.Limits{
			Players: cmp.Or(limits.Players, usual.Players), PerAddress: cmp.Or(limits.PerAddress, usual.PerAddress),
			Connections: cmp.Or(limits.Connections, usual.Connections), Requests: cmp.Or(limits.Requests, usual.Requests),
			Challenges: usual.Challenges, Bytes: cmp.Or(limits.Bytes, usual.Bytes),
			Backlog: usual.Backlog, Silence: cmp.Or(limits.Silence, lantest.Patience),
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(f.Close)
	f.address = f.Addr().String()
	return f
}

func (f *fixture) enter(nickname string) *lantest.Peer {
	return lantest.Enter(f.t, f.address, nickname)
}

// pair starts a game in which Ann has Red.
func (f *fixture) pair() (ann, bo *lantest.Peer, id string) {
	ann, bo = f.enter("Ann"), f.enter("Bo")
	ann.Send(wire.Request{Type: wire.Invite, Player: "Bo", Terms: xiangqi})
	bo.Await(wire.Challenges)
	bo.Send(wire.Request{Type: wire.Reply, Player: "Ann", Terms: xiangqi, Accept: true})
	ann.Await(wire.State)
	return ann, bo, bo.Await(wire.State).Game.ID
}

func (f *fixture) awaitEvent(kind room.EventKind) room.Event {
	f.t.Helper()
	for deadline := time.After(lantest.Patience); ; {
		select {
		case event := <-f.events:
			if event.Kind == kind {
				return event
			}
		case <-deadline:
			f.t.Fatalf("no event of kind %d", kind)
		}
	}
}

func (f *fixture) wantPlayGoesOn(ann, bo *lantest.Peer, id string) {
	f.t.Helper()
	ann.Send(wire.Request{Type: wire.Move, Game: id, Move: "h2e2"})
	if got := bo.Await(wire.State).Game; got.Step != 1 || len(got.Plies) != 1 || got.Plies[0].Move != "h2e2" {
		f.t.Errorf("Bo is told %+v", got)
	}
}
