package record

import (
	"slices"
	"strings"
	"testing"

	"chuhe/rules"
)

// readOne reads a text that holds one game without a fault.
func readOne(t *testing.T, text string) *Record {
	t.Helper()
	readings := slices.Collect(Read([]byte(text)))
	if len(readings) != 1 || len(readings[0].Faults) > 0 {
		t.Errorf("%q gave %d games, the first with the faults %v", text, len(readings), readings[0].Faults)
		return New(xiangqi)
	}
	return readings[0].Record
}

func mainLine(r *Record) string {
	line, _ := r.Line()
	return strings.Split(line, "\t")[1]
}

func wantSpelling(t *testing.T, fen, spelt, want string) {
	t.Helper()
	for _, text := range []string{fen + "\n" + spelt, `[FEN "` + fen + "\"]\n1. " + spelt + " *", fen + "\n25." + spelt} {
		if got := mainLine(readOne(t, text)); got != want {
			t.Errorf("%q is %q, want %s", text, got, want)
		}
	}
}

func TestEachWayOfWritingAMove(t *testing.T) {
	const (
		twoPairs = "4k4/9/2P3P2/2P3P2/9/9/9/9/9/3K5 w"
		three    = "3k5/9/9/9/9/7p1/7p1/7p1/9/4K4 b"
		four     = "3k5/7P1/7P1/7P1/7P1/9/9/9/9/4K4 w"
		chariots = "3k5/9/9/9/9/9/9/8R/9/4K3R w"
		advisors = "3ak4/9/3a5/9/9/9/9/9/9/5K3 b"
	)
	for _, c := range []struct{ fen, want, spellings string }{
		{rules.Start().FEN(), "h2e2", "炮二平五 砲二平五 包2平5 炮２平５ C2.5 c2=5 Ｃ２＝５ h2e2 H2-E2 H2E2 H2e2 ｈ２ｅ２ h3e3 Che2 Ch2e2 Ch2-e2 Che3 che2 P2-5 p2-5 炮二平五! C2.5?!"},
		{rules.Start().FEN(), "b0c2", "马八进七 傌八進七 馬8進7 H8+7 N8+7 n8+7 Hc2 Nc2 Hc3 M8.7"},
		{rules.Start().FEN(), "g3g4", "兵三进一 卒3进1 P3+1 g4 Pg5 B3.1"},
		{rules.Start().FEN(), "b2b9", "炮八进七 Cxb9 b3b10 Cxb10"},
		{advisors, "d9e8", "士4进5 仕四进五 后士进5 A4+5 A-+5 a4+5 S4.5"},
		{chariots, "i2a2", "前车平九 车前平九 前車平九 前车一平九 R+.9 +R.9 +r=9 R1.9 Ra2 Xt-9 Xt1-9 X1t-9"},
		{chariots, "i0i1", "后车进一 後俥進一 R-+1 -R+1 R0i1 Xs.1"},
		{twoPairs, "c7d7", "三兵平六 前七平六 前兵七平六 一七平六 Pc.6 17.6 17=6 7+.6"},
		{three, "h3g3", "中卒平7 二卒平7 ２卒平７ 中8平7 P..7 P==7 28=7 Bg-7"},
		{chariots, "i2i1", "Xt/1"},
		{chariots, "e0e1", "Tg5.1"},
		{rules.Start().FEN(), "g0e2", "T3.5 V3.5"},
		{"3k5/9/9/9/4p4/4P4/9/9/9/4K4 w", "e4e5", "xe5 XE5 exe5"},
		{four, "h8h9", "一兵进一 前兵进一 Pa+1 12+1 +++1 P++1"},
		{four, "h5g5", "四兵平三 后兵平三 Pd.3 42.3 --.3"},
	} {
		for spelt := range strings.FieldsSeq(c.spellings) {
			wantSpelling(t, c.fen, spelt, c.want)
		}
	}
}
