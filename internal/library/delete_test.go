package library

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"chuhe/internal/record"
	"chuhe/internal/store"
	"chuhe/internal/store/storetest"
)

func TestDeleteAndItsUndoWorkOnAFullDisk(t *testing.T) {
	disk := threeGames()
	before := must(disk.Read(segmentName(1)))
	disk.SetFull(true)
	l := open(disk)
	undo := must(l.Delete("b"))
	for _, l := range []*Library{l, open(disk)} {
		check(t, l.Load())
		wantIDs(t, l, "", "c a")
		wantExport(t, l, 2, 0)
		if _, err := l.Get("b"); !errors.Is(err, ErrNotFound) {
			t.Errorf("got %v", err)
		}
	}
	check(t, undo())
	wantIDs(t, l, "", "c b a")
	wantFiles(t, disk, "000001.games")
	if !bytes.Equal(must(disk.Read(segmentName(1))), before) {
		t.Error("the segment has changed")
	}
}

func TestDeletedGamesGiveBackTheirRoom(t *testing.T) {
	disk := threeGames()
	disk.SetRoom(0)
	l := open(disk)
	undo := must(l.Delete("a"))
	must(l.Delete("b"))
	if _, err := l.Keep(Entry{Record: record.New(xiangqi)}); !store.IsFull(err) {
		t.Errorf("got %v", err)
	}
	roomy := disk.Snapshot()
	check(t, open(roomy).Load())
	wantFiles(t, roomy, "000001.games")
	wantIDs(t, open(roomy), "", "c")

	must(l.Delete("c"))
	wantFiles(t, disk, "")
	check(t, undo())
	wantIDs(t, open(disk), "", "a")
}

func TestATombstoneHidesOnlyTheGameThatWasDeleted(t *testing.T) {
	disk := threeGames()
	exported := exportOf(open(disk))
	disk.SetFull(true)
	must(open(disk).Delete("b"))
	disk.SetFull(false)

	// A release that knows no tombstones still shows the game, and its player can change it.
	changed, other := disk.Snapshot(), open(threeGames())
	check(t, other.Rename("b", "changed"))
	check(t, changed.Write(segmentName(1), []byte(exportOf(other))))
	wantIDs(t, open(changed), "", "c b a")

	// The same line comes back, while the tombstone cannot be removed.
	l := open(&storetest.FaultyDisk{Disk: disk, Fail: func(op, _ string) bool { return op == "remove" }})
	check(t, l.Load())
	must(importText(l, exported))
	wantIDs(t, open(disk), "", "c b a")
}

func TestAFailedDeleteOrUndoChangesNothing(t *testing.T) {
	full := threeGames()
	disk := &storetest.FaultyDisk{Disk: full, Fail: storetest.Failing("write", segmentName(1))}
	l := open(disk)
	_, brokenErr := l.Delete("b")
	full.SetFull(true)
	disk.Fail = func(_, name string) bool { return strings.Contains(name, tombstoneMark) }
	_, tombstoneErr := l.Delete("b")
	if brokenErr == nil || tombstoneErr == nil {
		t.Errorf("got %v and %v", brokenErr, tombstoneErr)
	}
	wantIDs(t, l, "", "c b a")

	fail := disk.Fail
	disk.Fail = nil
	undo := must(l.Delete("b"))
	disk.Fail = fail
	if err := undo(); !errors.Is(err, storetest.ErrFault) {
		t.Errorf("got %v", err)
	}
	wantIDs(t, l, "", "c a")
}

func TestUndoLeavesAGameThatHasComeBackMeanwhile(t *testing.T) {
	disk := threeGames()
	disk.SetFull(true)
	l := open(disk)
	undo := must(l.Delete("b"))
	disk.SetFull(false)
	keep(l, "b", "again")
	check(t, undo())
	wantIDs(t, open(disk), "again", "b")
	must(l.Delete("b"))
	wantIDs(t, open(disk), "", "c a")
}

func TestAKillAtAnyStepOfDeletingCostsNoOtherGame(t *testing.T) {
	disk := threeGames()
	rewrite(t, disk, 1, func(s string) string { return s + "damage\n" })
	var kills []*storetest.Disk
	l := open(&storetest.FaultyDisk{Disk: disk, Fail: func(string, string) bool {
		kills = append(kills, disk.Snapshot())
		return false
	}})
	step := func(before, after string, do func()) {
		t.Helper()
		kills = nil
		do()
		wantIDs(t, open(disk), "", after)
		for _, killed := range kills {
			if got := idsOf(open(killed), ""); !slices.Contains([]string{before, after}, got) {
				t.Errorf("a kill between %q and %q leaves %q", before, after, got)
			}
		}
	}
	var undo func() error
	disk.SetFull(true)
	step("c b a", "c a", func() { undo = must(l.Delete("b")) })
	disk.SetFull(false)
	step("c a", "c", func() { must(l.Delete("a")) })
	step("c", "c b", func() { check(t, undo()) })
	disk.SetFull(true)
	step("c b", "b", func() { must(l.Delete("c")) })
	step("b", "", func() { must(l.Delete("b")) })
}
