package record

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
)

func u32(n int) string { return string(binary.LittleEndian.AppendUint32(nil, uint32(n))) }

func inUTF16(text string) string {
	data, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune(text)))
	return string(data)
}

// cbrStart is the usual position, row by row from the top.
var cbrStart = "\x21\x22\x23\x24\x25\x24\x23\x22\x21" + strings.Repeat("\x00", 10) + "\x26\x00\x00\x00\x00\x00\x26\x00" +
	strings.Repeat("\x27\x00", 5) + strings.Repeat("\x00", 17) + strings.Repeat("\x17\x00", 5) + "\x16\x00\x00\x00\x00\x00\x16" +
	strings.Repeat("\x00", 10) + "\x11\x12\x13\x14\x15\x14\x13\x12\x11"

// makeCBR writes moves that are given as for XQF.
func makeCBR(version byte, board string, records ...xqfSample) string {
	title, boardAt, size := 180, 2120, 2214
	point := func(p byte) byte { return 9*(9-p%10) + p/10 }
	if version == 1 {
		title, boardAt, size = 52, 1864, 1958
		point = func(p byte) byte { return 16*(p/10) + 9 - p%10 }
	}
	data := make([]byte, size)
	copy(data, cbrSignature+"\x00\x00\x00"+string(version))
	copy(data[title:], inUTF16("标题\x00junk"))
	copy(data[boardAt:], board)
	if version == 2 {
		copy(data[1300:], inUTF16("乙"))
		data[2076] = 3
	}
	for _, r := range records {
		flags := byte(1-strings.Count(r.flags, ">")) + 2*byte(strings.Count(r.flags, "+")) + 4*byte(min(len(r.comment), 1))
		data = append(data, flags, 0, point(r.from), point(r.to))
		if comment := inUTF16(r.comment); comment != "" {
			data = append(data, u32(len(comment))+comment...)
		}
	}
	return string(data)
}

var cbrTree = []xqfSample{{0, 0, ">", "开局"}, {72, 42, ">+", ""}, {79, 67, "+", "好"}, {77, 47, ">", ""}, {70, 62, "", ""}, {23, 24, "", ""}}

const cbrOutline = "{开局} h2e2 (c3c4) h9g7 {好} (h7e7 h0g2)"

func TestCBR(t *testing.T) {
	whole := makeCBR(2, cbrStart, cbrTree...)
	if got, want := readOne(t, whole).Tags, (Tags{{TagTitle, "标题"}, {TagSecond, "乙"}}); !slices.Equal(got, want) {
		t.Errorf("the tags are %q", got)
	}
	wantSummaries(t, [][2]string{
		{whole + "left over", cbrOutline + " 1/2-1/2"},
		{makeCBR(1, cbrStart, cbrTree...), cbrOutline},
		{makeCBR(1, cbrStart, xqfSample{flags: ">"}, xqfSample{79, 67, "", ""}), "h9g7"},
		{makeCBR(2, ""), "heading"},
		{makeCBR(1, cbrStart[:40]+"\x99"+cbrStart[41:], cbrTree[:2]...), "{开局} h2e2 !bad_position:1:0:e5"},
		{makeCBR(2, cbrStart, cbrTree[:3]...)[:len(whole)-13], "{开局} h2e2 !cut_short:1:1:"},
		{whole[:2000], "!cut_short:1:0:"},
		{makeCBR(3, cbrStart), "!unsupported_format:0:0:CBR 3"},
	})
}

func makeCBL3(games ...string) string {
	head := make([]byte, 66624)
	copy(head, "CCBridgeLibrary")
	copy(head[60:], u32(len(games)+2))
	index, blocks := "", ""
	for _, game := range append(games, "", "") {
		count := (len(game) + 4095) / 4096
		index += u32(7) + u32(0) + u32(count) + u32(len(game)) + strings.Repeat("\x00", 260)
		blocks += game + strings.Repeat("\x00", 4096*count-len(game))
	}
	return string(head) + index + blocks
}

// makeCBL2Game takes moves of a ply and two points each, and their comments.
func makeCBL2Game(moves, comments string) string {
	text := func(s string) string { return u32(len(inGBK(s))) + inGBK(s) }
	game := ""
	for _, p := range startSlots {
		game += string([]byte{16*(p/10+1) + 10 - p%10})
	}
	game += strings.Repeat(u32(1), 3) + text("标题") + strings.Repeat(text("x"), 4) + text("甲") + text("乙") + u32(2) +
		strings.Repeat(text("y"), 4) + text("开||局") + "\x01" + strings.Repeat(" ", 38) + u32(len(moves)/3)
	for m := range slices.Chunk([]byte(moves), 3) {
		game += string([]byte{m[0], 0, m[1], m[2], 9, 9})
	}
	game += inGBK(comments)
	return u32(len(game)+4) + game
}

