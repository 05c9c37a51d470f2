package record

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"

	"chuhe/internal/game"
)

const (
	opening  = "h2e2 h9g7 h0g2 i9h9"
	startFEN = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR"
	endFEN   = "3k5/9/9/9/9/9/r8/1r7/9/4K4 b"
)

// summary spells each game of a text as its tree, its result and its faults.
func summary(text string) string {
	var games []string
	for reading := range Read([]byte(text)) {
		var parts []string
		if r := reading.Record; r != nil {
			parts = append(parts, strings.Fields(outline(r.Root)+" "+string(r.Result))...)
		}
		if reading.Heading {
			parts = append(parts, "heading")
		}
		for _, fault := range reading.Faults {
			parts = append(parts, fmt.Sprintf("!%s:%d:%d:%s", fault.Reason, fault.Game, fault.Move, fault.Text))
		}
		games = append(games, strings.Join(parts, " "))
	}
	return strings.Join(games, " | ")
}

func wantSummaries(t *testing.T, cases [][2]string) {
	t.Helper()
	for _, c := range cases {
		if got := summary(c[0]); got != c[1] {
			t.Errorf("%q\n got %s\nwant %s", Excerpt(c[0]), Excerpt(got), c[1])
		}
	}
}

func TestListsAsPeopleTypeThem(t *testing.T) {
	for _, text := range []string{
		"1. h2e2 h9g7 2. h0g2 i9h9",
		"1.炮二平五 马８进７\r2.马二进三 车９平８\r",
		"\ufeff1．炮二平五\u3000馬8進7\r\n\r\n2．傌二進三\u00a0車9平8\u200b",
		"1、炮二平五，马8进7；2、马二进三，车9平8。",
		"1. 炮二平五, 马8进7; 2. 马二进三, 车9平8;",
		"炮二平五马8进7马二进三车9平8",
		"1.炮二平五马8进72.马二进三车9平8",
		"1\t炮二平五\t马8进7\n2\t马二进三\t车9平8",
		"1) C2=5 h8+7 2) H2+3 r9=8",
		"（１）炮二平五 马８进７ （２）马二进三 车９平８",
		"1. c2.5 1... h8+7 2. h2+3 2. ... r9.8",
		"1. C2.5 2. H8+7 3. H2+3 4. R9.8",
		"1. 炮二平五 1. 马8进7 2. 马二进三 2. 车9平8",
		"第1回合 红：炮二平五 黑：马8进7\n第2回合 红方：马二进三 黑方：车9平8",
		"Red: C2.5\nBlack: H8+7\nRed: H2+3\nBlack: R9.8",
		"看看这盘：炮二平五 马8进7 马二进三 车9平8",
		"Here is my game 1. h2e2 h9g7 2. h0g2 i9h9",
		"炮二平五的变化 (2024.1.1) 1-0\n\n1. 炮二平五 马8进7\n2. 马二进三 车9平8",
		"2024.5.1 A1 league\n1. H2-E2 H9-G7 2. H0–G2 I9—H9",
		"[b]1. 炮二平五[/b] 马8进7<br>2. 马二进三&nbsp;车9平8",
		"* 1. 炮二平五* 马8进7!\n* 2. 马二进三 $1 车9平8?",
		"h2e2h9g7h0g2i9h9",
		"转自 forum/a/games/old/2004/07/21/index.html\n1. 炮二平五 马8进7 2. 马二进三 车9平8",
		"1. 炮二平五① 马8进7 2. 马二进三 车9平8⑫",
		"\x1b[1;31m炮二平五\x1b[0m 马8进7 \x1b[31m马二进三\x1b[m 车9平8",
		"position startpos moves h2e2 h9g7 h0g2 i9h9",
		"position startpos moves h3e3 h10g8 h1g3 i10h10",
		"POSITION FEN " + startFEN + " w - - 0 1 MOVES H2E2 H9G7 H0G2 I9H9\ngo depth 5",
		"局面：" + startFEN + " r\n1. Che2 Hg7 2. Hg2 Rh9",
		startFEN + " w - - 0 1\th2e2 h9g7 h0g2 i9h9\t*\n",
		"1. 第一局\n[event “x”]\n\n\n【Result \"*\"】\n1. 炮二平五 马8进7 2. 马二进三 车9平8 *\n====\n欢迎访问 http://example.org/a1",
		"FORMAT WXF\nRED a ; 1200 ;;\nSTART{\n 1. C2.5 h8+7 !!2. H2+3 r9.8 }END\n",
		"1. P2-5 M8.7 2. M2.3 X9-8",
		"p2-5 m8.7\nm2.3 x9–8",
		"V1.2 notes\n1. Pháo 2 bình 5 | Mã 8 tấn 7\n2. MÃ 2 TẤN 3 | Xe 9 binh 8",
		"1. C2.5 h8+7 2. H2+3 r9.8",
		"format\twxf\nstart {\n1. c2.5 h8+7 2. h2+3 r9.8\n} end",
	} {
		if r := readOne(t, text); mainLine(r) != opening || r.Result != game.Undecided || r.Variant.FEN != "" {
			t.Errorf("%q reads as %s", text, summary(text))
		}
	}
}

