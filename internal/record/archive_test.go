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
	wantSummaries(t, [][2]string{
		{claiming(MaxCollectionSize/MaxFileSize+1, MaxFileSize), "!collection_too_large:0:0:"},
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

// claiming makes an archive of empty files that each claim a size.
func claiming(count int, size uint64) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for i := range count {
		_, _ = archive.CreateRaw(&zip.FileHeader{Name: fmt.Sprint(i), UncompressedSize64: size})
	}
	_ = archive.Close()
	return data.String()
}

func TestALargeUnrelatedFileDoesNotSpoilAnArchive(t *testing.T) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	// Only the first block of each is there, so reading on would find them damaged.
	for i, content := range []string{"\x01\x02\x03\x04", "a log\n", "\x01\x02\x03\x04"} {
		block := strings.Repeat(content, blockSize/2)
		w, _ := archive.CreateRaw(&zip.FileHeader{Name: fmt.Sprint(i), CompressedSize64: uint64(len(block)), UncompressedSize64: 600 << 20})
		_, _ = w.Write([]byte(block))
	}
	w, _ := archive.Create("game.pgn")
	_, _ = w.Write([]byte("h2e2"))
	_ = archive.Close()
	wantSummaries(t, [][2]string{{data.String(), "!no_record:0:0: | !too_large:0:0: | !no_record:0:0: | h2e2"}})
}

func TestABookOfMoreThanMaxFileSizeIsRead(t *testing.T) {
	for reading := range Read([]byte(claiming(3, MaxFileSize/2))) {
		if reading.File == "" {
			t.Errorf("the archive was refused whole: %v", reading.Faults)
		}
	}
}

func TestUnpackingStopsAtTheLimit(t *testing.T) {
	data := makeArchive("a", "1. h2e2 h9g7")
	files, _ := listArchive(inMemory([]byte(data)).content)
	u := &unpacker{left: 20}
	var got []int
	for range 2 {
		u.read(files[0], func(r Reading) bool {
			got = append(got, len(r.Faults))
			return len(r.Faults) == 0 || r.Faults[0].Reason == CollectionTooLarge
		})
	}
	if !slices.Equal(got, []int{0, 1}) || u.left >= 0 {
		t.Errorf("got the faults %v, with %d bytes left", got, u.left)
	}
}

func TestTooManyFilesAreRefused(t *testing.T) {
	wantSummaries(t, [][2]string{{claiming(MaxArchiveFiles+1, 0), "!too_many_files:0:0:"}})
}

func TestAnArchivesNamesSortAsABookHasThem(t *testing.T) {
	want := strings.Fields("1.xqf 02.xqf ３.xqf 10.xqf 99999999999999999999.xqf a/9 A/11 b2/x b10/a 第一局 第二局 第十局 第十一局 第二十局 第一〇一局 第一百零五局")
	var files []string
	for _, name := range slices.Backward(want) {
		files = append(files, name, "h2e2")
	}
	var got []string
	for reading := range Read([]byte(makeArchive(files...))) {
		got = append(got, reading.File)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the order is %q", got)
	}
}

func FuzzArchive(f *testing.F) {
	f.Add(makeArchive("a/\xd6\xd0.pgn", "1. h2e2", "b", "h8 i9"))
	f.Fuzz(func(t *testing.T, data string) { checkReadings(t, []byte(data)) })
}
