package record

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
)

func wantTags(t *testing.T, text string, want ...Tag) {
	t.Helper()
	if got := readOne(t, text).Tags; !slices.Equal(got, want) {
		t.Errorf("%q has the tags %q", text, got)
	}
}

func TestSGF(t *testing.T) {
	wantSummaries(t, [][2]string{
		{"(;GM[4]RE[W+R]C[start];B[hh]LB[aa:x];(;C[a \\] b]W[ig];B[ii](;W[aa])(;W[oo]))(;C[or];W[hg]C[c\\\nd]);)", "{start} h8 i9 {a ] b} (h9 {or cd}) i7 a15 (o1) 0-1"},
		{"A game:\n( ;\nGM[1] SZ[15] KM[6.5] ; B [hh] ;w[IG];Black[ii];W[])", "h8 i9 i7"},
		{"(;GM[5];B[hh])\n(;RE[0];B[aa])", "h8 | a15 1/2-1/2"},
		{"(;B[hh];W[ig](;B[hh];W[aa])(;B[bb]))", "h8 i9 !illegal_move:1:3:B[hh]"},
		{"(;RE[B+];B[hh](;W[ig])(;W[zz])(;W[aa];W[bb]))", "h8 i9 (a15) 1-0 !off_board:1:2:W[zz] !missing_move:1:3:W[bb]"},
		{"(;RE[B+];B[hh];W[];B[ii])", "h8 !missing_move:1:2:B[ii]"},
		{"(;B[hh];AW[aa];W[ig])", "h8 !stones_added:1:2:AW[aa]"},
		{"(;B[hh];W[i9];B[ii])", "h8 !unreadable_move:1:2:W[i9]"},
		{"(;B[hh];W[ig];B[i", "h8 i9 !cut_short:1:3:"},
		{"(;GM[1]SZ[19]KM[6.5];B[pd])", "!not_gomoku:1:0:"},
		{"(;GM[7];B[aa])", "!not_gomoku:1:0:"},
		{"(;B[hh]" + strings.Repeat("(", 20_000), "h8 !too_deep:1:2:"},
	})
	wantGomoku(t, "9 freestyle xx7/xx7/9/9/4o4/9/9/9/9 o [i1]", "(;SZ[9]AB[aa:bb][cc]AW[ee];AE[cc];W[ii])")
	wantGomoku(t, "9 freestyle 9/9/9/9/9/9/9/9/9 o [a9]", "(;SZ[9:9]PL[B];W[aa])")
	wantGomoku(t, "9 freestyle x8/9/9/9/9/9/9/9/9 o []", "(;SZ[9]AB[aa])")
	wantGomoku(t, "15 renju [h8]", "(;RU[Renju];B[hh])")
	wantGomoku(t, "!bad_board@0", "(;SZ[25];B[hh])", "(;SZ[15:19];B[hh])")
	wantTags(t, inGBK("(;CA[gb2312]GN[ ]PB[許功]PW[乙]DT[2024];B[hh])"), Tag{TagFirst, "許功"}, Tag{TagSecond, "乙"}, Tag{TagDate, "2024"})
	russian, _ := charmap.Windows1251.NewEncoder().String("(;CA[windows-1251]PB[Иванов];B[hh])")
	wantTags(t, russian, Tag{TagFirst, "Иванов"})
	wantTags(t, "(;CA[gb2312]PB[甲];B[hh])", Tag{TagFirst, "甲"})
}

func TestAnSGFTreeIsHeldToMaxMoves(t *testing.T) {
	g := newSGFGame()
	g.count = MaxMoves - 1
	for _, point := range []string{"hh", "ig", "ii"} {
		g.readMove(&placed{}, point)
	}
	if r := g.finish(); len(r.Record.MainLine()) != 1 || r.Faults[0].Reason != TooManyMoves {
		t.Errorf("got %v and %v", r.Record.MainLine(), r.Faults)
	}
}

