package library

import (
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/record"
	"chuhe/internal/store/storetest"
)

// If an ID changed, a file that was imported with an earlier release would be added again.
func TestARecordHasTheIDThatTheFirstReleaseGaveIt(t *testing.T) {
	if got := IDFor(record.New(xiangqi, "h2e2", "h9g7")); got != "9c8936286e43d7996fec9226" {
		t.Errorf("got %s", got)
	}
}

func TestEveryListedTagIsShownAndSearched(t *testing.T) {
	r := record.New(xiangqi, "h2e2")
	r.Tags = record.Tags{
		{Name: record.TagTitle, Value: "Title"},
		{Name: record.TagFirst, Value: "Ann"},
		{Name: record.TagSecond, Value: "Bo"},
		{Name: record.TagEvent, Value: "Cup"},
		{Name: record.TagDate, Value: "1982"},
		{Name: record.TagOpening, Value: "Cannon"},
	}
	want := Summary{
		ID: "a", Added: time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC), Kind: game.Xiangqi, Plies: 1, Collection: MyGames, ECCO: "B00",
		Title: "Title", First: "Ann", Second: "Bo", Event: "Cup", Date: "1982", Opening: "Cannon",
	}
	l := open(&storetest.Disk{})
	must(l.Keep(Entry{ID: "a", Added: want.Added, Record: r}))
	if got, _ := l.Find("a"); got != want {
		t.Errorf("got %+v", got)
	}
	for _, tag := range r.Tags {
		wantIDs(t, l, tag.Value, "a")
	}
}

func TestThePlayersSideMayBeUnknown(t *testing.T) {
	for _, side := range []game.Side{game.First, game.Second} {
		if got, known := OwnSide(side, true).Side(); got != side || !known {
			t.Errorf("%v became %v, %t", side, got, known)
		}
		if _, known := OwnSide(side, false).Side(); known {
			t.Errorf("an unknown %v became known", side)
		}
	}
}
