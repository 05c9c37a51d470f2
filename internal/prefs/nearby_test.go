package prefs_test

import (
	"fmt"
	"testing"

	"chuhe/internal/prefs"
	"chuhe/internal/store"
	"chuhe/internal/store/storetest"
)

const nearbyVersion1 = `{"version":1,"data":{"secret":"S","nickname":"Ann","address":"club:9000","port":9001,"passcode":"1",
"entered":{"address":"club:9003","passcode":"3"},"finished":"F",
"kind":"gomoku","challenge":{"side":"second","handicap":"one_horse","own_handicap":true,"clock":{"base_ns":60000000000,"increment_ns":0}},
"seat":{"room":{"own":true,"address":"club:9002","passcode":"2"},"room_id":"R","game":{"id":"G","started":"2026-03-01T12:00:00Z",
"setup":{"variant":{"kind":"xiangqi"},"seats":[{"kind":"human","name":"Ann"},{"kind":"remote","name":"Bo"}]},"plies":[{"move":"h2e2"}]}}}}`

func TestNearbyOfTheFirstFormatOpensWhole(t *testing.T) {
	disk := &storetest.Disk{}
	if err := disk.Write(prefs.NearbyFile.Name, []byte(nearbyVersion1)); err != nil {
		t.Fatal(err)
	}
	n, err := prefs.NearbyFile.Load(store.New(disk))
	got := fmt.Sprintln(n.Secret, n.Nickname, n.Address, n.Port, n.Passcode, n.Entered, n.Finished, n.Kind, n.Challenge,
		n.Seat.Room, n.Seat.RoomID, n.Seat.Game.Setup.Seats, n.Seat.Game.Moves(), err)
	want := "S Ann club:9000 9001 1 {false club:9003 3} F gomoku {second 0 one_horse true {1m0s 0s}} {true club:9002 2} R [{human Ann 0} {remote Bo 0}] [h2e2] <nil>\n"
	if got != want {
		t.Errorf("got  %swant %s", got, want)
	}
}
