package record

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"chuhe/rules"
)

// checkReadings holds for any input: what is read is legal, and survives being written.
func checkReadings(t *testing.T, data []byte) {
	for reading := range Read(data) {
		if reading.Record == nil {
			if len(reading.Faults) == 0 && !reading.Heading {
				t.Fatal("neither a record nor a fault")
			}
			continue
		}
		if err := reading.Record.Check(); err != nil {
			t.Fatal(err)
		}
		stored, _ := reading.Record.MarshalJSON()
		if variant, moves := StoredMainLine(stored); variant != reading.Record.Variant || !slices.Equal(moves, reading.Record.MainLine()) {
			t.Fatalf("%s gives %v and %v", stored, variant, moves)
		}
		if reading.Record.Variant.Kind == xiangqi.Kind {
			wantRoundTrip(t, reading.Record)
		} else {
			wantGomokuRoundTrip(t, reading.Record)
		}
	}
}

func FuzzText(f *testing.F) {
	f.Add("title\n[Red \"a\"]\n{b} 1. 炮二平五 (1. C8.5 ; c\n) 马8进7 2. Hg2 I9-H9 1-0")
	f.Add("标题：甲\n4k4/9/2P3P2/2P3P2/9/9/9/9/9/3K5 w\n17=6 将5平6 前兵进一 红胜")
	f.Add("红  方：甲  耗时：2分\n1. P2-5 Mã 8 tấn 7 2. Xt/1 xe4")
	f.Add("see https://a.example/q?4k4/9/9/9/9/9/9/9/9/R2K5%20w&moves=a0a8")
	f.Add("RED a\nSTART{ 1. C2.5 h8+7 }END\nposition startpos moves h3e3")
	f.Add("[Red \"\xb3\x5c\"]\n\xc5\xda\xb6\xfe\xc6\xbd\xce\xe5")
	f.Fuzz(func(t *testing.T, text string) { checkReadings(t, []byte(text)) })
}

func TestAnyJumbleOfSignsIsReadSafely(t *testing.T) {
	signs := strings.Split("h2e2|马8进7|C8.5|Hg2|兵七进一|P7+1|前|++|1|1.|2.|1...|10| | |\n|\n\n|(|)|（|{|}|｛|[|]|\"|\\|;|:|*|1-0|红胜|红方：|标题：|"+
		"[Red \"a\"]|[x|FEN |"+endFEN+"|position startpos|START{|}END|好棋|zz|&#|%|$|第|[DhtmlXQ_movelist]|7747|[DhtmlXQ_move_0_1_1]|\xb3|P2-5|M8.7|xe4|http://a/?|%20|(;B[hh]|{[C5]|<database>|var DhtmlXQ_movelist='", "|")
	random := rand.New(rand.NewPCG(9, 9))
	for range 3000 {
		var text strings.Builder
		for range random.IntN(24) {
			text.WriteString(signs[random.IntN(len(signs))])
		}
		checkReadings(t, []byte(text.String()))
	}
}

func FuzzDhtmlXQ(f *testing.F) {
	f.Add("movelist]77477062[DhtmlXQ_move_0_2_1]7242[DhtmlXQ_comment1_2]a||b[DhtmlXQ_binit][/DhtmlXQ]")
	f.Add("title]a[/DhtmlXQ] var DhtmlXQ_movelist = ''+'[0_1_0]7747[/0_1_0][0_1_1]2625';")
	f.Fuzz(func(t *testing.T, text string) { checkReadings(t, []byte("[DhtmlXQ_"+text)) })
}

func FuzzXQF(f *testing.F) {
	const keysAndPieces = 0x34
	for _, version := range []byte{10, 18} {
		data := makeXQF(version, startSlots, xqfTree...)
		f.Add(data[2:keysAndPieces], data[xqfHeaderSize:])
	}
	f.Fuzz(func(t *testing.T, head, body []byte) {
		header := make([]byte, xqfHeaderSize)
		copy(header, "XQ"+string(head))
		checkReadings(t, append(header, body...))
	})
}

func FuzzStored(f *testing.F) {
	f.Add(`{"variant":{"kind":"xiangqi"},"lines":[{"moves":"h2e2 h9g7"},{"after":1,"moves":"h7e7"}],"comments":{"2":"a"}}`)
	f.Fuzz(func(t *testing.T, text string) {
		var r, again Record
		if r.UnmarshalJSON([]byte(text)) != nil || r.Check() != nil {
			return
		}
		data, _ := json.Marshal(&r)
		if err := json.Unmarshal(data, &again); err != nil || outline(again.Root) != outline(r.Root) {
			t.Fatalf("%s was stored as %s, %v", text, data, err)
		}
	})
}

// BenchmarkRead10000Games reads games of 80 plies in Chinese notation.
func BenchmarkRead10000Games(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	var hundred strings.Builder
	for range 100 {
		r := New(xiangqi)
		growTree(random, r.Root, rules.Start(), 80)
		text, _ := New(xiangqi, r.MainLine()...).PGN(Chinese)
		hundred.WriteString("[Event \"全国象棋个人赛\"]\n[Red \"许银川\"]\n[Black \"吕钦\"]\n" + text)
	}
	data := []byte(strings.Repeat(hundred.String(), 100))
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		games := 0
		for reading := range Read(data) {
			if len(reading.Faults) == 0 {
				games++
			}
		}
		if games != 10_000 {
			b.Fatalf("read %d games", games)
		}
	}
}