func TestCommentsVariationsAndResults(t *testing.T) {
	wantSummaries(t, [][2]string{
		{"[Red \"a\"]\n{1-0 (h2e2)} 1. h2e2 ({or} 1. c3c4 g6g5 (1... b7c7 *)) (1. g0e2) h9g7 ; fine\n0-1", "{1-0 (h2e2)} h2e2 (c3c4 {or} g6g5 (b7c7)) (g0e2) h9g7 {fine} 0-1"},
		{"1. h2e2 (1. h2e2 b9c7) h9g7", "h2e2 (h2e2 b9c7) h9g7"},
		{"1. h2e2 {a {nested} one} h9g7", "h2e2 {a {nested} one} h9g7"},
		{"1. 炮二平五（好棋） 马8进7 中炮对屏风马\n红方如改走炮八平五，也可以。\n2. 马二进三（红胜）", "h2e2 {好棋} h9g7 {中炮对屏风马 红方如改走炮八平五，也可以。} h0g2 1-0"},
		{"炮二平五\n当头炮\n马8进7\n和棋", "h2e2 {当头炮} h9g7 1/2-1/2"},
		{"1. 炮二平五 黑方认输 1-0", "h2e2 {黑方认输} 1-0"},
		{"结果：黑胜\n1. 炮二平五", "h2e2 0-1"},
		{"1. 炮二平五\n结果：紅先勝", "h2e2 1-0"},
		{"[Result \"1-0\"]\n1. h2e2 *", "h2e2 1-0"},
		{"5k3/9/3P5/9/9/9/9/9/9/4K4 w\n1. d8", "d7d8"},
		{"中 国 象 棋 对 局 记 录\n-----\n比赛结果：红胜  裁判员：\n棋谱 红方 黑方\n1. 炮二平五", "h2e2 1-0"},
		{"结 果：负\n炮二平五", "h2e2 0-1"},
		{"1. c4 c5 2. xc5", "c3c4 c6c5 c4c5"},
		{"1. 炮二平五 黑负", "h2e2 1-0"},
		{"1. h2e2 ½–½", "h2e2 1/2-1/2"},
		{endFEN + "\n1. 车2进1\n2. 帅五平四 车1进3 0-1", "b2b1 e0f0 a3a0 0-1"},
		{endFEN + "\n1. …… 车2进1 2. 帅五平四 车1进3", "b2b1 e0f0 a3a0"},
		{endFEN + "\n1. 车2进1 帅五平四 2. 车1进3", "b2b1 e0f0 a3a0"},
	})
}

func TestSeveralGamesInOneText(t *testing.T) {
	wantSummaries(t, [][2]string{
		{"[Red \"a\"]\n1. h2e2\n[Red \"b\"]\n1. c3c4 1-0 [Red \"c\"] 1. g0e2", "h2e2 | c3c4 1-0 | g0e2"},
		{"1. h2e2 1-0\n\n1. c3c4 g6g5 2. h2e2\n1. g0e2", "h2e2 1-0 | c3c4 g6g5 h2e2 | g0e2"},
		{"[Red \"a\"]\n\n[Red \"b\"]\n1. h2e2", " | h2e2"},
		{"标题：甲\n炮二平五 红胜\n标题：乙\n兵七进一", "h2e2 1-0 | c3c4"},
		{"position startpos moves h2e2\nposition startpos moves c3c4", "h2e2 | c3c4"},
		{"[Red \"a\"]\n1. h2e2 h9h7 1-0\n[Red \"b\"]\n1. c3c4 *", "h2e2 !illegal_move:1:1:h9h7 | c3c4"},
		{"[Red \"a\"]\n1. h2e2 {oh\n[Red \"b\"]\n1. c3c4 {fine} *", "h2e2 !unclosed_comment:1:1:{oh | c3c4 {fine}"},
		{"[Red \"a\"]\n1. h2e2 (1. c3c4 h9g7 1-0\n[Red \"b\"]\n1. c3c4 *", "h2e2 !unclosed_variation:1:1: | c3c4"},
		{"[FEN \"9/9 w\"]\n*\n[Red \"b\"]\n1. c3c4", "!bad_position:1:0:9/9 w | c3c4"},
	})
}

