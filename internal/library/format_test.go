package library

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"chuhe/internal/store"
	"chuhe/internal/store/storetest"
)

// openLater starts the library of a release whose format 3 has one step of migration.
func openLater(disk store.Disk, step func([]byte) ([]byte, error)) *Library {
	l := open(disk)
	l.format = format{version: 3, migrations: store.Migrations{
		2: func(entry json.RawMessage) (json.RawMessage, error) { return step(entry) },
	}}
	return l
}

func TestOldSegmentsAndExportsAreMigratedOnce(t *testing.T) {
	fixture := must(os.ReadFile("testdata/version1.games"))
	mark := func(entry []byte) ([]byte, error) {
		return bytes.ReplaceAll(entry, []byte("决赛"), []byte("决赛!")), nil
	}
	wantMigrated := func(l *Library) {
		t.Helper()
		check(t, l.Load())
		if e := must(l.Get("final")); e.Name != "决赛!" || len(e.Attachments) != 1 || len(e.Record.MainLine()) != 2 {
			t.Errorf("got %+v", e)
		}
	}
	disk := &storetest.Disk{}
	check(t, disk.Write(segmentName(1), fixture))
	l := openLater(disk, mark)
	wantMigrated(l)
	if !bytes.Equal(must(disk.Read(segmentName(1))), fixture) {
		t.Error("reading the segment has changed it")
	}
	for _, export := range []string{string(fixture), exportOf(l)} {
		other := openLater(&storetest.Disk{}, mark)
		must(importText(other, export))
		wantMigrated(other)
	}

	check(t, l.Rename("stones", "changed"))
	wantMigrated(l)
	wantMigrated(openLater(disk, mark))
	if data := string(must(disk.Read(segmentName(1)))); !strings.HasPrefix(data, magic+" 3 2\n") {
		t.Errorf("the segment is now %s", data)
	}
}

func TestASegmentWithAGameThatFailsToMigrateIsKeptWhole(t *testing.T) {
	disk := threeGames()
	before := must(disk.Read(segmentName(1)))
	l := openLater(disk, func(entry []byte) ([]byte, error) {
		if bytes.Contains(entry, []byte("c3c4")) {
			return nil, storetest.ErrFault
		}
		return entry, nil
	})
	wantDamage(t, l, 1, 1)
	wantIDs(t, l, "", "c a")
	if kept := must(disk.Read(segmentName(1) + ".copy.damaged-1")); !bytes.Equal(kept, before) {
		t.Errorf("the copy holds %s", kept)
	}
}
