package room_test

import (
	"bytes"
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/lan/room"
	"chuhe/internal/lan/wire"
	"chuhe/internal/store"
	"chuhe/internal/store/storetest"
)

// endOnAFullDisk fills the disk, and then Ann moves and Bo resigns.
func endOnAFullDisk(f *fixture, disk *storetest.Disk) {
	f.t.Helper()
	ann, bo, id := f.pair()
	disk.SetFull(true)
	f.wantPlayGoesOn(ann, bo, id)
	bo.Send(wire.Request{Type: wire.Resign, Game: id})
	bo.Await(wire.State)
	if err := f.awaitEvent(room.StoreFailed).Err; !store.IsFull(err) || f.UnsavedGames() != 1 {
		f.t.Fatalf("got %v, with %d games unsaved", err, f.UnsavedGames())
	}
}

func wantEndedGame(t *testing.T, disk store.Disk) {
	t.Helper()
	got := open(t, disk, room.Limits{}).enter("Ann").Await(wire.State).Game
	if len(got.Plies) != 1 || got.Outcome.Result != game.FirstWins {
		t.Errorf("the stored game is %+v", got)
	}
}

func TestAGameThatEndsOnAFullDiskIsSavedOnceThereIsRoom(t *testing.T) {
	disk := &storetest.Disk{}
	f := open(t, disk, room.Limits{})
	endOnAFullDisk(f, disk)
	f.clock.Advance(room.RetryInterval)
	disk.SetFull(false)
	f.clock.Advance(room.RetryInterval)
	f.awaitEvent(allSaved)
	if n := f.UnsavedGames(); n != 0 {
		t.Errorf("%d games are unsaved", n)
	}
	wantEndedGame(t, disk.Snapshot())
}

func TestClosingTriesOnceMoreAndSaysWhatIsStillUnsaved(t *testing.T) {
	for _, unsaved := range []int{0, 1} {
		disk := &storetest.Disk{}
		f := open(t, disk, room.Limits{})
		endOnAFullDisk(f, disk)
		disk.SetFull(unsaved > 0)
		f.Close()
		if n := f.UnsavedGames(); n != unsaved {
			t.Errorf("%d games are unsaved, want %d", n, unsaved)
		}
		if unsaved == 0 {
			wantEndedGame(t, disk)
		}
	}
}

func TestAForgottenGameIsRemovedAtClosingIfThatFailedBefore(t *testing.T) {
	const name = "room/games/GAME.json"
	stored, data := storedGame(t)
	if err := stored.Write(name, bytes.ReplaceAll(data, []byte("2026-03-01"), []byte("2026-01-01"))); err != nil {
		t.Fatal(err)
	}
	disk := &storetest.FaultyDisk{Disk: stored, Fail: storetest.Failing("remove", name)}
	f := open(t, disk, room.Limits{})
	f.clock.Advance(time.Second)
	f.awaitEvent(room.StoreFailed)
	disk.Fail = nil
	f.Close()
	if files, _ := disk.List("room/games"); len(files) > 0 {
		t.Errorf("the files are %v", files)
	}
}

func TestTheIdentityOfARoomOpenedOnAFullDiskIsSavedLater(t *testing.T) {
	for _, wait := range []func(*fixture){(*fixture).Close, func(f *fixture) { f.clock.Advance(room.RetryInterval) }} {
		disk := &storetest.Disk{}
		disk.SetFull(true)
		f := open(t, disk, room.Limits{})
		f.awaitEvent(room.StoreFailed)
		disk.SetFull(false)
		wait(f)
		f.awaitEvent(allSaved)
		if id := open(t, disk.Snapshot(), room.Limits{}).Identity().ID; id != f.Identity().ID {
			t.Errorf("the id was %q and is %q", f.Identity().ID, id)
		}
	}
}

func TestAnIdentityThatCouldNotBeReadIsNotReplaced(t *testing.T) {
	disk := &storetest.Disk{}
	want := open(t, disk, room.Limits{}).Identity().ID
	reads := 0
	open(t, &storetest.FaultyDisk{Disk: disk, Fail: func(op, _ string) bool {
		if op == "read" {
			reads++
		}
		return op == "read" && reads == 1
	}}, room.Limits{}).Close()
	if id := open(t, disk, room.Limits{}).Identity().ID; id != want {
		t.Errorf("the id was %q and is %q", want, id)
	}
}