const rifTables = `<?xml version="1.0"?><database><!-- &copy; --><rules><rule id="1" name="RIF" category="1"/><rule id="7" name="Gomoku - Swap 2" category="2"/></rules>
<players><player id="1" name="Ann" surname="Lee"/><player id="2" surname="Bo"/></players>
<tournaments><tournament id="3" name="Cup & Plate" start="2020-01-02"/></tournaments><games>`

func TestRIF(t *testing.T) {
	games := func(games string) string { return rifTables + games + "</games></database>" }
	wantTags(t, games(`<game tournament="3" round="F2" black="2" white="1" bresult="1"><move>h8</move></game>`),
		Tag{TagEvent, "Cup & Plate"}, Tag{TagDate, "2020-01-02"}, Tag{"Round", "F2"}, Tag{TagFirst, "Bo"}, Tag{TagSecond, "Ann Lee"})
	wantGomoku(t, "15 renju [h8 h9] 0-1 15 standard [a1] 1/2-1/2",
		games(`<game rule="1" bresult="0"><move>h8`+"\n"+`h9</move></game><game rule="7" bresult="0.5"><move>a1</move></game>`))
	wantSummaries(t, [][2]string{
		{games(`<game bresult="1"><move>h8 zz9 h9</move></game><game bresult="1"><move>h8</move><info>a</info></game>`), "h8 !unreadable_move:1:2:zz9 | {a} h8 1-0"},
		{rifTables + `<game bresult="1"><move>h8</move></game><game><move>h8 h`, "h8 1-0 | !cut_short:2:1:"},
	})
}

func TestC5(t *testing.T) {
	const header = "{[C5][甲队][乙队][后手胜][2020.07.29 14:00 某地][某赛]"
	wantTags(t, inGBK(header+";B(H,8)}"), Tag{TagFirst, "甲队"}, Tag{TagSecond, "乙队"}, Tag{TagDate, "2020.07.29 14:00"}, Tag{TagSite, "某地"}, Tag{TagEvent, "某赛"})
	wantGomoku(t, "15 renju [h8 j10] 0-1", header+";B(H,8);W(J,10)}", header+"；B（H，8）MARK[1]；\nw(j, 10);\n}", "{[C5][a][b][后手胜]B(H,8)W(J,10)}")
	wantGomoku(t, "15 renju [h8] 0-1 15 renju [a1]", header+";B(H,8)}\n{[C5][a][b][];B(A,1)}")
	wantGomoku(t, "15 renju [h8] !missing_move@2", header+";B(H,8);\nB(I,9)}")
	wantGomoku(t, "15 renju [h8] !unreadable_move@1", header+";B(H,8);W(I);B(A,1)}")
	wantGomoku(t, "15 renju [h8] !cut_short@1", header+";B(H,8);")
	// Under renju this overline would lose.
	wantGomoku(t, "15 freestyle [a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1] 1-0",
		"{[C5][a][b][先手胜];B(A,1);W(A,9);B(B,1);W(C,9);B(C,1);W(E,9);B(E,1);W(G,9);B(F,1);W(I,9);B(D,1)}")
}

func FuzzSGF(f *testing.F) {
	f.Add("SZ[9]RE[B+]AB[aa:bb]C[a\\]];W[ee](;B[ff];W[])(;B[gg]C[b]))")
	f.Fuzz(func(t *testing.T, text string) { checkReadings(t, []byte("(;GM[4]"+text)) })
}

func FuzzRIF(f *testing.F) {
	f.Add(`<game rule="1" black="1" bresult="0.5"><move>h8 h9</move><info>a</info></game></games></database>`)
	f.Fuzz(func(t *testing.T, text string) { checkReadings(t, []byte(rifTables+text)) })
}

func FuzzC5(f *testing.F) {
	f.Add("[a][b][先手胜][2020 c][d];B(H,8)MARK[1];W(I,9)}")
	f.Fuzz(func(t *testing.T, text string) { checkReadings(t, []byte("{[C5]"+text)) })
}
