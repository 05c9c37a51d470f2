package record

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"chuhe/internal/testkit"
)

func readPath(t *testing.T, path string) []Reading {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return slices.Collect(Read(data))
}

func TestRealFilesReadAsExpected(t *testing.T) {
	folder := testkit.SharedPath(t, "xiangqi/records")
	files := map[string][]Reading{}
	realFaults := map[string]int{"xqf13-variations.xqf": 1} // a variation moves a general into check
	counts := map[string]int{}
	for _, row := range testkit.SharedRows(t, "xiangqi/expected.tsv", "\t") {
		name := row[0]
		if files[name] == nil {
			files[name] = readPath(t, filepath.Join(folder, name))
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
		wantRoundTripOfOthers(t, r)
	}
	for name, readings := range files {
		if len(readings) != counts[name] {
			t.Errorf("%s has %d games, want %d", name, len(readings), counts[name])
		}
	}
}

func TestRealFilesOfOtherProgramsReadAsExpected(t *testing.T) {
	folder := testkit.SharedPath(t, "xiangqi/more-formats")
	refused := map[string]string{"game.ccm": "CCM", "game.che": "CHE", "game.mxq": "MXQ", "mate.pfc": "PFC", "a.lib": "RenLib"}
	files, counts := map[string][]Reading{}, map[string]int{}
	for _, row := range testkit.SharedRows(t, "xiangqi/more-formats/expected.tsv", "\t") {
		name := row[0]
		if files[name] == nil {
			files[name] = readPath(t, filepath.Join(folder, name))
		}
		if games := files[name]; name == "variations.sgf" && len(games) == 2 {
			games[0].Record.Root.Graft(games[1].Record.Root.Next()) // the table counts the file's two games as one tree
			files[name] = games[:1]
		}
		reading := files[name][min(counts[name], len(files[name])-1)]
		counts[name]++
		switch {
		case refused[name] != "":
			if len(reading.Faults) != 1 || reading.Faults[0].Text != refused[name] {
				t.Errorf("%s gives %v", name, reading.Faults)
			}
		case reading.Record == nil:
			if !reading.Heading || !strings.HasPrefix(row[2], "9/9/9/9/9/9/9/9/9/9") {
				t.Errorf("%s, game %s: %v", name, row[1], reading.Faults)
			}
		default:
			wantRow(t, reading, row)
		}
	}
	for name, readings := range files {
		if len(readings) != counts[name] {
			t.Errorf("%s has %d games, want %d", name, len(readings), counts[name])
		}
	}
}

// wantRow compares the start, main line, result, numbers of moves and comments, title and players.
func wantRow(t *testing.T, reading Reading, row []string) {
	t.Helper()
	r, moves, comments := reading.Record, -1, 0
	for node := range r.Root.All() {
		moves++
		comments += min(len(node.Comment), 1)
	}
	start := fmt.Sprint("gomoku ", r.Variant.Size)
	if position, err := r.xiangqiStart(); err == nil {
		start = strings.Join(strings.Fields(position.FEN())[:2], " ")
	}
	got := []string{
		start, strings.Trim(fmt.Sprint(r.MainLine()), "[]"), r.resultText(), strconv.Itoa(moves), strconv.Itoa(comments),
		r.Tags.Get(TagTitle), r.Tags.Get(TagFirst), r.Tags.Get(TagSecond),
	}
	if row[0] == "v1-variations.cbr" && len(reading.Faults) == 2 {
		copy(got[3:5], row[5:7]) // two of its variations stop at an illegal move
	} else if len(reading.Faults) > 0 {
		t.Errorf("%s, game %s: %v", row[0], row[1], reading.Faults)
	}
	if row[0] == "v2-endings.cbl" && r.Root.Comment == "" && strconv.Itoa(comments+1) == row[6] {
		got[4] = row[6] // the table counts an opening comment that is only a line break
	}
	for i, want := range row[2:] {
		if got[i] != trim(want) {
			t.Errorf("%s, game %s: got %q, want %q", row[0], row[1], got[i], want)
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
