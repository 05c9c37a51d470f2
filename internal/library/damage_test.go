package library

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"chuhe/internal/store"
	"chuhe/internal/store/storetest"
)

// threeGames returns a disk whose first segment has the games a, b and c.
func threeGames() *storetest.Disk {
	disk := &storetest.Disk{}
	l := open(disk)
	keep(l, "a", "", "h2e2")
	keep(l, "b", "", "c3c4")
	keep(l, "c", "", "g0e2")
	return disk
}

// rewrite changes a segment behind the library's back, and returns its new content.
func rewrite(t *testing.T, disk store.Disk, number int, change func(string) string) []byte {
	t.Helper()
	data := []byte(change(string(must(disk.Read(segmentName(number))))))
	check(t, disk.Write(segmentName(number), data))
	return data
}

func replacing(oldNew ...string) func(string) string { return strings.NewReplacer(oldNew...).Replace }

func wantDamage(t *testing.T, l *Library, games, files int) *DamageError {
	t.Helper()
	err := l.Load()
	damage, ok := errors.AsType[*DamageError](err)
	if !ok || damage.Games != games || len(damage.Files) != files {
		t.Fatalf("want %d games lost in %d files, got %v", games, files, err)
	}
	return damage
}

// wantExport also checks that the file imports without a fault.
func wantExport(t *testing.T, l *Library, written, leftOut int) {
	t.Helper()
	var file bytes.Buffer
	if report, err := l.Export(&file); err != nil || report != (ExportReport{written, leftOut}) {
		t.Fatalf("want %d written and %d left out, got %+v, %v", written, leftOut, report, err)
	}
	if report, err := importText(open(&storetest.Disk{}), file.String()); err != nil || report.Added != written {
		t.Errorf("importing the export gave %+v, %v", report, err)
	}
}

func TestDamageCostsOnlyTheDamagedGamesWhichAreCountedAndSetAside(t *testing.T) {
	for name, c := range map[string]struct {
		damage func(string) string
		left   string
	}{
		"a move":            {replacing("c3c4", "g3g4"), "c a"},
		"a split line":      {replacing("c3c4", "c\n\nc\n4"), "c a"},
		"two joined lines":  {func(s string) string { return strings.Replace(s, "null\n", "null", 1) }, "c"},
		"the heading":       {replacing(magic, "x"), "c b a"},
		"a low count":       {replacing(" 2 3\n", " 2 2\n"), "c b a"},
		"version 0":         {replacing(" 2 3\n", " 0 3\n"), "c b a"},
		"no heading":        {replacing(currentFormat.heading(3), ""), "c b a"},
		"heading and moves": {replacing(magic, "x\n", "c3c4", "x", " 2 3", "", "h2e2", "x"), "c"},
		"a stray line":      {func(s string) string { return s + "stray\n" }, "c b a"},
		"cut at a line":     {func(s string) string { return s[:strings.LastIndexByte(s[:len(s)-1], '\n')+1] }, "b a"},
		"cut in a line":     {func(s string) string { return s[:60] }, ""},
	} {
		t.Run(name, func(t *testing.T) {
			disk, sound := threeGames(), len(strings.Fields(c.left))
			data := rewrite(t, disk, 1, c.damage)
			disk.SetFull(true)
			l := open(disk)
			if err := wantDamage(t, l, 3-sound, 1); !store.IsFull(err) {
				t.Errorf("a full disk gave %v", err)
			}
			wantIDs(t, l, "", c.left)
			wantExport(t, l, sound, 3-sound)

			disk.SetFull(false)
			damaged, ok := errors.AsType[*store.DamagedError](wantDamage(t, l, 3-sound, 1))
			if !ok || damaged.Name != segmentName(1) || !bytes.Equal(must(disk.Read(damaged.KeptAs)), data) {
				t.Fatalf("got %v", damaged)
			}
			wantExport(t, l, sound, 3-sound)
			check(t, open(disk).Load())
			wantIDs(t, open(disk), "", c.left)
		})
	}
}

func TestDamageIsSummedOverSegments(t *testing.T) {
	disk := threeGames()
	check(t, disk.Write(segmentName(2), must(disk.Read(segmentName(1)))[:60]))
	check(t, disk.Write(segmentName(3), nil))
	rewrite(t, disk, 1, replacing("c3c4", "x"))
	l := open(disk)
	wantDamage(t, l, 1+3+1, 3)
	wantDamage(t, l, 1+3+1, 3)
}

func TestDamageWaitsUntilSomeoneIsTold(t *testing.T) {
	disk := threeGames()
	rewrite(t, disk, 1, replacing("c3c4", "x"))
	keep(open(disk), "d", "")
	wantDamage(t, open(disk), 1, 1)
}

