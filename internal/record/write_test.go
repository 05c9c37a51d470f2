package record

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"chuhe/internal/game"
	"chuhe/rules"
)

func wantRoundTrip(t *testing.T, r *Record) {
	t.Helper()
	want, _ := json.Marshal(r)
	for _, notation := range []Notation{Chinese, WXF, ICCS} {
		text, err := r.PGN(notation)
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := json.Marshal(readOne(t, text)); string(got) != string(want) {
			t.Fatalf("%s\n got %s\nwant %s", text, got, want)
		}
	}
	var stored Record
	if err := json.Unmarshal(want, &stored); err != nil || outline(stored.Root) != outline(r.Root) {
		t.Fatalf("%s was stored as %s, %v", outline(r.Root), want, err)
	}
}

var awkward = []string{
	`"`, `\`, `\"`, "{", "}", "｛", "｝", "(", ")", "[", "]", `"]`, "”】", "\n", "\r\n", "\r", " ", "\t", "\u00a0", "\u2028", "\x00", ";", "%",
	"&#125;", "&", "1-0", "*", "炮二平五", "h2e2", "\n[Event \"x\"]\n", "[DhtmlXQ_movelist]7747[/DhtmlXQ_movelist]", "\nSTART{", "好棋", "é",
}

func awkwardText(random *rand.Rand) string {
	var text strings.Builder
	for range random.IntN(5) {
		text.WriteString(awkward[random.IntN(len(awkward))])
	}
	return text.String()
}

func growTree(random *rand.Rand, node *Node, pos rules.Position, plies int) {
	for ; plies > 0 && len(pos.LegalMoves()) > 0; plies-- {
		moves, before, parent := pos.LegalMoves(), pos, node
		m := moves[random.IntN(len(moves))]
		node = node.Add(game.Move(m.String()))
		pos, _ = pos.Play(m)
		if random.IntN(4) == 0 {
			node.Comment = awkwardText(random)
		}
		for random.IntN(8) == 0 {
			growTree(random, parent, before, plies/3)
		}
	}
}

func TestWritingAndReadingGivesTheSameRecord(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	starts := []string{"", "3k5/9/2P1P4/2P1P4/2P6/4p1p2/4p1p2/6p2/9/5K3 b - - 0 1", "3ak4/9/3a5/9/2r3n2/2r3n2/9/C1N6/9/C1N2K3 w - - 7 31"}
	for i := range 300 {
		r := New(game.Variant{Kind: game.Xiangqi, FEN: starts[i%3]})
		r.Result = []game.Result{game.Undecided, game.FirstWins, game.SecondWins, game.Draw}[i%4]
		r.Root.Comment = awkwardText(random)
		r.Tags.Set(TagFirst, awkwardText(random))
		r.Tags.Set("Remark", awkwardText(random))
		start, err := r.Variant.StartPosition()
		if err != nil {
			t.Fatal(err)
		}
		growTree(random, r.Root, start, i%40)
		wantRoundTrip(t, r)
	}
}

func TestPGNIsWrittenAsOtherProgramsExpect(t *testing.T) {
	r := New(xiangqi, "h2e2", "h9g7", "h0g2")
	r.Result = game.FirstWins
	r.Tags.Set(TagFirst, `Xu "the Great"`)
	r.Root.Next().Comment = "a {central} cannon"
	r.Root.Next().Add("h7e7").Add("h0g2")
	const want = `[Game "Chinese Chess"]
[Red "Xu \"the Great\""]
[Result "1-0"]
[Format "Chinese"]

1. 炮二平五 {a &#123;central&#125; cannon} 1... 马８进７ (1... 炮８平５
2. 马二进三) 2. 马二进三 1-0

`
	if got, err := r.PGN(Chinese); got != want || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestTheJudgingSurvivesWritingAndReading(t *testing.T) {
	r := New(game.Variant{Kind: game.Xiangqi, Judging: game.Lenient}, "h2e2")
	wantRoundTrip(t, r)
	if text, err := r.DhtmlXQ(); err != nil || readOne(t, text).Variant != r.Variant {
		t.Errorf("got %s, %v", text, err)
	}
	other := readOne(t, "[Judging \"by Mr Li\"]\n1. h2e2 *")
	if other.Variant.Judging != game.Strict || other.Tags.Get("Judging") != "by Mr Li" {
		t.Errorf("another program's tag gives %+v", other)
	}
}
