package record

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"chuhe/internal/game"
)

// essence is what XQF and DhtmlXQ both hold of a record. They have no counters, and no spaces at a comment's ends.
func essence(r *Record) string {
	start, _ := r.Variant.StartPosition()
	r = r.Clone()
	for node := range r.Root.All() {
		node.Comment = trim(normalize(node.Comment))
	}
	return strings.Join(append(strings.Fields(start.FEN())[:2], r.resultText(), r.Root.Comment, outline(r.Root)), " ")
}

func wantRoundTripOfOthers(t *testing.T, r *Record) {
	t.Helper()
	xqf, xqfErr := r.XQF()
	ubb, ubbErr := r.DhtmlXQ()
	if err := errors.Join(xqfErr, ubbErr); err != nil {
		t.Fatal(err)
	}
	for _, file := range []string{string(xqf), ubb} {
		if got, want := essence(readOne(t, file)), essence(r); got != want {
			t.Fatalf("%q\n got %q\nwant %q", file, got, want)
		}
	}
}

func TestXQFAndDhtmlXQAreReadBackWithTheirVariationsAndComments(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	starts := []string{"", "3k5/9/2P1P4/2P1P4/2P6/4p1p2/4p1p2/6p2/9/5K3 b - - 0 1", "3ak4/9/3a5/9/2r3n2/2r3n2/9/C1N6/9/C1N2K3 w - - 7 31"}
	extras := []string{"", "||", "|\n|", "<br>", "&amp;", "[0_1_2]", "【DhtmlXQ_red】", "var DhtmlXQ_movelist = '7747'", "許𠮷😀"}
	for i := range 300 {
		r := New(game.Variant{Kind: game.Xiangqi, FEN: starts[i%3]})
		r.Result = []game.Result{game.Undecided, game.FirstWins, game.SecondWins, game.Draw}[i%4]
		start, _ := r.Variant.StartPosition()
		growTree(random, r.Root, start, i%40)
		for node := range r.Root.All() {
			node.Comment = strings.ReplaceAll(node.Comment, "\x00", "") + extras[random.IntN(len(extras))]
		}
		wantRoundTripOfOthers(t, r)
	}
}

func sampleForOthers() *Record {
	r := New(xiangqi, "h2e2", "h9g7")
	r.Result = game.SecondWins
	r.Tags.Set(TagFirst, "广东碧桂园 许银川")
	r.Tags.Set(TagSecond, "A&B")
	r.Root.Next().Comment = "中炮\n好"
	r.Root.Next().Add("h7e7").Add("h0g2").Parent().Add("b0c2").Comment = "left"
	return r
}

func TestDhtmlXQIsWrittenAsOtherProgramsExpect(t *testing.T) {
	const want = `[DhtmlXQ]
[DhtmlXQ_black]A&#38;B[/DhtmlXQ_black]
[DhtmlXQ_red]广东碧桂园 许银川[/DhtmlXQ_red]
[DhtmlXQ_result]黑胜[/DhtmlXQ_result]
[DhtmlXQ_binit]8979695949392919097717866646260600102030405060708012720323436383[/DhtmlXQ_binit]
[DhtmlXQ_movelist]77477062[/DhtmlXQ_movelist]
[DhtmlXQ_comment1]中炮||好[/DhtmlXQ_comment1]
[DhtmlXQ_move_0_2_1]72427967[/DhtmlXQ_move_0_2_1]
[DhtmlXQ_move_1_3_2]1927[/DhtmlXQ_move_1_3_2]
[DhtmlXQ_comment2_3]left[/DhtmlXQ_comment2_3]
[/DhtmlXQ]
`
	if got, err := sampleForOthers().DhtmlXQ(); got != want || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestXQFIsWrittenAsOtherProgramsExpect(t *testing.T) {
	file, err := sampleForOthers().XQF()
	const moves = "\x18\x20\xf0\x00\x00\x00\x00\x00" + "\x60\x4a\xf0\x00\x08\x00\x00\x00\xd6\xd0\xc5\xda\r\n\xba\xc3" + "\x67\x63\x0f\x00"
	if err != nil || !bytes.HasPrefix(file, []byte("XQ\x0a")) || file[0x33] != 2 || !bytes.HasPrefix(file[1024:], []byte(moves)) {
		t.Fatalf("got %x, %v", file, err)
	}
	tags := readOne(t, string(file)).Tags
	if tags.Get(TagFirst) != "广东碧桂园 许银" || tags.Get(TagSecond) != "A&B" {
		t.Errorf("a name that is too long for its field gives %q", tags)
	}
}

func TestXQFAndDhtmlXQRefuseWhatTheyCannotHold(t *testing.T) {
	for want, r := range map[Reason]*Record{OtherGame: New(game.Variant{Kind: game.Gomoku}), IllegalMove: New(xiangqi, "a0a5")} {
		_, xqfErr := r.XQF()
		_, ubbErr := r.DhtmlXQ()
		for _, err := range []error{xqfErr, ubbErr} {
			if fault, ok := errors.AsType[*Error](err); !ok || fault.Reason != want {
				t.Errorf("got %v, want %s", err, want)
			}
		}
	}
}