func cbl2Content(games ...string) string {
	return strings.Repeat(u32(1)+"x", 5) + strings.Repeat(" ", 38) + u32(len(games)) + u32(0) + strings.Join(games, "")
}

func packCBL2(content string) string {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = w.Write([]byte(content))
	_ = w.Close()
	return "CCBridge" + u32(0x15) + u32(1) + u32(len(content)) + packed.String()
}

var cbl2Tree = makeCBL2Game("\x01\x77\x47\x02\x70\x62\x02\x72\x42\x03\x79\x67\x03\x19\x27\x02\x10\x22\x01\x26\x25", "\r\n好\r\n\r\n也可\r\n")

func TestCBL(t *testing.T) {
	long := makeCBR(1, cbrStart, xqfSample{0, 0, "", strings.Repeat("x", 2000)})
	book := makeCBL3(makeCBR(2, ""), long, "not a game", makeCBR(1, cbrStart, cbrTree...))
	const tree = "{开 局} h2e2 (c3c4) h9g7 {好} (h7e7 h0g2 {也可} (b0c2)) (b9c7) 0-1"
	content := cbl2Content(cbl2Tree, makeCBL2Game("\x01\x77\x47\x03\x79\x67", ""))
	packed := packCBL2(content)
	if got, want := readOne(t, packCBL2(cbl2Content(cbl2Tree))).Tags, (Tags{{TagTitle, "标题"}, {TagFirst, "甲"}, {TagSecond, "乙"}}); !slices.Equal(got, want) {
		t.Errorf("the tags are %q", got)
	}
	wantSummaries(t, [][2]string{
		{book, "heading | {" + strings.Repeat("x", 2000) + "} | " + cbrOutline},
		{book[:len(book)-3*4096], "heading | !cut_short:2:0:"},
		{book[:60] + u32(1<<31) + book[64:], "!cut_short:1:0:"},
		{packed, tree + " | {开 局} h2e2 !damaged:2:1:"},
		{packCBL2(content[:len(content)-1]), tree + " | !cut_short:2:0:"},
		{packed[:len(packed)-1] + "?", "!damaged:1:0:"},
		{packed[:16] + u32(10) + packed[20:], "!damaged:1:0:"},
		{packed[:16] + u32(MaxFileSize+1) + packed[20:], "!too_large:0:0:"},
	})
}

func TestAHeadingOfACBLNamesTheChapterOfTheGamesAfterIt(t *testing.T) {
	played := makeCBR(2, cbrStart, cbrTree...)
	var chapters []string
	for reading := range Read([]byte(makeCBL3(played, makeCBR(2, ""), played, played))) {
		chapters = append(chapters, reading.Chapter)
	}
	if got := strings.Join(chapters, "|"); got != "|标题|标题|标题" {
		t.Errorf("got %s", got)
	}
}

func makeCBF(head, moves string) string {
	return "<?xml version=\"1.0\" encoding=\"gb2312\"?>\n<!-- a -->\n<ChineseChessRecord Version=\"1.0\"><Head>" + head + "</Head>\n<MoveList>" +
		moves + "</MoveList></ChineseChessRecord>"
}

const cbfMoves = `<Move value="00-00"><![CDATA[开局]]></Move><Move value="77-47" branch="1"/><Move value="70-62" end="1" branch="1">好</Move>` +
	`<Move value="72-42"/><Move value="79-67" end="1"/><Move value="26-25"/>`

func TestCBF(t *testing.T) {
	whole := makeCBF("<Name>甲 &amp; 乙\x01</Name><Red/><Black>丙</Black><RecordResult>2</RecordResult>", cbfMoves)
	if got, want := readOne(t, inGBK(whole)).Tags, (Tags{{TagTitle, "甲 & 乙"}, {TagSecond, "丙"}}); !slices.Equal(got, want) {
		t.Errorf("the tags are %q", got)
	}
	wantSummaries(t, [][2]string{
		{whole + "\nSent from my phone", cbrOutline + " 0-1"},
		{whole + whole, cbrOutline + " 0-1 | " + cbrOutline + " 0-1"},
		{makeCBF("<FEN>"+startFEN+" w</FEN>", `<Move value="70-62"/>`), "h9g7"},
		{makeCBF("<FEN>3k5/9/9/9/9/9/9/3R5/9/4K4 w</FEN>", ""), ""},
		{makeCBF("", `<Move value="77-47"/><Move value="7x"/><Move value="70-62"/>`), "h2e2 !unreadable_move:1:1:7x"},
		{makeCBF("", `<Move value="77-47" end="1"/><Move value="70-62"/>`), "h2e2 !stray_variation:1:0:70-62"},
		{whole[:strings.Index(whole, "70-62")], "{开局} h2e2 !cut_short:1:1:"},
		{makeCBF("", `<Move value="77-47"/><<`), "h2e2 !damaged:1:1:"},
		{makeCBF(strings.Repeat("<a>", MaxNesting), ""), "!too_deep:1:1:"},
	})
}

