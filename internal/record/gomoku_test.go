package record

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"chuhe/internal/game"
	"chuhe/rules/gomoku"
)

// gomokuSummary gives a reading as "size rule FEN: moves result", and its fault as "!reason@line".
func gomokuSummary(text string) string {
	var parts []string
	for reading := range Read([]byte(text)) {
		if r := reading.Record; r != nil {
			parts = append(parts, fmt.Sprint(r.Variant.Size, " ", r.Variant.Rule, " ", r.Variant.FEN, " ", r.MainLine(), " ", r.Result))
		}
		for _, fault := range reading.Faults {
			parts = append(parts, fmt.Sprintf("!%s@%d", fault.Reason, fault.Line))
		}
	}
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

func wantGomoku(t *testing.T, want string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if got := gomokuSummary(text); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestGomokuListsAsPeopleTypeThem(t *testing.T) {
	wantGomoku(t, "15 freestyle [h8 i9 j10]",
		"h8 i9 j10", "H8, I9, J10\r\n", "1. h8 i9\n2. j10 *", "1.h8 2.i9 3.j10", "h8i9j10", "h8-i9-j10",
		"\ufeffClub night, 3 May\n\nh8\ti9\u00a0j10\n\nWell played!", "Ｈ８，Ｉ９、Ｊ１０", "1) h8\r2) i9\r3) j10!",
		"[Event \"A1\"]\n[Black \"b2\"]\n1. h8 i9 2. j10", "# a1 is bottom left\nh8 i9\n# then\nj10", "Moves: h8 i9 j10",
		`["h8", "i9", "j10"]`, "Black: a1\nh8 i9 j10")
	wantGomoku(t, "15 freestyle [h8]", "h8")
	wantGomoku(t, "15 freestyle [e5 f6]", "1. e5 f6")
	wantGomoku(t, "15 freestyle [h3 e3] 0-1", "h3 e3 0-1")
	wantGomoku(t, "20 standard [t20]", "size: 20x20\nRule：Standard\nt20")
	wantGomoku(t, "15 freestyle [h8 a1 i8 a2 j8 a3 k8 a4 l8] 1-0", "h8 a1 i8 a2 j8 a3 k8 a4 l8")
	wantGomoku(t, "15 standard [d8 a1 e8 a2 f8 a3 h8 o1 i8 o2 g8 o3]", "d8 a1 e8 a2 f8 a3 h8 o1 i8 o2 g8 o3")
}

func TestXiangqiIsNotTakenForGomoku(t *testing.T) {
	for _, text := range []string{"h2e2", "h2e2 h9g7", "1. H2-E2 H9-G7", "h3e3 h10g8", "1. C2.5 H8+7", "C2=5", "h2e2h9g7", "1. c4 g5\n2. Hc2", "1. 炮二平五 {\nh8 i9\n}", "1. B7.1 M8.7", "C2.5 C8.5", "[Variant \"xiangqi\"]\n1. c4 c5"} {
		for reading := range Read([]byte(text)) {
			if reading.Record != nil && reading.Record.Variant.Kind != game.Xiangqi {
				t.Errorf("%q was read as gomoku", text)
			}
		}
	}
}

func TestGomokuListFaults(t *testing.T) {
	wantGomoku(t, "15 freestyle [h8 i9] !off_board@3", "h8\ni9\np1", "h8 i9\n\na16 a1", "h8\ni9\na0")
	wantGomoku(t, "15 freestyle [h8 i9] !illegal_move@2", "h8 i9\nh8")
	wantGomoku(t, "15 freestyle [h8 i9] !unreadable_move@2", "h8 i9\n9j k9", "h8 i9\noops\nk9", "h8 i9\nj100", "h8 i9\n3. jj9")
	wantGomoku(t, "15 freestyle [h8 a1 i8 a2 j8 a3 k8 a4 l8] 1-0 !illegal_move@1", "h8 a1 i8 a2 j8 a3 k8 a4 l8 a5")
	wantGomoku(t, "!bad_board@0", "Size: 30\nh8", "Size: 15x20\nh8", "Size: big\nh8", "Rule: caro\nh8", "Size: 19\nRule: renju\nh8")
	wantGomoku(t, "15 freestyle [h8] !illegal_move@1", strings.Repeat("h8 ", 100_000))
}

func TestAGapInAGomokuListIsAFault(t *testing.T) {
	wantGomoku(t, "15 freestyle [h8 i9] !missing_move@2", "1. h8 2. i9\n4. j10", "h8 i9\n10 k9", "1. h8 i9\n5. k9")
	wantGomoku(t, "15 freestyle [h8 i9 j10] !missing_move@2", "1. h8 i9 2. j10\n3. k9 k10")
	wantGomoku(t, "!missing_move@2", "1. 8h\n2. i9 j10")
	wantGomoku(t, "15 freestyle [h8 i9] !move_after_result@1", "h8 i9 1-0 j10")
	wantGomoku(t, "15 freestyle [h8 i9]", "1. h8 1... i9", "h8 i9\n2024.5.1")
}

func TestSeveralGomokuGamesInOneText(t *testing.T) {
	wantGomoku(t, "15 freestyle [h8 i9] 0-1 15 freestyle [g7 f6]",
		"h8 i9 0-1\ng7 f6", "h8 i9 白胜\nBlack: Ann\ng7 f6", "Result: 0-1\n1. h8 i9\n\n1. g7 f6", "[Result \"0-1\"]\nh8 i9\n[Event \"b\"]\ng7 f6")
	wantGomoku(t, "15 freestyle [h8] !illegal_move@1 9 freestyle [e5]", "h8 h8\nGame: gomoku\nSize: 9\ne5")
	wantGomoku(t, "15 freestyle [a15] 20 freestyle [a20]", "Piskvorky 15x15, 0:0, 0\n1,1,0\n-1\nPiskvorky 20x20, 0:0, 0\n1,1,0\n-1")
}

func TestAGomokuListKeepsItsDetailsAndAResignation(t *testing.T) {
	r := readOne(t, "赛事：Club night\n[Date \"2024.05.01\"] [Round \"2\"]\n白  方： Bo  耗时：2分\nh8 i9 黑胜")
	if want := (Tags{{TagEvent, "Club night"}, {TagDate, "2024.05.01"}, {TagSecond, "Bo"}}); !slices.Equal(r.Tags, want) {
		t.Errorf("the tags are %q", r.Tags)
	}
	if text, _ := r.MoveList(); text != "h8 i9 1-0\n" {
		t.Errorf("wrote %q", text)
	}
}

func TestPlayOKSwap2(t *testing.T) {
	const tags = "[Black \"a\"]\n[White \"b\"]\n[Result \"1-0\"]\n[GameType \"61,19\"]\n"
	for moves, want := range map[string]string{
		"1. c3 e5 2. d6 white 3. -- d4\n4. f6 s7 1-0": "a b 1-0 [c3 e5 d6 d4 f6 s7]",
		"1. c3 e5 2. d6 black 3. d4 f6 4. g7 1-0":     "b a 0-1 [c3 e5 d6 d4 f6 g7]",
		"1. c3 e5 2. d6 d4 3. f6 black 4. g7 h7":      "b a 0-1 [c3 e5 d6 d4 f6 g7 h7]",
		"1. c3 e5 2. d6 white 1-0":                    "a b 1-0 [c3 e5 d6]",
		"1. c3 e5 2. d6 black 1-0":                    "b a 0-1 [c3 e5 d6]",
	} {
		r := readOne(t, tags+moves)
		if got := fmt.Sprint(r.Tags.Get(TagFirst), " ", r.Tags.Get(TagSecond), " ", r.Result, " ", r.MainLine()); got != want {
			t.Errorf("%s is %s, want %s", moves, got, want)
		}
	}
	wantGomoku(t, "15 freestyle [c3 e5 d6 d4]", "1. c3 e5 2. d6 white 3. -- d4", "1. c3 e5 2. d6 black 3. d4", "1. black c3 white e5 2. black d6 white d4")
	wantGomoku(t, "15 freestyle [c3 e5 d6] !missing_move@1", "1. c3 e5 2. d6 white 3. -- 4. f6")
}

func TestPSQ(t *testing.T) {
	const header = "Piskvorky 20x20, 11:11, 0\r\n"
	wantGomoku(t, "20 freestyle [a20 t1 j12]",
		header+"1,1,0\r\n20,20,1500\r\n10,9,16\r\npbrain-a.zip\r\npbrain-b.zip\r\n-1\r\n1,Freestyle\r\n",
		"Final\n\n"+header+"1, 1, 0\n\n20;20;0\n10,9", "Renju 20x20, 0:0, 1\n1,1,0\n20,20,0\n10,9,0\n0")
	wantGomoku(t, "20 freestyle [a20] !off_board@3", header+"1,1,0\n21,1,0", header+"1,1,0\n1,0,0", header+"1,1,0\n-1,3,0")
	wantGomoku(t, "20 freestyle [a20] !unreadable_move@3", header+"1,1,0\n2,x,0\n3,3,0", header+"1,1,0\n2,", header+"1,1,0\n2,2,0,3,3,0",
		header+"1,1,0\n2,,12", header+"1,1,0\nx,2,0\n-1", header+"1,1,0\n2.0,2.0,0.0\n3.0,3.0,0.0")
	wantGomoku(t, "!bad_board@0", "Piskvorky 15x20, 0:0, 0\n1,1,0", "Piskvorky 40x40, 0:0, 0\n1,1,0")
	if text, _ := New(game.Variant{Kind: game.Gomoku, Size: 15, Rule: "freestyle"}, "a15", "c1").PSQ(); text != "Piskvorky 15x15, 0:0, 0\r\n1,1,0\r\n3,15,0\r\n-1\r\n" {
		t.Errorf("wrote %q", text)
	}
}

func TestGrids(t *testing.T) {
	rows := slices.Repeat([]string{"0 0 0 0 0 0 0 0 0 0 0 0 "}, 12)
	rows[0], rows[11] = "2 1 0 0 0 0 0 0 0 0 0 0 ", "0 0 0 0 0 0 0 0 0 0 0 2 "
	plain := strings.Join(rows, "\n") + "\n"
	tabbed := strings.NewReplacer(" ", "\t", "\n", "\r\n").Replace(plain)
	wantGomoku(t, "12 freestyle xo10/12/12/12/12/12/12/12/12/12/12/11x o []",
		plain, tabbed, "\ufeff"+tabbed+"\x1a", strings.ReplaceAll(plain, " ", ","), strings.ReplaceAll(plain, " ", ""),
		strings.ReplaceAll(plain, " ", ".0, "), "My game\n\n"+strings.ReplaceAll(plain, "\n", "\n\n")+"White to play",
		"[["+strings.Join(rows, "],\n[")+"]]")
	if text, _ := New(game.Variant{Kind: game.Gomoku, Size: 12, Rule: "standard"}).Grid([]game.Move{"a12", "b12", "l1"}); text != tabbed {
		t.Errorf("wrote %q", text)
	}

	with := func(i int, row string) string {
		return strings.Join(slices.Replace(slices.Clone(rows), i, i+1, row), "\n")
	}
	wantGomoku(t, "!ragged_grid@1", with(0, rows[0][2:]))
	wantGomoku(t, "!ragged_grid@5", with(4, rows[4]+"1"), with(4, "0 0"), with(4, "oops"))
	wantGomoku(t, "!ragged_grid@12", with(11, "0 0"))
	wantGomoku(t, "!bad_cell@3", with(2, "3"+rows[2][1:]), with(2, "x"+rows[2][1:]), with(2, "#N/A"+rows[2][1:]))
	wantGomoku(t, "!not_square@13", plain+rows[0], strings.Repeat(plain, 1000))
	wantGomoku(t, "!not_square@11", with(11, ""))
	wantGomoku(t, "!bad_board@1", strings.Repeat("0 0 1 0 2\n", 5))
}

// wantGomokuRoundTrip writes a record in every format and reads it again.
func wantGomokuRoundTrip(t *testing.T, r *Record) {
	t.Helper()
	list, err := r.MoveList()
	if err != nil {
		t.Fatal(err)
	}
	texts := []string{list}
	if psq, err := r.PSQ(); err == nil {
		texts = append(texts, psq)
	} else if r.Variant.FEN == "" {
		t.Fatal(err)
	}
	for _, text := range texts {
		again := slices.Collect(Read([]byte(text)))[0]
		if len(again.Faults) > 0 || again.Record.Variant != r.Variant || !slices.Equal(again.Record.MainLine(), r.MainLine()) {
			t.Fatalf("%q was read as %s", text, gomokuSummary(text))
		}
	}
	grid, _ := r.Grid(r.MainLine())
	again := slices.Collect(Read([]byte(grid)))[0]
	if len(again.Faults) > 0 {
		t.Fatal(again.Faults[0])
	}
	if second, _ := again.Record.Grid(nil); second != grid {
		t.Fatalf("%q became %q", grid, second)
	}
}

func TestGomokuRoundTrips(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for i := range 60 {
		rule, size := gomoku.Rule(i%3), gomoku.DefaultSize
		if rule != gomoku.Renju && i%2 == 0 {
			size = gomoku.MinSize + random.IntN(12)
		}
		start, _ := gomoku.NewPosition(size, rule)
		if i%5 == 0 {
			start.Put(gomoku.Point{Col: 1, Row: 2}, gomoku.White)
		}
		r, played := New(game.GomokuVariant(start)), gomoku.NewGame(start)
		for _, n := range random.Perm(size * size)[:min(i*size/8, size*size)] {
			if pt := (gomoku.Point{Col: n % size, Row: n / size}); played.Play(pt) == nil {
				r.Root.End().Add(game.Move(pt.String()))
			}
		}
		wantGomokuRoundTrip(t, r)
	}
}

func FuzzGomoku(f *testing.F) {
	f.Add("Size: 9\nRule: standard\nStart: 9/9/9/9/4x4/9/9/9/9 o\n1. a1 b2-c3 1-0")
	f.Add("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,9,10\nname\n-1\nRule: renju")
	f.Add(strings.Repeat("0 0 1 0 2 0 0 0 0\n", 9))
	f.Fuzz(func(t *testing.T, text string) { checkReadings(t, []byte(text)) })
}
