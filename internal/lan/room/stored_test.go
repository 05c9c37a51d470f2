package room_test

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"chuhe/internal/lan/room"
	"chuhe/internal/lan/wire"
	"chuhe/internal/store/storetest"
)

// slowDisk holds each write until the test lets it go.
type slowDisk struct {
	storetest.Disk
	writing, written chan struct{}
}

func (d *slowDisk) Write(name string, data []byte) error {
	if bytes.Contains(data, []byte(`"step":1,`)) && d.writing != nil {
		close(d.writing)
		<-d.written
		d.writing = nil
	}
	return d.Disk.Write(name, data)
}

func TestAMoveIsSavedBeforeAnyoneHearsOfIt(t *testing.T) {
	writing := make(chan struct{})
	disk := &slowDisk{writing: writing, written: make(chan struct{})}
	f := open(t, disk, room.Limits{})
	ann, bo, id := f.pair()
	ann.Send(wire.Request{Type: wire.Move, Game: id, Move: "h2e2"})
	<-writing
	bo.Send(wire.Request{Type: wire.Ping})
	bo.Await(wire.Pong) // which would skip a state that had been sent too soon
	close(disk.written)
	if got := bo.Await(wire.State).Game; got.Step != 1 {
		t.Errorf("Bo is told %+v", got)
	}
}

func storedGame(t *testing.T) (disk *storetest.Disk, data []byte) {
	t.Helper()
	data, err := os.ReadFile("testdata/GAME.json")
	disk = &storetest.Disk{}
	if err := cmp.Or(err, disk.Write("room/games/GAME.json", data)); err != nil {
		t.Fatal(err)
	}
	return disk, data
}

func TestAStoredGameOfTheFirstFormatOpensWhole(t *testing.T) {
	disk, _ := storedGame(t)
	f := open(t, disk, room.Limits{})
	got := f.enter("Bo").Await(wire.State).Game
	summary := fmt.Sprintln(f.Identity().ID, got.ID, got.Step, got.Setup.Seats, got.Setup.Clock, got.Plies, got.Thought, got.Presence)
	if want := "ROOM GAME 3 [{remote Ann 0} {remote Bo 0}] {5m0s 2s 0s 0s 0} [{h2e2 4s false}] 1s [away present]\n"; summary != want {
		t.Errorf("got  %swant %s", summary, want)
	}
}

func TestAStoredGameOfTheThirdFormatKeepsItsJudging(t *testing.T) {
	data, err := os.ReadFile("testdata/GAME3.json")
	disk := &storetest.Disk{}
	if err := cmp.Or(err, disk.Write("room/games/GAME.json", data)); err != nil {
		t.Fatal(err)
	}
	if got := open(t, disk, room.Limits{}).enter("Bo").Await(wire.State).Game.Setup.Variant; got.Judging != "lenient" {
		t.Errorf("the variant is %+v", got)
	}
}

func TestAStoredGameOfTheSecondFormatKeepsItsClock(t *testing.T) {
	data, err := os.ReadFile("testdata/GAME2.json")
	disk := &storetest.Disk{}
	if err := cmp.Or(err, disk.Write("room/games/GAME.json", data)); err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(open(t, disk, room.Limits{}).enter("Bo").Await(wire.State).Game.Setup.Clock); got != "{5m0s 2s 1m0s 30s 3}" {
		t.Errorf("the clock is %s", got)
	}
}

func TestAnIdentityOfTheFirstFormatOpens(t *testing.T) {
	data, err := os.ReadFile("testdata/identity.json")
	disk := &storetest.Disk{}
	if err := cmp.Or(err, disk.Write("room/identity.json", data)); err != nil {
		t.Fatal(err)
	}
	if id := open(t, disk, room.Limits{}).Identity().ID; id != "CLUB" {
		t.Errorf("the id is %q", id)
	}
}

func TestAPlayerWhomAKillLeftInTwoGamesGetsTheUnfinishedOne(t *testing.T) {
	disk, data := storedGame(t)
	finished := strings.NewReplacer("GAME", "DONE", `"plies"`, `"outcome":{"result":"1-0","reason":"resignation"},"plies"`).Replace(string(data))
	if err := disk.Write("room/games/DONE.json", []byte(finished)); err != nil {
		t.Fatal(err)
	}
	f := open(t, disk, room.Limits{})
	if got := f.enter("Bo").Await(wire.State).Game.ID; got != "GAME" {
		t.Errorf("Bo is seated in %s", got)
	}
}

func TestAGameFromANewerReleaseIsLeftAlone(t *testing.T) {
	disk, newer := &storetest.Disk{}, []byte(`{"version":4,"data":{}}`)
	if err := disk.Write("room/games/GAME.json", newer); err != nil {
		t.Fatal(err)
	}
	f := open(t, disk, room.Limits{})
	err := f.awaitEvent(room.StoreFailed).Err
	f.Close()
	if data, _ := disk.Read("room/games/GAME.json"); !bytes.Equal(data, newer) || !strings.Contains(err.Error(), "newer") {
		t.Errorf("the file holds %s, and the error is %v", data, err)
	}
}

func TestADesertedGameIsNotListed(t *testing.T) {
	disk, _ := storedGame(t)
	f := open(t, disk, room.Limits{})
	cy := f.enter("Cy")
	if lobby := cy.Await(wire.Lobby); len(lobby.Players) != 1 || len(lobby.Games) > 0 {
		t.Errorf("the lobby is %+v", lobby)
	}
	f.enter("Bo")
	if lobby := cy.Await(wire.Lobby); len(lobby.Players) != 3 || len(lobby.Games) != 1 {
		t.Errorf("with a player back, the lobby is %+v", lobby)
	}
}

func TestADesertedGameIsForgottenByTheCalendar(t *testing.T) {
	for date, want := range map[string]int{"2026-02-15": 1, "2026-02-14": 0} {
		disk, data := storedGame(t)
		if err := disk.Write("room/games/GAME.json", bytes.ReplaceAll(data, []byte("2026-03-01"), []byte(date))); err != nil {
			t.Fatal(err)
		}
		f := open(t, disk, room.Limits{})
		f.clock.Advance(time.Second)
		f.Close()
		if files, _ := disk.List("room/games"); len(files) != want {
			t.Errorf("of a game last played on %s, the files are %v", date, files)
		}
	}
}