func TestNothingIsMisreadSilently(t *testing.T) {
	const chariots = "3k5/9/9/9/9/9/9/R8/9/4K3R w\n"
	wantSummaries(t, [][2]string{
		{"", "!no_record:0:0:"},
		{"Dear Sir,\nsee you at 10.", "!no_record:0:0:"},
		{"1. 炮二平五 马8进7 2. 车一进九 车9平8 1-0", "h2e2 h9g7 !illegal_move:1:2:车一进九"},
		{"1. h2e2 h9g7 (1... a9a1 2. h0g2) 2. h0g2 1-0", "h2e2 h9g7 h0g2 1-0 !illegal_move:1:1:a9a1"},
		{"[Format \"ICCS\"]\n1. h3e3", "!illegal_move:1:1:h3e3"},
		{"1. 炮二平五 马8进 2. 马二进三", "h2e2 !unreadable_move:1:1:马8进"},
		{"1. 炮二平五 车1进10", "h2e2 !unreadable_move:1:1:车1进10"},
		{"炮二平十 马8进7 马二进三", "!unreadable_move:1:1:炮二平十"},
		{"炮二平五\n吗巴近期\n马二进三", "h2e2 !unreadable_move:1:1:吗巴近期"},
		{"1. h2e2 zzzz *", "h2e2 !unreadable_move:1:1:zzzz"},
		{"1. h2e2 h9g7 2. z9z9", "h2e2 h9g7 !unreadable_move:1:2:z9z9"},
		{"1. zzzz h9g7 2. h0g2", "!unreadable_move:1:1:zzzz"},
		{"甲：炮二平五\n乙：马8进7", "h2e2 !unreadable_move:1:1:乙：马8进7"},
		{"1. 炮二平五\n2. 马二进三", "h2e2 !missing_move:1:2:马二进三"},
		{"1. C2.5 H8+7 2. H2+3 3. R1+1", "h2e2 h9g7 h0g2 !missing_move:1:3:R1+1"},
		{"1... 马8进7", "!missing_move:1:1:马8进7"},
		{"12. 马二进三", "!missing_move:1:12:马二进三"},
		{"1. h2e2 1-0 h9g7", "h2e2 1-0 !move_after_result:1:0:h9g7"},
		{"红 方：炮二平五\n黑 方：马8进7", "h2e2 !unreadable_move:1:1:黑"},
		{"1. C2.5 H8+7 2. M2.3 R9.8", "h2e2 h9g7 !illegal_move:1:2:M2.3"},
		{"1. h2e2 ) h9g7", "h2e2 !stray_variation:1:1:)"},
		{chariots + "a3a4", "!illegal_move:1:1:a3a4"},
		{chariots + "Ri2", "!ambiguous_move:1:1:Ri2"},
		{chariots + "1. Ri2 Kd8 2. Ra8", "i0i2 d9d8 a2a8"},
		{chariots + "1. Ri2 Kd8 2. Ke1", "!ambiguous_move:1:1:Ri2"},
		{"3k5/7P1/7P1/7P1/7P1/9/9/9/9/4K4 w\nP+.3", "!ambiguous_move:1:1:P+.3"},
		{"4k4/9/9/9/9/9/9/c8/9/R2B1K3 r - - 0 1", "!bad_position:1:0:4k4/9/9/9/9/9/9/c8/9/R2B1K3 r - - 0 1"},
	})
}

func TestFaultsAreExplained(t *testing.T) {
	for text, want := range map[string]string{
		"\n1. 炮二平五 马8进7\n2. 车一进九":       `game 1, move 2, line 3: "车一进九": illegal move i0i9`,
		"4k4/9/9/9/9/9/9/c8/9/R2B1K3 r": "red elephant",
	} {
		if got := slices.Collect(Read([]byte(text)))[0].Faults[0].Error(); !strings.Contains(got, want) {
			t.Errorf("%q gives %q, want %q in it", text, got, want)
		}
	}
}

func TestBareFENIsAPosition(t *testing.T) {
	for text, want := range map[string]string{
		startFEN + " w": "",
		strings.ReplaceAll(startFEN, "NB", "HE") + " r - - 0 1": "",
		" FEN ： " + endFEN + "\r\n":                             endFEN + " - - 0 1",
		"\"" + endFEN + " - - 3 9\"":                            endFEN + " - - 3 9",
	} {
		if r := readOne(t, text); r.Variant.FEN != want || r.Root.Next() != nil {
			t.Errorf("%q is %q with the moves %q", text, r.Variant.FEN, mainLine(r))
		}
	}
}

