package library

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"chuhe/internal/record"
	"chuhe/internal/store/storetest"
)

// A name this long fills a segment.
var longName = strings.Repeat("x", segmentBytes)

func TestTwoProgramsOnOneFolderLoseNoGame(t *testing.T) {
	disk := &storetest.Disk{}
	first, second := open(disk), open(disk)
	keep(first, "a", "")
	keep(second, "b", longName)
	keep(second, "c", longName)
	keep(second, "d", "")
	keep(first, "e", "")
	check(t, second.Rename("d", "named"))
	check(t, first.Rename("a", "named"))
	must(second.Delete("a"))
	if _, err := first.Get("a"); !errors.Is(err, ErrNotFound) {
		t.Errorf("a game that the other deleted gave %v", err)
	}
	if e := must(first.Get("e")); e.ID != "e" {
		t.Errorf("a game that has moved in its file gave %+v", e)
	}
	wantIDs(t, open(disk), "", "d c e b")
	wantExport(t, first, 4, 0)
	wantFiles(t, disk, "000001.games 000002.games 000003.games")
}

func TestAnotherGameInTheSamePlaceIsNotMistakenForIt(t *testing.T) {
	disk := threeGames()
	l := open(disk)
	check(t, l.Load())
	must(open(disk).Delete("a"))
	if e := must(l.Get("b")); e.ID != "b" {
		t.Errorf("got %+v", e)
	}
}

func TestOfTwoCopiesOfAGameTheLaterCounts(t *testing.T) {
	for _, earlier := range []string{"", longName} {
		disk := &storetest.Disk{}
		first, second := open(disk), open(disk)
		check(t, second.Load())
		keep(first, "other", "")
		keep(first, "a", earlier)
		keep(second, "a", "later", "h2e2")
		l := open(disk)
		check(t, errors.Join(l.Rename("other", "named"), l.Rename("a", "renamed")))
		if e := must(l.Get("a")); e.Name != "renamed" || len(e.Record.MainLine()) != 1 {
			t.Errorf("got the moves %v", e.Record.MainLine())
		}
		wantExport(t, l, 2, 0)
	}
}

func TestASegmentThatCannotBeReadIsNeverWritten(t *testing.T) {
	disk := &storetest.FaultyDisk{Disk: threeGames(), Fail: storetest.Failing("read", segmentName(1))}
	l := open(disk)
	if err := l.Load(); !errors.Is(err, storetest.ErrFault) {
		t.Errorf("got %v", err)
	}
	keep(l, "d", longName)
	disk.Fail = func(op, _ string) bool { return op == "read" }
	if _, err := l.Keep(Entry{ID: "e", Record: record.New(xiangqi)}); !errors.Is(err, storetest.ErrFault) {
		t.Errorf("got %v", err)
	}
	disk.Fail = nil
	wantIDs(t, open(disk), "", "c b a d")
}

func TestASegmentThatAppearsAfterTheListingIsReadFirst(t *testing.T) {
	disk := &storetest.Disk{}
	other := open(disk)
	keep(other, "a", longName)
	l := open(&storetest.FaultyDisk{Disk: disk, Fail: func(op, name string) bool {
		if op == "read" && name == segmentName(2) {
			keep(other, "b", longName)
		}
		return false
	}})
	keep(l, "c", "")
	wantIDs(t, open(disk), "", "b a c")
}

func TestAFolderThatCouldNotBeListedIsTriedAgain(t *testing.T) {
	disk := &storetest.FaultyDisk{Disk: threeGames(), Fail: storetest.Failing("list", folder)}
	l := open(disk)
	_, keepErr := l.Keep(Entry{ID: "a", Record: record.New(xiangqi)})
	_, getErr := l.Get("a")
	_, exportErr := l.Export(&bytes.Buffer{})
	for _, err := range []error{l.Load(), keepErr, getErr, exportErr} {
		if !errors.Is(err, storetest.ErrFault) {
			t.Errorf("got %v", err)
		}
	}
	disk.Fail = nil
	keep(l, "d", "")
	check(t, l.Load())
	wantIDs(t, l, "", "c b a d")
}
