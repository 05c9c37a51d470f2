package record

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"chuhe/internal/testkit"
)

func TestRealFilesReadAsExpected(t *testing.T) {
	folder := testkit.SharedPath(t, "xiangqi/records")
	files := map[string][]Reading{}
	realFaults := map[string]int{"xqf13-variations.xqf": 1} // a variation moves a general into check
	counts := map[string]int{}
	for _, row := range testkit.SharedRows(t, "xiangqi/expected.tsv", "\t") {
		name := row[0]
		if files[name] == nil {
			data, err := os.ReadFile(filepath.Join(folder, name))
			if err != nil {
				t.Fatal(err)
			}
			files[name] = slices.Collect(Read(data))
		}
		counts[name]++
		number, _ := strconv.Atoi(row[1])
		if number > len(files[name]) || len(files[name][number-1].Faults) != realFaults[name] {
			t.Errorf("%s, game %d: %v", name, number, files[name][min(number, len(files[name]))-1].Faults)
			continue
		}
		r := files[name][number-1].Record
		line, _ := r.Line()
		got := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		if !slices.Equal(strings.Fields(got[0])[:2], strings.Fields(row[2])[:2]) || !slices.Equal(got[1:], row[3:]) {
			t.Errorf("%s, game %d:\n got %q\nwant %q", name, number, got, row[2:])
		}
		wantRoundTrip(t, r)
	}
	for name, readings := range files {
		if len(readings) != counts[name] {
			t.Errorf("%s has %d games, want %d", name, len(readings), counts[name])
		}
	}
}

func TestEverySpellingOfTheReferenceTablesIsRead(t *testing.T) {
	for _, row := range testkit.SharedRows(t, "xiangqi/notation-read.tsv", "\t") {
		wantSpelling(t, row[0], row[2], row[1])
	}
	for _, row := range testkit.SharedRows(t, "xiangqi/notation.tsv", "\t") {
		wantSpelling(t, row[0], row[2], row[1])
		wantSpelling(t, row[0], row[3], row[1])
	}
}