func TestTagsAndHeaderLines(t *testing.T) {
	for text, want := range map[string]Tags{
		"Title\n[white \"A \\\"B\\\"\"] [EVENT \"the \"Cup\" [1]\"]\n[Site \"\"]\n[Mine \"C:\\\\\"]\n[Date 2024]\n*": {{"Red", `A "B"`}, {"Event", `the "Cup" [1]`}, {"Mine", `C:\`}, {"Date", "2024"}},
		"标题：甲\n分类：\n紅方： 乙 \n炮二平五":                                                                                    {{"Title", "甲"}, {"Red", "乙"}},
		"红    方：甲 (a1)  耗时： 2分 4秒\n黑\u3000方：乙 比赛地点：\t裁判员：丙\n棋谱  红方  黑方\n炮二平五":                                        {{"Red", "甲 (a1)"}, {"RedTime", "2分 4秒"}, {"Black", "乙"}, {"Referee", "丙"}},
		"Title: My best game: 1982\nTime control: 5+3  Date: 2024\nh2e2":                                             {{"Title", "My best game: 1982"}, {"TimeControl", "5+3"}, {"Date", "2024"}},
		"编号：7  紅 方：甲\n炮二平五":                                                                                          {{"编号", "7"}, {"Red", "甲"}},
		"我的一盘棋\n1. 炮二平五":                                                                                             {{"Title", "我的一盘棋"}},
		"RED  Xu\u00a0Y ; 1200 ;;\nDATE\t24-12-2022\nSTART{ C2.5 }END":                                               {{"Red", "Xu Y"}, {"Date", "24-12-2022"}},
	} {
		if got := readOne(t, text).Tags; !slices.Equal(got, want) {
			t.Errorf("%q has the tags %q, want %q", text, got, want)
		}
	}
}

func TestEncodingsAreToldApart(t *testing.T) {
	// In Big5 許 and 功 end in a backslash, and in GBK 恾 and 恵 in a bracket and a brace.
	const traditional, simplified = "[Red \"許功\"]\n1. 炮二平五 {許} 馬８進７", "[Red \"恾恵\"]\n1. 炮二平五 {恵恾} 马８进７"
	for _, c := range []struct {
		encoding encoding.Encoding
		text     string
	}{
		{traditionalchinese.Big5, traditional},
		{traditionalchinese.Big5, "[Red \"楊官璘\"]\n1. h2e2 {中炮開局} h9g7"},
		{traditionalchinese.Big5, "[Event \"黑勝\"]\n1. h2e2 h9g7"},
		{unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), "1. Che2 Hg7"},
		{simplifiedchinese.GB18030, traditional},
		{simplifiedchinese.GB18030, simplified},
		{simplifiedchinese.GB18030, "[Red \"胡荣华\"]\n1. h2e2 {中炮} h9g7"},
		{charmap.Windows1252, "[Red \"José Müller\"]\n1.\u00a0h2e2 {très bien}\u00a0h9g7"},
		{charmap.Windows1252, "[Red \"Jeanne d´Arc\"]\n1. h2e2 h9g7"},
		{traditionalchinese.Big5, "1. 炮二平五 馬８進７"},
		{simplifiedchinese.GB18030, "1. 炮二平五 馬８進７"},
		{unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "h2e2 h9g7"},
		{unicode.UTF8BOM, simplified},
		{unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), simplified},
		{unicode.UTF16(unicode.BigEndian, unicode.UseBOM), simplified},
		{unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), simplified},
		{unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), "炮二平五马８进７"},
	} {
		data, err := c.encoding.NewEncoder().String(c.text)
		if err != nil {
			t.Fatal(err)
		}
		got, want := readOne(t, data), readOne(t, c.text)
		if outline(got.Root) != outline(want.Root) || !slices.Equal(got.Tags, want.Tags) || mainLine(got) != "h2e2 h9g7" {
			t.Errorf("%q in %v reads as %v %s", c.text, c.encoding, got.Tags, outline(got.Root))
		}
	}
}

func TestLimits(t *testing.T) {
	const shuffle = "h0g2 h9g7 g2h0 g7h9 "
	nested := func(levels int) string {
		return "h2e2 " + strings.Repeat("(c3c4 ", levels) + strings.Repeat(")", levels)
	}
	var tags strings.Builder
	for i := range MaxTags + 1 {
		fmt.Fprintf(&tags, "[T%d \"x\"]\n", i)
	}
	for text, want := range map[string]Reason{
		strings.Repeat(shuffle, MaxPlies/4):          "",
		strings.Repeat(shuffle, MaxPlies/4) + "h2e2": TooLong,
		nested(MaxNesting):                           "",
		nested(MaxNesting + 1):                       TooDeep,
		"h2e2 " + strings.Repeat("(", 20_000):        TooDeep,
		tags.String():                                TooManyTags,
	} {
		var got Reason
		if faults := slices.Collect(Read([]byte(text)))[0].Faults; len(faults) > 0 {
			got = faults[0].Reason
		}
		if got != want {
			t.Errorf("%s gives %q, want %q", Excerpt(text), got, want)
		}
	}
	if fault := slices.Collect(Read(make([]byte, MaxFileSize+1)))[0].Faults[0]; fault.Reason != TooLarge {
		t.Errorf("got %v", fault)
	}
}
