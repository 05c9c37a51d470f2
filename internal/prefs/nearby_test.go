package prefs_test

import (
	_ "embed"
	"fmt"
	"testing"

	"chuhe/internal/game"
	"chuhe/internal/prefs"
	"chuhe/internal/store"
	"chuhe/internal/store/storetest"
)

//go:embed testdata/nearby.json
var nearbyVersion1 []byte

//go:embed testdata/nearby2.json
var nearbyVersion2 []byte

func TestNearbyOfTheSecondFormatKeepsItsClock(t *testing.T) {
	disk := &storetest.Disk{}
	if err := disk.Write(prefs.NearbyFile.Name, nearbyVersion2); err != nil {
		t.Fatal(err)
	}
	if n, err := prefs.NearbyFile.Load(store.New(disk)); fmt.Sprint(n.Challenge.Clock) != "{1m0s 0s 1m0s 30s 3}" {
		t.Errorf("got %+v, %v", n, err)
	}
}

func TestNearbyOfTheFirstFormatOpensWhole(t *testing.T) {
	disk := &storetest.Disk{}
	if err := disk.Write(prefs.NearbyFile.Name, nearbyVersion1); err != nil {
		t.Fatal(err)
	}
	n, err := prefs.NearbyFile.Load(store.New(disk))
	got := fmt.Sprintln(n.Secret, n.Nickname, n.Address, n.Port, n.Passcode, n.Entered, n.Finished, n.Kind, n.Challenge,
		n.Seat.Room, n.Seat.RoomID, n.Seat.Game.Setup.Seats, n.Seat.Game.Moves(), err)
	want := "S Ann club:9000 9001 1 {false club:9003 3} F gomoku {second 0 one_horse true {1m0s 0s 0s 0s 0}} {true club:9002 2} R [{human Ann 0} {remote Bo 0}] [h2e2] <nil>\n"
	if got != want {
		t.Errorf("got  %swant %s", got, want)
	}
}

func TestNearbyOfTheThirdFormatKeepsTheJudgingOfItsGame(t *testing.T) {
	file := prefs.NearbyFile
	file.Name = "nearby3.json"
	if n, err := file.Load(store.New(store.Folder("testdata"))); n.Seat.Game.Setup.Variant.Judging != game.Lenient {
		t.Errorf("got %+v, %v", n, err)
	}
}
