package record

import (
	"encoding/binary"
	"encoding/hex"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"

	"chuhe/rules"
)

// xqfSample is a move record: its points as XQF counts them, whether a
// continuation (>) and an alternative (+) follow, and its comment.
type xqfSample struct {
	from, to       byte
	flags, comment string
}

var startSlots = []byte{0, 10, 20, 30, 40, 50, 60, 70, 80, 12, 72, 3, 23, 43, 63, 83, 9, 19, 29, 39, 49, 59, 69, 79, 89, 17, 77, 6, 26, 46, 66, 86}

// makeXQF writes a file as the format's description has it, with keys worked
// out by hand from the seeds 1, 2, 3 and 4.
func makeXQF(version byte, slots []byte, records ...xqfSample) []byte {
	data := make([]byte, xqfHeaderSize)
	copy(data, []byte{'X', 'Q', version, 0x7E, 0, 0, 0, 0, 0x81, 0x40, 0x21, 0x10, 1, 2, 3, 4})
	data[xqfResult] = 2
	copy(data[0x130:], "\x04\xd0\xed\xd2\xf8junk")
	pieceKey, fromKey, toKey, lengthKey := byte(106), byte(190), byte(70), uint32(258+767)
	if version <= xqfLastPlain {
		pieceKey, fromKey, toKey, lengthKey = 0, 0, 0, 0
	}
	for i := range slots {
		slot := i
		if version >= 12 {
			slot = (i + int(pieceKey) + 1) % 32
		}
		data[xqfPieces+i] = slots[slot] + pieceKey
	}
	for _, r := range records {
		data = append(data, r.from+24+fromKey, r.to+32+toKey, xqfFlags(version, r), 0)
		if version <= xqfLastPlain || r.comment != "" {
			data = append(binary.LittleEndian.AppendUint32(data, uint32(len(r.comment))+lengthKey), r.comment...)
		}
	}
	for i := xqfHeaderSize; i < len(data) && version > xqfLastPlain; i++ {
		data[i] += "[(C) Copyright Mr. Dong Shiwei.]"[i%32] & []byte{0x81, 0x42, 0x23, 0x14}[i%4]
	}
	return data
}

func xqfFlags(version byte, r xqfSample) (flags byte) {
	bits := map[rune]byte{'>': 0x80, '+': 0x40}
	if version <= xqfLastPlain {
		bits = map[rune]byte{'>': 0xF0, '+': 0x0F}
	} else if r.comment != "" {
		flags = 0x20
	}
	for _, sign := range r.flags {
		flags |= bits[sign]
	}
	return flags
}

var xqfTree = []xqfSample{
	{0, 0, ">", "start"}, {72, 42, ">+", ""}, {79, 67, "+", "\xba\xc3\r\n!"}, {77, 47, ">", ""}, {70, 62, "", ""}, {23, 24, "", ""},
}

func TestXQFOfEachVersion(t *testing.T) {
	for _, version := range []byte{10, 11, 12, 18} {
		r := readOne(t, string(makeXQF(version, startSlots, xqfTree...))+"left over")
		wantOutline(t, r, "{start} h2e2 (c3c4) h9g7 {好\n!} (h7e7 h0g2)")
		if r.Variant.FEN != "" || r.Result != "0-1" || r.Tags.Get(TagFirst) != "许银" {
			t.Errorf("version %d reads as %+v", version, r)
		}
	}
}

func TestXQFOddities(t *testing.T) {
	firstMoves, _ := hex.DecodeString("1820F0FF00000000604A0F00000000002F380F0000000000544A000000000000")
	whole, opening := string(makeXQF(18, startSlots, xqfTree[0], xqfSample{72, 42, ">", ""}, xqfSample{79, 67, "", "cut"})), xqfSample{flags: ">"}
	misplaced := slices.Clone(startSlots)
	misplaced[2] = 21
	wantSummaries(t, [][2]string{
		{string(makeXQF(10, startSlots)) + string(firstMoves), "h2e2 (c3c4) (g0e2) 0-1"},
		{string(makeXQF(18, startSlots, opening, xqfSample{79, 67, "", ""})), "h9g7 0-1"},
		{string(makeXQF(18, startSlots, opening, xqfSample{72, 42, ">", ""})), "h2e2 0-1"},
		{string(makeXQF(18, startSlots, opening, xqfSample{72, 42, ">", ""}, xqfSample{9, 0, "", ""})), "h2e2 !illegal_move:1:1:a9a0"},
		{string(makeXQF(18, misplaced, opening)), "!bad_position:1:0:"},
		{whole[:len(whole)-1], "{start} h2e2 !cut_short:1:1:"},
		{whole[:500], "!cut_short:1:0:"},
	})
}

func TestXQFDiagramsAndPagesOfText(t *testing.T) {
	// diagram places pieces, given as a slot and its point in turn.
	diagram := func(pieces ...byte) string {
		slots := slices.Repeat([]byte{0xFF}, numSlots)
		for piece := range slices.Chunk(pieces, 2) {
			slots[piece[0]] = piece[1]
		}
		return string(makeXQF(18, slots, xqfSample{comment: "text"}))
	}
	if r := readOne(t, diagram(4, 40, 20, 39, 0, 32)); r.Variant.FEN != "3k5/9/9/9/9/9/9/3R5/9/4K4 b - - 0 1" {
		t.Errorf("a diagram with Black in check is %q", r.Variant.FEN)
	}
	wantSummaries(t, [][2]string{
		{diagram(), "heading"},
		{diagram(0, 32), "!bad_position:1:0:"},
		{diagram(4, 40, 20, 39, 0, 32, 16, 45), "!both_in_check:1:0:"},
	})
}

