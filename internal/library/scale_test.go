package library

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/record"
	"chuhe/internal/store"
	"chuhe/internal/store/storetest"
	"chuhe/rules"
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

// largeLibrary holds 50,000 games of 90 plies, with names and events as a real collection has them.
func largeLibrary(b *testing.B) (disk store.Disk, late rules.Position) {
	disk = store.Folder(b.TempDir())
	random, batch := rand.New(rand.NewPCG(1, 0)), open(disk).newBatch(nil)
	name := func() string { return "许银" + string(rune('一'+random.IntN(2000))) }
	var moves []game.Move
	for i := range 50_000 {
		if i%10 == 0 {
			var positions []rules.Position
			moves, positions = randomGame(random, 90)
			late = positions[len(positions)-1]
		}
		r := record.New(xiangqi, moves...)
		r.Tags = record.Tags{
			{Name: record.TagFirst, Value: name()},
			{Name: record.TagSecond, Value: name()},
			{Name: record.TagEvent, Value: fmt.Sprint("全国象棋个人锦标赛", i/40)},
			{Name: record.TagDate, Value: fmt.Sprintf("%d.07.%d", 1950+random.IntN(70), 1+random.IntN(30))},
		}
		if err := batch.addReading(record.Reading{Record: r}, "masters.pgn"); err != nil {
			b.Fatal(err)
		}
	}
	must(batch.finish(nil))
	return disk, late
}

func liveMegabytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapInuse) / 1e6
}

// Benchmark50000Games fails if a search by position takes 100 ms, or the index 60 MB.
func Benchmark50000Games(b *testing.B) {
	disk, late := largeLibrary(b)
	var l *Library
	b.Run("load", func(b *testing.B) {
		before := liveMegabytes()
		for b.Loop() {
			l = open(disk)
			l.Len()
		}
		grown := liveMegabytes() - before
		if b.ReportMetric(grown, "MB"); grown >= 60 {
			b.Errorf("the index takes %.0f MB", grown)
		}
	})
	for name, p := range map[string]rules.Position{"the start": rules.Start(), "a late position": late} {
		b.Run("explore "+name, func(b *testing.B) {
			for b.Loop() {
				if l.Explore(p, "").Games == 0 {
					b.Fatal("no game reaches it")
				}
			}
			if each := b.Elapsed() / time.Duration(b.N); each >= 100*time.Millisecond {
				b.Errorf("it takes %v", each)
			}
		})
	}
	for name, q := range map[string]Query{"text": {Text: "許銀 1984"}, "by date": {Sort: ByNewest}, "by name": {Sort: ByName}} {
		b.Run("search "+name, func(b *testing.B) {
			for b.Loop() {
				l.Search(q)
			}
		})
	}
	b.Run("choices", func(b *testing.B) {
		for b.Loop() {
			l.Choices(Query{Filter: Filter{Player: "许银丁"}})
		}
	})
}
