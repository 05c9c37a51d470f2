package library

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"strings"
	"testing"

	"chuhe/internal/record"
	"chuhe/internal/store"
	"chuhe/internal/store/storetest"
)

// manyGames writes a PGN file of different games, each with 4×repeats plies.
func manyGames(count, repeats int) string {
	var pgn strings.Builder
	for i := range count {
		fmt.Fprintf(&pgn, "[Event \"全国象棋个人赛 %d\"]\n[Red \"许银川\"]\n[Black \"吕钦\"]\n[Date \"2004.07.21\"]\n%s1-0\n\n",
			i, strings.Repeat("马二进三 马８进７ 马三退二 马７退８\n", repeats))
	}
	return pgn.String()
}

func importText(l *Library, text string) (Report, error) {
	return l.Import(context.Background(), strings.NewReader(text), "Old game.xqf", nil)
}

func TestImportKeepsGoodGamesAndOffersTheStartOfBadOnes(t *testing.T) {
	l := open(&storetest.Disk{})
	text := manyGames(2, 1) + "[Red \"x\"]\n1. h2e2 a9a1\n" + manyGames(3, 1)
	report := must(importText(l, text))
	if report.Added != 3 || report.Known != 2 || len(report.Faulty) != 1 || report.Faulty[0].Faults[0].Game != 3 {
		t.Fatalf("got %+v", report)
	}
	if list := l.List(""); list[0].Event != "全国象棋个人赛 0" || list[2].Event != "全国象棋个人赛 2" {
		t.Errorf("the order is %+v", list)
	}
	if added := must(l.Add(report.Faulty, "")); added.Added != 1 || l.List("")[0].Plies != 1 {
		t.Errorf("got %+v", added)
	}
	if lone := must(l.Get(must(importText(l, "炮八平五")).LastID)); lone.Name != "Old game" {
		t.Errorf("a lone game is named %q", lone.Name)
	}
	if _, err := importText(l, "no moves here"); !hasReason(err, record.NoRecord) {
		t.Errorf("got %v", err)
	}
}

func TestAnArchiveIsImportedAndItsLoneGamesAreNamedAfterTheirFiles(t *testing.T) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, text := range map[string]string{
		"club/Final.ubb": "[DhtmlXQ][DhtmlXQ_movelist]7747[/DhtmlXQ_movelist][/DhtmlXQ]\n",
		"club/Half.txt":  "c3c4 a9a1", "club/many.pgn": manyGames(2, 1), "club/read me.txt": "Enjoy",
	} {
		must(must(archive.Create(name)).Write([]byte(text)))
	}
	check(t, archive.Close())
	l := open(&storetest.Disk{})
	report := must(importText(l, data.String()))
	if report.Added != 3 || len(report.Faulty) != 2 || !hasReason(report.Faulty[1].Faults[0], record.NoRecord) {
		t.Fatalf("got %+v", report)
	}
	must(l.Add(report.Faulty[:1], "club.zip"))
	if list := l.List(""); list[0].Name != "Half" || list[1].Name != "Final" || list[2].Name != "" {
		t.Errorf("got %+v", list)
	}
}

func TestHeadingsArePassedOverAndAnUnreadFormatIsNamed(t *testing.T) {
	const heading = "[Title \"Part 1\"]\n[FEN \"9/9/9/9/9/9/9/9/9/9 w\"]\n*\n"
	l := open(&storetest.Disk{})
	if report := must(importText(l, heading+manyGames(1, 1))); report.Headings != 1 || report.Added != 1 || len(report.Faulty) != 0 {
		t.Errorf("got %+v", report)
	}
	if _, err := importText(l, heading); !hasReason(err, record.HeadingOnly) {
		t.Errorf("a lone heading gave %v", err)
	}
	if report := must(importText(l, "\xffRenLib\xff")); len(report.Faulty) != 1 || report.Faulty[0].Faults[0].Text != "RenLib" {
		t.Errorf("got %+v", report)
	}
}

func TestTheListOfFaultyGamesIsBounded(t *testing.T) {
	l := open(&storetest.Disk{})
	report := must(importText(l, strings.Repeat("[Red \"x\"]\n1. h2e2 a9a1\n", maxFaulty+5)+manyGames(1, 1)))
	if len(report.Faulty) != maxFaulty || report.UnlistedGames != 5 || report.Added != 1 {
		t.Errorf("%d games are listed, %d unlisted and %d added", len(report.Faulty), report.UnlistedGames, report.Added)
	}

	b, large := l.newBatch(nil), report.Faulty[0]
	large.Record.Root.Comment = strings.Repeat("x", maxFaultyBytes/4)
	for range 6 {
		b.addFaulty(large)
	}
	b.addFaulty(record.Reading{Faults: []*record.Error{{Reason: record.NoRecord}}})
	if len(b.Faulty) != 4 || b.UnlistedGames != 2 || b.UnlistedFiles != 1 {
		t.Errorf("%d large games are listed, with %d games and %d files unlisted", len(b.Faulty), b.UnlistedGames, b.UnlistedFiles)
	}
}

func TestAStreamImportsAsAFileDoes(t *testing.T) {
	stream := io.NopCloser(strings.NewReader(manyGames(3, 1)))
	if report := must(open(&storetest.Disk{}).Import(t.Context(), stream, "", nil)); report.Added != 3 {
		t.Errorf("got %+v", report)
	}
}