func TestXQFTextsThatOverflowTheirFields(t *testing.T) {
	long := strings.Repeat("长", 39)
	for _, c := range []struct {
		offset int
		text   string
		room   int // how much of it the program wrote
		want   Tags
	}{
		{0x050, long, 78, Tags{{TagTitle, long}, {TagFirst, "许银"}}},
		{0x120, "某省某市某区体育中心", 15, Tags{{TagSite, "某省某市某区体"}, {TagFirst, "许银"}}},
		{0x110, "1997年11月9日上午", 17, Tags{{TagDate, "1997年11月9日上午"}, {TagFirst, "许银"}}},
		{0x1E0, "甲某某 乙某某 丙某某", 20, Tags{{TagFirst, "许银"}, {"Author", "甲某某 乙某某 丙某某"}}},
	} {
		data, text := makeXQF(18, startSlots, xqfTree...), inGBK(c.text)
		data[c.offset] = byte(len(text))
		copy(data[c.offset+1:], text[:c.room])
		if got := readOne(t, string(data)).Tags; !slices.Equal(got, c.want) {
			t.Errorf("%s reads as %q", c.text, got)
		}
	}
	wantSummaries(t, [][2]string{{string(makeXQF(18, startSlots, xqfSample{comment: "\xba\xc3\xba"})), "{好} 0-1"}})
}

func inGBK(text string) string {
	encoded, _ := simplifiedchinese.GBK.NewEncoder().String(text)
	return encoded
}

func TestSavedDhtmlXQPages(t *testing.T) {
	page := func(title string) string {
		return "<div>[DhtmlXQ]<br>\n[DhtmlXQ_title]" + title + "[/DhtmlXQ_title]<br>[DhtmlXQ_binit][/DhtmlXQ_binit]\n" +
			"[DhtmlXQ_movelist][/DhtmlXQ_movelist][DhtmlXQ_comment1]" + title + "<br>![/DhtmlXQ_comment1][/DhtmlXQ]</div>"
	}
	script := func(value string) string { return "<script>var DhtmlXQ_movelist = " + value + ";</script>\n" }
	whole := script("'[DhtmlXQ_movelist]77477062[/DhtmlXQ_movelist]'")
	wantSummaries(t, [][2]string{
		{whole + page("a"), "h2e2 {a !} h9g7"},
		{page("a") + whole, "h2e2 {a !} h9g7"},
		{page("a") + script(`"77477062"`), "h2e2 {a !} h9g7"},
		{page("a") + script("''+'[DhtmlXQ_move'+'list]7747' + '7062[/DhtmlXQ_move'+'list]'"), "h2e2 {a !} h9g7"},
		{page("a") + script("'[0_1_0]77477062[/0_1_0][0_2_1]72427967[/0_2_1][1_3_2]1927[/1_3_2]'"), "h2e2 {a !} h9g7 (h7e7 h0g2 (b0c2))"},
		{whole + page("a") + script("'2625'") + page("b"), "h2e2 {a !} h9g7 | c3c4 {b !}"},
		{page("a") + whole + page("b") + script("'2625'"), "h2e2 {a !} h9g7 | c3c4 {b !}"},
		{whole + "[DhtmlXQ][DhtmlXQ_comment1]b[DhtmlXQ_movelist]2625[/DhtmlXQ]", "h2e2 h9g7 | c3c4 {b}"},
		{"[DhtmlXQ_movelist]7747[/DhtmlXQ_movelist][DhtmlXQ_movelist]2625[/DhtmlXQ_movelist]", "h2e2 | c3c4"},
		{script("'7747'"), "h2e2"},
		{"[DhtmlXQ][DhtmlXQ_movelist]7747", "h2e2 !cut_short:1:0:"},
	})
}

func TestDhtmlXQ(t *testing.T) {
	field := func(name, value string) string { return "[DhtmlXQ_" + name + "]" + value + "[/DhtmlXQ_x]\n" }
	wrap := func(fields ...string) string {
		return "看这盘\n[DhtmlXQ]\n" + strings.Join(fields, "") + "[/DhtmlXQ]"
	}
	moves := field("movelist", "7747 70\n627967")
	wantSummaries(t, [][2]string{
		{
			wrap(field("move_2_3_1", "1927"), field("move_0_2_2", "72427967"), moves, field("comment0", "a||b"),
				field("comment2_3", "c"), field("comment1", "d"), field("binit", ""), field("result", "和棋")),
			"{a b} h2e2 {d} h9g7 (h7e7 h0g2 {c} (b0c2)) h0g2 1/2-1/2",
		},
		{wrap(field("binit", strings.Repeat("99", 4)+"49"+strings.Repeat("99", 11)+"00999999"+"30"+strings.Repeat("99", 11)), field("movelist", "0009")), "a9a0"},
		{wrap(field("fen", rules.Start().FEN()), field("binit", "12"), moves, moves), "h2e2 h9g7 h0g2"},
		{wrap(moves) + strings.ToLower(wrap(field("movelist", "2625"))), "h2e2 h9g7 h0g2 | c3c4"},
		{wrap(field("movelist", "77470009")), "h2e2 !illegal_move:1:1:0009"},
		{wrap(field("movelist", "774770")), "h2e2 !unreadable_move:1:1:70"},
		{wrap(moves, field("move_1_2_1", "7242")), "h2e2 h9g7 h0g2 !stray_variation:1:0:move_1_2_1"},
		{wrap(field("binit", "1234"), moves), "!bad_position:1:0:1234"},
	})
}