func TestTreesAreHeldToTheLimits(t *testing.T) {
	shuffle := []xqfSample{{70, 62, ">", ""}, {79, 67, ">", ""}, {62, 70, ">", ""}, {67, 79, ">", ""}}
	start := makeCBR(2, cbrStart, xqfSample{flags: ">"})
	moves := func(records ...xqfSample) string { return makeCBR(2, "", records...)[2214:] }
	var nested strings.Builder // each variation's second move has the next as its alternative
	for i := range MaxNesting + 1 {
		leaf := shuffle[(i+1)%4]
		leaf.flags = "+"
		nested.WriteString(moves(shuffle[i%4], leaf))
	}
	for want, data := range map[Reason]string{
		TooLong:      start + strings.Repeat(moves(shuffle...), MaxPlies/4+1),
		TooDeep:      start + nested.String() + moves(shuffle[1]),
		TooManyMoves: packCBL2(cbl2Content(strings.Replace(makeCBL2Game("", ""), "  "+u32(0), "  "+u32(MaxMoves+1), 1))),
	} {
		if faults := slices.Collect(Read([]byte(data)))[0].Faults; len(faults) == 0 || faults[0].Reason != want {
			t.Errorf("got %v, want %s", faults, want)
		}
	}
	var main line
	tree := newTreeBuilder(&main)
	tree.moves = MaxMoves - 1
	if move := (treeMove{continues: true}); !tree.add(move) || tree.add(move) || main.stop.Reason != TooManyMoves {
		t.Errorf("the line has %d moves, and stops at %v", len(main.moves), main.stop)
	}
}

func TestFormatsThatAreNotReadAreNamed(t *testing.T) {
	const ccmMove = "\x0f\x01\x06\x07\x07\x04\x07"
	wantSummaries(t, [][2]string{
		{"\x01\x00\x12\x00time" + u32(1) + ccmMove + "\x00\x00", "!unsupported_format:0:0:CCM"},
		{ccmMove + ccmMove, "!unsupported_format:0:0:CCM"},
		{"1 1 26 32 1 2 7 2 4 0 1 0 ", "!unsupported_format:0:0:CHE"},
		{"\x04hall\x05Moves\x057C-4C\x04Ends", "!unsupported_format:0:0:MXQ"},
		{`<?xml version="1.0"?><n version="2" m="` + endFEN + `"><n m="b2b1"/></n>`, "!unsupported_format:0:0:PFC"},
		{"\xffRenLib\xff\x03\x00", "!unsupported_format:0:0:RenLib"},
	})
}

func FuzzCBR(f *testing.F) {
	f.Add(true, []byte(cbrStart), []byte(makeCBR(1, "", cbrTree...)[1958:]))
	f.Add(false, []byte(cbrStart), []byte(makeCBR(2, "", cbrTree...)[2214:]))
	f.Fuzz(func(t *testing.T, old bool, board, moves []byte) {
		version := byte(2)
		if old {
			version = 1
		}
		checkReadings(t, append([]byte(makeCBR(version, string(board))), moves...))
	})
}

func FuzzCBL2(f *testing.F) {
	f.Add(cbl2Content(cbl2Tree))
	f.Fuzz(func(t *testing.T, content string) { checkReadings(t, []byte(packCBL2(content))) })
}

func FuzzCBL3(f *testing.F) {
	book := makeCBL3(makeCBR(2, cbrStart, cbrTree...))
	f.Add(3, book[66624:66640])
	f.Fuzz(func(t *testing.T, count int, index string) {
		data := []byte(book)
		copy(data[60:], u32(count))
		copy(data[66624:], index)
		checkReadings(t, data)
	})
}

func FuzzCBF(f *testing.F) {
	f.Add("<Name>a</Name><FEN>"+startFEN+"</FEN>", cbfMoves)
	f.Fuzz(func(t *testing.T, head, moves string) { checkReadings(t, []byte(makeCBF(head, moves))) })
}