func TestPlaceholdersAreNotListed(t *testing.T) {
	l := open(&storetest.Disk{})
	must(importText(l, `[Title "无标题"] [Event "?"] [Red "-"] [Date "1982.??.??"] h2e2`))
	if s := l.List("")[0]; s.Name != "Old game" || s.Title+s.Event+s.First != "" || s.Date != "1982" {
		t.Errorf("got %+v", s)
	}
}

func hasReason(err error, reason record.Reason) bool {
	fault, ok := errors.AsType[*record.Error](err)
	return ok && fault.Reason == reason
}

func TestKillDuringImportLosesNothingThatWasReported(t *testing.T) {
	disk := &storetest.Disk{}
	l := open(disk)
	keep(l, "mine", "")
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	shown := 0
	text := manyGames(1500, 2)
	report, err := l.Import(ctx, strings.NewReader(text), "", func(r Report) {
		if r.Added > shown {
			shown = r.Added
			if after := open(disk.Snapshot()); after.Load() != nil || after.Len() != shown+1 {
				t.Errorf("%d games were shown as added, and %d are there: %v", shown, after.Len()-1, after.Load())
			}
		}
		if r.Progress > 0.8 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || shown == 0 || report.Added >= 1500 || open(disk).Len() != report.Added+1 {
		t.Fatalf("got %+v, %v", report, err)
	}
	if again := must(importText(l, text)); again.Known != report.Added || l.Len() != 1501 {
		t.Errorf("importing the rest gave %+v", again)
	}
}

func exportOf(l *Library) string {
	var file bytes.Buffer
	must(l.Export(&file))
	return file.String()
}

func TestExportMovesEverythingToAnotherLibraryOnce(t *testing.T) {
	old, fresh := open(&storetest.Disk{}), open(&storetest.Disk{})
	must(importText(old, string(must(os.ReadFile("testdata/version1.games")))))
	must(importText(old, manyGames(3, 1)))
	file := exportOf(old)
	first := must(importText(fresh, byteOrderMark+strings.ReplaceAll(file, "\n", "\r\n")))
	second := must(importText(fresh, strings.ReplaceAll(file, "\n", " \r")))
	if first.Added != 5 || second.Added != 0 || second.Known != 5 || !reflect.DeepEqual(old.List(""), fresh.List("")) || exportOf(fresh) != file {
		t.Errorf("got %+v, then %+v", first, second)
	}
}

func TestImportedExportOverwritesNothing(t *testing.T) {
	old, fresh := open(&storetest.Disk{}), open(&storetest.Disk{})
	keep(old, "a", "", "h2e2")
	keep(old, "b", "named", "h2e2")
	check(t, old.Attach("b", "review", 1))
	keep(fresh, "a", "", "c3c4")
	keep(fresh, "b", "", "h2e2")
	must(importText(fresh, exportOf(old)))
	must(importText(fresh, exportOf(old)))
	if b := must(fresh.Get("b")); fresh.Len() != 3 || must(fresh.Get("a")).Record.MainLine()[0] != "c3c4" || b.Name != "named" || len(b.Attachments) != 1 {
		t.Errorf("got %+v", fresh.List(""))
	}
}

func TestBadExportsSayWhatIsWrong(t *testing.T) {
	file := string(must(os.ReadFile("testdata/version1.games")))
	report, err := importText(open(&storetest.Disk{}), strings.Replace(file, "h9g7", "b9c7", 1))
	if err != nil || report.Added != 1 || len(report.Faulty) != 1 || !hasReason(report.Faulty[0].Faults[0], record.Damaged) {
		t.Errorf("a changed game gave %+v, %v", report, err)
	}
	report, err = importText(open(&storetest.Disk{}), strings.Replace(file, " 1 2\n", " 1 3\n", 1))
	if report.Added != 2 || !hasReason(err, record.CutShort) {
		t.Errorf("a missing game gave %+v, %v", report, err)
	}
	report, err = importText(open(&storetest.Disk{}), strings.Replace(file, " 1 2\n", " 3 2\n", 1))
	if _, newer := errors.AsType[*store.NewerError](err); !newer || report.Added != 0 {
		t.Errorf("a newer file gave %+v, %v", report, err)
	}
}

func FuzzExport(f *testing.F) {
	line := strings.Split(string(must(os.ReadFile("testdata/version1.games"))), "\n")[1]
	f.Add("1 1", line[len("checksum\t"):])
	f.Fuzz(func(t *testing.T, heading, body string) {
		disk := &storetest.Disk{}
		report, _ := importText(open(disk), fmt.Sprintf("%s %s\n%s\t%s\n", magic, heading, checksum([]byte(body)), body))
		l := open(disk)
		for _, s := range l.List("") {
			must(l.Get(s.ID))
		}
		if l.Load() != nil || l.Len() != report.Added {
			t.Fatalf("%d games of %d, %v", l.Len(), report.Added, l.Load())
		}
	})
}

func BenchmarkImport10000Games(b *testing.B) {
	text := manyGames(10_000, 20)
	for b.Loop() {
		if report := must(importText(open(store.Folder(b.TempDir())), text)); report.Added != 10_000 {
			b.Fatalf("got %+v", report)
		}
	}
}

func BenchmarkOpen5000Games(b *testing.B) {
	disk := store.Folder(b.TempDir())
	must(importText(open(disk), manyGames(5000, 20)))
	for b.Loop() {
		if got := len(open(disk).List("")); got != 5000 {
			b.Fatalf("got %d games", got)
		}
	}
}
