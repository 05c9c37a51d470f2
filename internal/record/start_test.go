package record

import (
	"strings"
	"testing"
)

func TestTheFirstMoveShowsWhoseTurnItIs(t *testing.T) {
	const board, chariots = "4k4/9/9/9/9/9/9/9/9/R2K5", "r3k4/9/9/9/9/9/9/9/9/3K4R"
	for text, want := range map[string]string{
		board + "\ne9f9 a0a9":                   "b e9f9 a0a9",
		board + " - - 0 1\ne9f9":                "b e9f9",
		board + " w\n1. e9f9 a0a9":              "b e9f9 a0a9",
		board + " b\n1. a0a8 e9f9":              "w a0a8 e9f9",
		board + " w\n1. 将5平6 车九进九":              "b e9f9 a0a9",
		`[FEN "` + board + `"] 1. K5.6 R9+9`:    "b e9f9 a0a9",
		"position fen " + board + " moves e9f9": "b e9f9",
		"h9g7 h2e2":                             "b h9g7 h2e2",
		"3k5/9/9/9/9/9/9/3R5/9/4K4":             "b ",
		"3k5/9/9/9/9/9/9/3R5/9/4K4 w\nd9d8":     "",
		"3k5/9/9/9/9/9/9/3R5/9/4K4 w":           "",
		"3k5/9/9/9/9/9/9/3R5/9/5K3 w\nd9e9":     "b d9e9",
		"[DhtmlXQ][DhtmlXQ_fen]" + board + " w[DhtmlXQ_movelist]4050[/DhtmlXQ]": "b e9f9",
		// Either side could play these, so the way they are written decides, unless the FEN does.
		chariots + "\n车1进1":      "b a9a8",
		chariots + "\n车一进一":      "w i0i1",
		chariots + "\n1... R1+1": "b a9a8",
		chariots + "\n1. R1+1":   "w i0i1",
		chariots + " w\n车1进1":    "w i0i1",
		// One legal move by chance does not outweigh the FEN.
		board + " w\ne9f9 e9e8": "",
	} {
		got := ""
		for reading := range Read([]byte(text)) {
			if r := reading.Record; r != nil {
				line, _ := r.Line()
				got = strings.Fields(line)[1] + " " + mainLine(r)
			}
		}
		if got != want {
			t.Errorf("%q is %q, want %q", text, got, want)
		}
	}
}

func TestTheWholeGameTellsVietnameseFromWXF(t *testing.T) {
	wantSummaries(t, [][2]string{
		{"1. P2.4 M8.7", "h2h6 h9g7"},
		{"1. P2.4 P2.4", "h2h6 b7b3"},
		{"1. C7.1 M8.7", "c3c4 h9g7"},
		{"1. C2.1 H8+7", "h2i2 h9g7"},
		{"1. C2.1", "h2i2"},
		{"1. P2-5 (1. B7.1 C7.1) P8-5", "h2e2 (c3c4 g6g5) h7e7"},
		{"[Format \"WXF\"]\n1. P2.4", "!illegal_move:1:1:P2.4"},
	})
}

func TestAFENInChineseCharactersIsReadOnlyIfItsColoursAreCertain(t *testing.T) {
	for fen, want := range map[string]string{
		"局面：3将5/9/9/3车5/4車1炮2/9/9/9/9/4帅4 红 - - 0 1": "3k5/9/9/3r5/4R1C2/9/9/9/9/4K4 w - - 0 1",
		"3將5/9/9/9/4卒4/9/9/9/9/俥3帥4 黑":               "3k5/9/9/9/4p4/9/9/9/9/R3K4 b - - 0 1",
	} {
		if r := readOne(t, fen); r.Variant.FEN != want || len(r.Tags) > 0 || r.Root.Comment != "" {
			t.Errorf("%s is %+v", fen, r)
		}
	}
	wantSummaries(t, [][2]string{{"3将5/9/9/9/9/9/9/9/9/车3帅4\n1. 车九进一", "!bad_position:1:0:3k5/9/9/9/9/9/9/9/9/车3K4"}})
}