func TestDamageThatAppearsLaterIsSetAsideBeforeAChange(t *testing.T) {
	disk := threeGames()
	l := open(disk)
	check(t, l.Load())
	data := rewrite(t, disk, 1, replacing("c3c4", "g3g4"))
	if _, err := l.Get("b"); !errors.Is(err, ErrNotFound) {
		t.Errorf("the damaged game gave %v", err)
	}
	check(t, l.Rename("a", "named"))
	if kept := must(disk.Read(segmentName(1) + ".copy.damaged-1")); !bytes.Equal(kept, data) {
		t.Errorf("the copy holds %s", kept)
	}
	wantDamage(t, l, 1, 1)
	wantIDs(t, l, "", "c a")
}

func TestADamagedSegmentIsCopiedOnceForEachStateOfIt(t *testing.T) {
	disk := threeGames()
	data := rewrite(t, disk, 1, replacing("c3c4", "x"))
	disk.SetRoom(len(data)) // for the copy, and not for the repair
	l := open(disk)
	wantDamage(t, l, 1, 1)
	disk.SetRoom(len(data))
	check(t, disk.Write(segmentName(1), data[:len(data)-9]))
	wantDamage(t, l, 2, 1)
	disk.SetRoom(1 << 20)
	wantDamage(t, l, 2, 1)
	wantFiles(t, disk, "000001.games 000001.games.copy.damaged-1 000001.games.copy.damaged-2")
}

func TestBlankLinesAndWindowsLineEndsAreNoDamage(t *testing.T) {
	disk := threeGames()
	rewrite(t, disk, 1, replacing("\n", "\r\n\r\n"))
	l := open(disk)
	check(t, l.Load())
	if e := must(l.Get("b")); e.Record.MainLine()[0] != "c3c4" {
		t.Errorf("got %+v", e)
	}
}

func wantFiles(t *testing.T, disk store.Disk, want string) {
	t.Helper()
	if got := strings.Join(must(disk.List(folder)), " "); got != want {
		t.Errorf("the files are %q, want %q", got, want)
	}
}

func TestExportCountsWhatItLeavesOut(t *testing.T) {
	disk := &storetest.FaultyDisk{Disk: threeGames()}
	check(t, disk.Write(segmentName(2), []byte(magic+" 2 40\nanother shape\n")))
	check(t, disk.Write(segmentName(3), []byte(magic+" 2 with no count\n")))
	l := open(disk)
	keep(l, "d", "")
	wantExport(t, l, 4, 41)

	disk.Fail = storetest.Failing("read", segmentName(1))
	wantExport(t, l, 1, 44)
	wantExport(t, open(disk), 1, 42) // which never learnt how many games that file has
	check(t, disk.Remove(segmentName(4)))
	wantExport(t, l, 0, 45)
}

type failingWriter struct{}

func (failingWriter) Write([]byte) (int, error) { return 0, storetest.ErrFault }

func TestAnIncompleteExportIsAnError(t *testing.T) {
	disk := &storetest.FaultyDisk{Disk: threeGames()}
	l := open(disk)
	if _, err := l.Export(failingWriter{}); !errors.Is(err, storetest.ErrFault) {
		t.Errorf("a failed write gave %v", err)
	}
	reads := 0
	disk.Fail = func(op, _ string) bool {
		if op == "read" {
			reads++
		}
		return reads == 2
	}
	if report, err := l.Export(&bytes.Buffer{}); err == nil {
		t.Errorf("a file that could be read only once gave %+v", report)
	}
}

func TestADamagedSegmentIsNotRepairedWithoutACopy(t *testing.T) {
	disk := &storetest.FaultyDisk{Disk: threeGames(), Fail: storetest.Failing("rename", segmentName(1)+".copy")}
	data := rewrite(t, disk, 1, replacing("c3c4", "x"))
	if err := wantDamage(t, open(disk), 1, 1); !errors.Is(err, storetest.ErrFault) || !bytes.Equal(must(disk.Read(segmentName(1))), data) {
		t.Errorf("got %v", err)
	}
}

func TestALineWithAGoodChecksumAndTooFewFieldsIsDamage(t *testing.T) {
	const body = `{"id":"d"}`
	disk := threeGames()
	rewrite(t, disk, 1, func(s string) string { return s + string(checksum([]byte(body))) + "\t" + body + "\n" })
	l := open(disk)
	wantDamage(t, l, 0, 1)
	wantIDs(t, l, "", "c b a")
}
