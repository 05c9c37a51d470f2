package library

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/record"
	"chuhe/internal/store"
	"chuhe/internal/store/storetest"
)

// phoneExport returns the export of a phone that has the same games as every other,
// added on its own day and in its own order. edit may be nil.
func phoneExport(phone, games, plies int, edit func(*Entry)) string {
	moves := make([]game.Move, plies)
	for i := range moves {
		moves[i] = []game.Move{"h0g2", "h9g7", "g2h0", "g7h9"}[i%4]
	}
	var file strings.Builder
	file.WriteString(currentFormat.heading(games))
	for _, n := range rand.New(rand.NewPCG(uint64(phone), 0)).Perm(games) {
		e := Entry{ID: fmt.Sprint(n), Added: time.Date(2026, 3, phone, 0, 0, 0, 0, time.UTC), Record: record.New(xiangqi, moves...)}
		e.Record.Root.Comment = strings.Repeat("x", 2000/plies)
		if edit != nil {
			edit(&e)
		}
		fmt.Fprintf(&file, "%s\n", must(encodeEntry(e)).line)
	}
	return file.String()
}

func annotate(e *Entry) {
	e.Name, e.Attachments = "named", map[string]json.RawMessage{"review": json.RawMessage("1")}
}

func TestVisitingAndMergingReadEachGameAFewTimes(t *testing.T) {
	const games = 500 // in five segments
	disk := &storetest.Disk{}
	l, ours := open(disk), phoneExport(1, games, 1, nil)
	wantTraffic := func(what string, reads, writes float64) {
		t.Helper()
		got, size := disk.TakeTraffic(), float64(len(ours))
		if float64(got.Read) > reads*size || float64(got.Written) > writes*size {
			t.Errorf("%s took %+v, for a library of %d bytes", what, got, len(ours))
		}
	}
	must(importText(l, ours))
	wantTraffic("a first import", 1, 1.1)
	must(importText(l, ours))
	wantTraffic("the same import", 0, 0)
	for _, l := range []*Library{open(disk), l} {
		list := l.List("")
		disk.TakeTraffic()
		for _, s := range list {
			must(l.Get(s.ID))
		}
		wantTraffic("visiting every game", 1, 0)
	}
	plain := must(importText(l, phoneExport(2, games, 1, nil)))
	wantTraffic("another phone's export", 1, 0)
	annotated := must(importText(l, phoneExport(3, games, 1, annotate)))
	wantTraffic("an export with names and reviews", 2.1, 1.1)
	if named := len(open(disk).List("named")); plain.Known != games || annotated.Known != games || named != games {
		t.Errorf("got %+v and %+v, with %d names", plain, annotated, named)
	}
}

func BenchmarkImportAnExportOf5000Games(b *testing.B) {
	ours := phoneExport(1, 5000, 80, nil)
	for _, c := range []struct{ name, before, file string }{
		{"fresh", currentFormat.heading(0), ours},
		{"same games", ours, phoneExport(2, 5000, 80, nil)},
		{"same games with notes", ours, phoneExport(2, 5000, 80, annotate)},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				l := open(store.Folder(b.TempDir()))
				must(importText(l, c.before))
				b.StartTimer()
				must(importText(l, c.file))
			}
		})
	}
}

func BenchmarkVisit1000Games(b *testing.B) {
	l := open(store.Folder(b.TempDir()))
	must(importText(l, phoneExport(1, 1000, 80, nil)))
	for b.Loop() {
		for _, s := range l.List("") {
			must(l.Get(s.ID))
		}
	}
}
