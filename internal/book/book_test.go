package book

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"chuhe/rules"
)

func lineOf(t testing.TB, text string) *rules.Line {
	t.Helper()
	line := rules.NewLine(rules.Start())
	for word := range strings.FieldsSeq(text) {
		m, _ := rules.ParseMove(word)
		if !line.IsLegal(m) {
			t.Fatalf("%s is illegal in %s", word, text)
		}
		line.Push(m)
	}
	return line
}

func TestTheBookIsUnderAMegabyte(t *testing.T) {
	if len(embedded) >= 1_000_000 {
		t.Errorf("it has %d bytes", len(embedded))
	}
}

func TestTheStartListsAMoveOnceForBothWings(t *testing.T) {
	moves, games := Moves(rules.Start()), 0
	for _, m := range moves {
		games += m.Games()
		image, found := Find(rules.Start(), m.Move.Mirror())
		if !found || image.Move != m.Move.Mirror() || image.Games() != m.Games() {
			t.Errorf("%+v has the image %+v", m, image)
		}
	}
	if moves[0].Move.String() != "h2e2" || games != 26_061 {
		t.Errorf("%d games begin with %+v", games, moves)
	}
}

func TestTranspositionsAndMirrorImagesShareTheirFigures(t *testing.T) {
	want := Moves(lineOf(t, "h2e2 h9g7 h0g2 b9c7").Position())
	if got := Moves(lineOf(t, "h2e2 b9c7 h0g2 h9g7").Position()); len(want) < 3 || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	for i := range want {
		want[i].Move = want[i].Move.Mirror()
	}
	if got := Moves(lineOf(t, "b2e2 b9c7 b0c2 h9g7").Position()); !reflect.DeepEqual(got, want) {
		t.Errorf("the mirror image has %v, want %v", got, want)
	}
}

func TestDepth(t *testing.T) {
	for moves, want := range map[string]int{
		"":                         0,
		"e0e1 h9g7":                0,
		"h2c2 h9g7":                2, // the golden hook cannon
		"h2e2 h9g7 e0e1 i9h9 e1e0": 2,
		"h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7 h6g6 i7i8 e3e4 d9e8 e4e5 i8g8": 16, // the rushed central soldier
	} {
		if got := Depth(rules.Start(), lineOf(t, moves).Moves()); got != want {
			t.Errorf("%q is in the book for %d plies, want %d", moves, got, want)
		}
	}
}

func TestATableKeepsItsFiguresAndOffersNoIllegalMove(t *testing.T) {
	key, legal := Fold(rules.Start()).Key, lineOf(t, "h2e2").Moves()[0]
	moves := []Move{{legal, 70_000, 128, 0, true}, {legal.Mirror(), 0, 1, 127, false}}
	neighbour := []Move{{Move: legal, Draws: 5}}
	if got := NewTable(map[uint64][]Move{key - buckets: neighbour, key: moves}).Moves(rules.Start()); !reflect.DeepEqual(got, moves) {
		t.Errorf("got %v", got)
	}
	clash := map[uint64][]Move{key ^ 1<<60: {{Move: rules.NewMove(40, 41), Draws: 2}}}
	if got := NewTable(clash).Moves(rules.Start()); got != nil {
		t.Errorf("another position's moves were offered: %v", got)
	}
}

func BenchmarkMoves(b *testing.B) {
	position := lineOf(b, "h2e2 h9g7 h0g2 i9h9").Position()
	for b.Loop() {
		Moves(position)
	}
}

func TestAGameLeavesTheBookWhereItDoesNotComeBack(t *testing.T) {
	for moves, want := range map[string]string{
		"":                              "never",
		"h2e2 h9g7":                     "never",
		"h2e2 e9e8 h0g2":                "1 h9g7",
		"b2e2 e9e8":                     "1 b9c7",
		"a0a1 a9a8 a1a0 a8a9 h2e2 e9e8": "5 h9g7",
	} {
		got := "never"
		if exit, found := FindExit(rules.Start(), lineOf(t, moves).Moves()); found {
			got = fmt.Sprint(exit.Ply, " ", exit.Instead[0].Move)
		}
		if got != want {
			t.Errorf("%q leaves at %s, want %s", moves, got, want)
		}
	}
}
