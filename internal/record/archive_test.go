package record

import (
	"archive/zip"
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// makeArchive packs names and contents, given in turn, without compressing them.
func makeArchive(files ...string) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for file := range slices.Chunk(files, 2) {
		w, _ := archive.CreateHeader(&zip.FileHeader{Name: file[0]})
		_, _ = w.Write([]byte(file[1]))
	}
	_ = archive.Close()
	return data.String()
}

func TestAnArchiveIsReadFileByFile(t *testing.T) {
	data := makeArchive(
		"old/", "", "old/b.pgn", "1. h2e2 1-0\n1. c3c4 a9a1", "old/a.xqf", string(makeXQF(18, startSlots, xqfTree...)),
		"old/\xd6\xd0\xc5\xda.txt", "炮八平五", "old/c.txt", "Dear Sir", "old/d.pgn", "1. g0e2",
		"__MACOSX/old/._a.xqf", "h2e2", "old/Thumbs.db", "h2e2")
	var got []string
	var progress float64
	for r := range Read([]byte(strings.Replace(data, "g0e2", "c0e2", 1))) {
		line := fmt.Sprint(r.File, " ", r.Alone)
		if r.Record != nil {
			line += " " + mainLine(r.Record)
		}
		for _, fault := range r.Faults {
			line += fmt.Sprintf(" !%s:%d", fault.Reason, fault.Game)
		}
		if got = append(got, line); r.Progress <= progress {
			t.Errorf("at %s the progress goes from %v to %v", line, progress, r.Progress)
		}
		progress = r.Progress
	}
	want := []string{
		"old/a.xqf true h2e2 h9g7", "old/b.pgn false h2e2", "old/b.pgn false c3c4 !illegal_move:2",
		"old/c.txt false !no_record:0", "old/d.pgn false !bad_archive:0", "old/中炮.txt true b2e2",
	}
	if !slices.Equal(got, want) || progress != 1 {
		t.Errorf("got %q, up to %v", got, progress)
	}
	for range Read([]byte(data)) {
		break // which panics if the reading goes on
	}
}

func TestFilesThatHoldNoRecordAreRefusedWhole(t *testing.T) {
	var huge bytes.Buffer
	archive := zip.NewWriter(&huge)
	for _, name := range []string{"a", "b"} {
		_, _ = archive.CreateRaw(&zip.FileHeader{Name: name, UncompressedSize64: MaxFileSize/2 + 1})
	}
	_ = archive.Close()
	wantSummaries(t, [][2]string{
		{huge.String(), "!too_large:0:0:"},
		{makeArchive("a.pgn", "h2e2")[:40], "!bad_archive:0:0:"},
		{makeArchive("empty/", ""), "!no_record:0:0:"},
		{makeArchive("[Content_Types].xml", "", "word/document.xml", "h2e2"), "!no_record:0:0:"},
		{makeArchive("a.zip", makeArchive("a.pgn", "\n1. h2e2\n")), "!no_record:0:0:"},
		{LibraryMark + " 1 1\n0\t{}\t{\"lines\":[{\"moves\":\"h2e2 h9g7\"}]}", "!whole_library:0:0:"},
		{"1. h2e2\x1a" + strings.Repeat("\x00", 500), "h2e2"},
	})
	random := rand.NewChaCha8([32]byte{})
	for range 5 {
		photo := make([]byte, 4000)
		_, _ = random.Read(photo)
		wantSummaries(t, [][2]string{{string(photo), "!no_record:0:0:"}})
	}
}

func FuzzArchive(f *testing.F) {
	f.Add(makeArchive("a/\xd6\xd0.pgn", "1. h2e2", "b", "h8 i9"))
	f.Fuzz(func(t *testing.T, data string) { checkReadings(t, []byte(data)) })
}
