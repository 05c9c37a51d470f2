// Package profiletest runs a profile on a disk in memory, with the test's goroutine as its own.
package profiletest

import (
	"strings"
	"testing"
	"time"

	"chuhe/internal/clock/clocktest"
	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/play"
	"chuhe/internal/profile"
	"chuhe/internal/store"
	"chuhe/internal/store/storetest"
)

// Device is a profile and all that it runs on.
type Device struct {
	*profile.Profile
	Disk *storetest.Disk
	// Faults lies between the profile and Disk.
	Faults *storetest.FaultyDisk
	Clock  *clocktest.Fake
	// Problems are what Open returned, and Errors what OnError has been told.
	Problems, Errors []error

	tb     testing.TB
	posted chan func()
}

// New starts with an empty disk.
func New(tb testing.TB) *Device { return Open(tb, &storetest.Disk{}, nil) }

// Open starts on a disk, as the app does. fail, which may be nil, picks the operations that fail.
func Open(tb testing.TB, disk *storetest.Disk, fail func(op, name string) bool) *Device {
	d := &Device{Disk: disk, Faults: &storetest.FaultyDisk{Disk: disk, Fail: fail}, Clock: &clocktest.Fake{}, tb: tb, posted: make(chan func(), 1024)}
	d.Profile, d.Problems = profile.Open(profile.Env{
		Store: store.New(d.Faults), Clock: d.Clock, Post: d.Post,
		Labels:  func(play.Setup) profile.Labels { return profile.Labels{Event: "Test"} },
		OnError: func(err error) { d.Errors = append(d.Errors, err) },
	})
	d.Retry(nil)
	d.Settle()
	return d
}

// Post queues a function for Settle or Await.
func (d *Device) Post(f func()) { d.posted <- f }

// Settle waits for the writes, and runs their callbacks.
func (d *Device) Settle() {
	for d.Wait(); len(d.posted) > 0; d.Wait() {
		(<-d.posted)()
	}
}

// Await runs what is posted until done is true.
func (d *Device) Await(what string, done func() bool) {
	d.tb.Helper()
	deadline := time.After(30 * time.Second)
	for d.Settle(); !done(); d.Settle() {
		select {
		case f := <-d.posted:
			f()
		case <-deadline:
			d.tb.Fatalf("still waiting for %s", what)
		}
	}
}

// SetFull fills the disk or empties it, after the writes so far. It tries nothing again.
func (d *Device) SetFull(full bool) {
	d.Settle()
	d.Disk.SetFull(full)
}

// MakeRoom empties the disk, and lets the profile's timer find that out.
func (d *Device) MakeRoom() {
	d.SetFull(false)
	d.Faults.Fail = nil
	d.Clock.Advance(profile.RetryInterval)
	d.Settle()
}

// Restart kills the app after the writes so far, and starts it on a copy of the disk that has room.
func (d *Device) Restart() *Device {
	d.Settle()
	return Open(d.tb, d.Disk.Snapshot(), nil)
}

// Read is Profile.Entry, waited for.
func (d *Device) Read(id string) (entry library.Entry, err error) {
	d.Entry(id, func(e library.Entry, problem error) { entry, err = e, problem })
	d.Settle()
	return entry, err
}

// Stored returns a game as the library has it on the disk.
func (d *Device) Stored(id string) library.Entry {
	d.tb.Helper()
	d.Settle()
	entry, err := library.New(store.New(d.Disk), d.Clock.Now).Get(id)
	if err != nil {
		d.tb.Fatalf("game %q: %v", id, err)
	}
	return entry
}

// Game returns a xiangqi game of the player, as Red, against the computer.
func Game(id, moves string) play.Saved {
	saved := play.Saved{ID: id, Setup: play.Setup{
		Variant: game.Variant{Kind: game.Xiangqi},
		Seats:   [2]play.Seat{{Kind: play.Human}, {Kind: play.Computer, Level: 1}},
	}}
	for move := range strings.FieldsSeq(moves) {
		saved.Plies = append(saved.Plies, play.Ply{Move: game.Move(move)})
	}
	return saved
}

// Won returns a game that the second player has resigned.
func Won(saved play.Saved) play.Saved {
	saved.Outcome = game.Outcome{Result: game.FirstWins, Reason: game.Resignation}
	return saved
}

// Line writes an entry's main line as Game takes it.
func Line(e library.Entry) string {
	var moves []string
	for _, move := range e.Record.MainLine() {
		moves = append(moves, string(move))
	}
	return strings.Join(moves, " ")
}
