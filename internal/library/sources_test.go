package library

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/iotest"

	"chuhe/internal/record"
	"chuhe/internal/store"
	"chuhe/internal/store/storetest"
)

// counted is a file that counts how often it is closed.
type counted struct {
	io.Reader
	closed *int
}

func (c counted) Close() error {
	*c.closed++
	return nil
}

func TestSeveralFilesMakeOneReportAndDoNotAffectEachOther(t *testing.T) {
	l, closed := open(&storetest.Disk{}), 0
	file := func(name, text string) Source { return Opened(counted{strings.NewReader(text), &closed}, name, nil) }
	var progress []float64
	report, err := l.ImportAll(t.Context(), []Source{
		file("first.txt", "h2e2"),
		file("letter.txt", "Dear Sir"),
		FromPath(filepath.Join(t.TempDir(), "gone.pgn")),
		FromPath(t.TempDir()),
		Opened(counted{iotest.ErrReader(syscall.EIO), &closed}, "torn.pgn", nil),
		file("typo.pgn", "c3c4 a9a1"),
		file("backup.chuhe", phoneExport(1, 2, 4, func(*Entry) {})),
		file("last.txt", "b2e2"),
	}, func(r Report) { progress = append(progress, r.Progress) })
	if err != nil || report.Added != 4 || len(report.Failed) != 4 || len(report.Faulty) != 1 || closed != 6 {
		t.Fatalf("got %+v, %v, with %d files closed", report, err, closed)
	}
	if failed := report.Failed[0]; !hasReason(failed.Err, record.NoRecord) {
		t.Errorf("the letter gave %+v", failed)
	}
	for i, want := range []error{fs.ErrNotExist, syscall.EISDIR, syscall.EIO} {
		if failed := report.Failed[i+1]; !errors.Is(failed.Err, want) {
			t.Errorf("got %+v, want %v", failed, want)
		}
	}
	if report.Faulty[0].File != "typo.pgn" {
		t.Errorf("the fault is in %q", report.Faulty[0].File)
	}
	if !slices.IsSorted(progress) || progress[0] > 0.2 || progress[len(progress)-1] != 1 {
		t.Errorf("the progress was %v", progress)
	}
	if len(l.List("first")) != 1 || len(l.List("last")) != 1 {
		t.Errorf("the games are not named after their files: %+v", l.List(""))
	}
}

func TestACancelledImportStillClosesEveryFile(t *testing.T) {
	l, closed := open(&storetest.Disk{}), 0
	ctx, cancel := context.WithCancel(t.Context())
	var sources []Source
	for _, move := range []string{"h2e2", "b2e2", "c3c4"} {
		sources = append(sources, Opened(counted{strings.NewReader(move), &closed}, "", nil))
	}
	report, err := l.ImportAll(ctx, sources, func(Report) { cancel() })
	if !errors.Is(err, context.Canceled) || report.Added != 1 || report.Failed != nil || closed != 3 {
		t.Errorf("got %+v, %v, with %d files closed", report, err, closed)
	}
}

func TestAFullDiskEndsTheImportOfAllFiles(t *testing.T) {
	disk := &storetest.Disk{}
	l := open(disk)
	disk.SetFull(true)
	report, err := l.ImportAll(t.Context(), []Source{FromText(manyGames(600, 20)), FromText("h2e2")}, nil)
	if !store.IsFull(err) || report.Added != 0 || report.Failed != nil {
		t.Errorf("got %+v, %v", report, err)
	}
}
