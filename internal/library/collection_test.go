package library

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"chuhe/internal/record"
	"chuhe/internal/store"
	"chuhe/internal/store/storetest"
)

func zipOf(files map[string]string) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, text := range files {
		must(must(archive.Create(name)).Write([]byte(text)))
	}
	_ = archive.Close()
	return data.String()
}

func named(name, content string) Source {
	source := FromText(content)
	source.Name = name
	return source
}

func titled(titles ...string) (pgn string) {
	for _, title := range titles {
		pgn += fmt.Sprintf("[Title %q]\n1. h2e2 *\n", title)
	}
	return pgn
}

func heading(title string) string {
	return fmt.Sprintf("[Title %q]\n[FEN \"9/9/9/9/9/9/9/9/9/9 w\"]\n*\n", title)
}

func wantPlaces(t *testing.T, l *Library, want ...string) {
	t.Helper()
	var got []string
	for _, s := range l.List("") {
		got = append(got, fmt.Sprintf("%s|%s|%s", s.Collection, s.Folder, s.Title))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnImportKeepsItsNameAndFoldersInNaturalOrder(t *testing.T) {
	disk := &storetest.Disk{}
	l := open(disk)
	book := titled("preface") + heading("Red/Black") + titled("r") + heading("A later chapter") + titled("s")
	report := must(l.ImportAll(t.Context(), []Source{
		named("古谱.zip", zipOf(map[string]string{
			"top/第十卷/a.pgn": titled("ten"), `top\第二卷\a.pgn`: titled("two"), "top/book.pgn": book, "../loose.pgn": titled("loose"),
			"top/第十卷/b.pgn": "[Title \"faulty\"]\n1. h2e2 a9a1",
		})),
		named("Cup 10.pgn", titled("x", "y")), named("Cup 9.pgn", titled("v", "w")), named("one.pgn", titled("one")), FromText(titled("p", "q")),
	}, nil))
	must(l.Add(report.Faulty, ""))
	keep(l, "a", "")
	wantPlaces(t, open(disk), "/mine||", "古谱|top/第十卷|faulty",
		"古谱||loose", "古谱|top/book|preface", "古谱|top/book/Red／Black|r", "古谱|top/book/A later chapter|s", "古谱|top/第二卷|two", "古谱|top/第十卷|ten",
		"Cup 10||x", "Cup 10||y", "Cup 9||v", "Cup 9||w", "/imported||one", "/imported||p", "/imported||q")
	if got, want := l.Collections(), []Shelf{{MyGames, 1}, {Imported, 3}, {"Cup 9", 2}, {"Cup 10", 2}, {"古谱", 7}}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestAFolderListsWhatIsDirectlyInIt(t *testing.T) {
	l := open(&storetest.Disk{})
	must(l.ImportAll(t.Context(), []Source{named("c.zip", zipOf(map[string]string{
		"top/1/a.pgn": titled("a"), "top/1/deep/b.pgn": titled("b"), "top/10/c.pgn": titled("c"), "top/d.pgn": titled("d"),
	}))}, nil))
	for folder, want := range map[string]string{"": "1 top/1 2, 10 top/10 1, d", "top/1": "deep top/1/deep 1, a", "top/10": "c"} {
		folders, loose := Contents(l.Search(Query{Collection: "c", Folder: folder}), folder)
		got := ""
		for _, f := range folders {
			got += fmt.Sprintf("%s %s %d, ", f.Name, f.Path, len(f.Games))
		}
		if got += loose[0].Title; got != want || len(loose) != 1 {
			t.Errorf("%q holds %s and %d games", folder, got, len(loose))
		}
	}
}

func TestGamesAreMovedAndMarkedAndKeepThatWhenTheyChange(t *testing.T) {
	disk := threeGames()
	l := open(disk)
	check(t, l.Attach("a", "review", 1))
	check(t, l.Move([]string{"a", "b", "gone"}, NamedCollection(" /mine\n")))
	check(t, l.SetFavourite([]string{"a", "c"}, true))
	check(t, l.SetFavourite([]string{"c"}, false))
	check(t, l.RenameCollection("／mine", "Best"))
	e := must(l.Get("a"))
	must(l.Keep(Entry{ID: "a", Record: e.Record}))
	check(t, l.Replace(Entry{ID: "a", Record: e.Record}))

	other := open(threeGames())
	must(importText(other, exportOf(l)))
	if a := must(other.Get("a")); !a.Favourite {
		t.Error("an export did not bring its mark")
	}
	l = open(disk)
	wantPlaces(t, l, "/mine||", "Best||", "Best||")
	if got := IDs(l.Search(Query{Filter: Filter{Favourites: true}})); !slices.Equal(got, []string{"a"}) || len(must(l.Get("a")).Attachments) != 1 {
		t.Errorf("the favourites are %q", got)
	}
}

func TestAnImportIsUndoneWithoutTouchingWhatWasThereEvenOnAFullDisk(t *testing.T) {
	for _, full := range []bool{false, true} {
		disk := &storetest.Disk{}
		l := open(disk)
		must(importText(l, manyGames(2, 1)))
		before := idsOf(l, "")
		report := must(importText(l, manyGames(700, 1)))
		disk.SetFull(full)
		check(t, l.DeleteAll(report.AddedIDs))
		wantIDs(t, l, "", before)
		wantIDs(t, open(disk), "", before)
	}
}

func TestAKillWhileManyGamesChangeCostsNoOtherGame(t *testing.T) {
	disk := &storetest.Disk{}
	ids := must(importText(open(disk), manyGames(700, 1))).AddedIDs
	var kills []*storetest.Disk
	l := open(&storetest.FaultyDisk{Disk: disk, Fail: func(op, _ string) bool {
		if op == "write" || op == "remove" {
			kills = append(kills, disk.Snapshot())
		}
		return false
	}})
	check(t, l.Move(ids, "moved"))
	doomed := []string{ids[0], ids[1], ids[699]}
	disk.SetFull(true)
	if err := l.Move(ids, "no room"); !store.IsFull(err) || l.Collections()[0] != (Shelf{"moved", 700}) {
		t.Errorf("got %v and %v", err, l.Collections())
	}
	check(t, l.DeleteAll(doomed))
	for _, killed := range append(kills, disk) {
		after := open(killed)
		for _, id := range ids {
			if _, there := after.Find(id); !there && !slices.Contains(doomed, id) {
				t.Fatalf("a kill has lost %s", id)
			}
		}
	}
	if open(disk).Len() != 697 || len(kills) < 4 {
		t.Errorf("%d games are left after %d steps", open(disk).Len(), len(kills))
	}
}

func TestSomeGamesAreExported(t *testing.T) {
	l := open(&storetest.Disk{})
	must(importText(l, string(must(os.ReadFile("testdata/version2.games")))))
	ids := []string{"final", "stones", "gone"}
	var file, pgn bytes.Buffer
	if got := must(l.ExportSome(&file, ids)); got != (ExportReport{Written: 2, LeftOut: 1}) {
		t.Errorf("got %+v", got)
	}
	other := open(&storetest.Disk{})
	must(importText(other, file.String()))
	wantPlaces(t, other, "/mine||", "名局|卷一/上|")
	got := must(l.ExportPGN(&pgn, ids, record.WXF))
	if got != (ExportReport{Written: 1, LeftOut: 2}) || !strings.Contains(pgn.String(), `[Title "决赛"]`) || !strings.Contains(pgn.String(), "1. C2.5 {中炮}") {
		t.Errorf("got %+v with %s", got, &pgn)
	}
}

func TestVersion2OpensWhole(t *testing.T) {
	fixture := must(os.ReadFile("testdata/version2.games"))
	disk := &storetest.Disk{}
	check(t, disk.Write(segmentName(1), fixture))
	l := open(disk)
	check(t, l.Load())
	if e := must(l.Get("final")); e.Collection != "名局" || e.Folder != "卷一/上" || !e.Favourite || len(e.Attachments) != 1 || l.Len() != 3 {
		t.Errorf("got %+v", e)
	}
	if exportOf(l) != string(fixture) {
		t.Errorf("it is exported as %s", exportOf(l))
	}
}

// The fixture was written by the first release, which played one game and imported three.
func TestTheFirstReleasesGamesGetACollectionAndAnOpening(t *testing.T) {
	fixture := must(os.ReadFile("testdata/version1-imports.games"))
	disk := &storetest.Disk{}
	check(t, disk.Write(segmentName(1), fixture))
	disk.SetFull(true)
	l, imported := open(disk), open(&storetest.Disk{})
	check(t, l.Load())
	must(importText(imported, string(fixture)))
	disk.SetFull(false)
	for _, l := range []*Library{l, imported} {
		wantPlaces(t, l, "/imported||one", "/imported||two", "/imported||three", "/mine||")
		for _, s := range l.List("") {
			if s.ECCO == "" || must(l.Get(s.ID)).Summary() != s {
				t.Errorf("got %+v", s)
			}
		}
	}
	keep(l, "new", "")
	wantPlaces(t, open(disk), "/imported||one", "/imported||two", "/imported||three", "/mine||", "/mine||")
}

func TestWhatIsAddedToACollectionLaterComesLast(t *testing.T) {
	now := time.Unix(1e9, 0)
	l := New(store.New(&storetest.Disk{}), func() time.Time { now = now.Add(time.Hour); return now })
	for _, files := range []map[string]string{{"1/a.pgn": titled("a"), "2/b.pgn": titled("b")}, {"2/c.pgn": titled("c")}} {
		must(l.ImportAll(t.Context(), []Source{named("c.zip", zipOf(files))}, nil))
	}
	folders, _ := Contents(l.Search(Query{Collection: "c"}), "")
	if len(folders) != 2 || folders[0].Name != "1" || folders[1].Games[1].Title != "c" {
		t.Errorf("got %+v", folders)
	}
}
