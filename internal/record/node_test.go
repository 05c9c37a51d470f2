package record

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"chuhe/internal/game"
)

var xiangqi = game.Variant{Kind: game.Xiangqi}

// outline spells a tree with each variation in brackets after the move that it replaces.
func outline(n *Node) string {
	var parts []string
	if n.parent == nil && n.Comment != "" {
		parts = append(parts, "{"+n.Comment+"}")
	}
	label := func(n *Node) string {
		if n.Comment == "" {
			return string(n.Move)
		}
		return fmt.Sprintf("%s {%s}", n.Move, n.Comment)
	}
	for ; n.Next() != nil; n = n.Next() {
		parts = append(parts, label(n.Next()))
		for _, other := range n.children[1:] {
			parts = append(parts, "("+strings.TrimSpace(label(other)+" "+outline(other))+")")
		}
	}
	return strings.Join(parts, " ")
}

func wantOutline(t *testing.T, r *Record, want string) {
	t.Helper()
	if got := outline(r.Root); got != want {
		t.Errorf("the tree is %q, want %q", got, want)
	}
}

func TestVariationsArePromotedAndRemoved(t *testing.T) {
	r := New(xiangqi, "h2e2", "h9g7")
	untouched := r.Clone()
	r.Root.Next().Add("b9c7")
	inner := r.Root.Next().Add("h7e7").Add("h0g2")
	wantOutline(t, r, "h2e2 h9g7 (b9c7) (h7e7 h0g2)")

	inner.Promote()
	wantOutline(t, r, "h2e2 h7e7 (h9g7) (b9c7) h0g2")
	r.Root.Next().Find("h9g7").Remove()
	wantOutline(t, r, "h2e2 h7e7 (b9c7) h0g2")
	wantOutline(t, untouched, "h2e2 h9g7")
}

func TestStoredFormOpensWhole(t *testing.T) {
	const text = `{"variant":{"kind":"xiangqi"},"tags":[{"name":"Red","value":"许银川"}],"result":"0-1",` +
		`"lines":[{"moves":"h2e2 h9g7"},{"moves":"c3c4"},{"after":1,"moves":"h7e7 h0g2"}],"comments":{"0":"start","5":"end"}}`
	var r Record
	if err := errors.Join(json.Unmarshal([]byte(text), &r), r.Check()); err != nil {
		t.Fatal(err)
	}
	wantOutline(t, &r, "{start} h2e2 (c3c4) h9g7 (h7e7 h0g2 {end})")
	if again, _ := json.Marshal(&r); string(again) != text {
		t.Errorf("written again it is %s", again)
	}
}

func TestCheckFindsAnIllegalMoveInAVariation(t *testing.T) {
	r := New(xiangqi, "h2e2", "h9g7", "h0g2")
	r.Root.Next().Next().Add("a0a5")
	fault, ok := errors.AsType[*Error](r.Check())
	if !ok || fault.Reason != IllegalMove || fault.Move != 2 || fault.Text != "a0a5" || !fault.InVariation {
		t.Errorf("got %+v", fault)
	}
}

func TestPlayingFollowsTheRecordOrMakesAVariation(t *testing.T) {
	r := New(xiangqi, "h2e2", "h9g7")
	r.Result = game.Draw
	cursor, err := NewCursor(r)
	if err != nil {
		t.Fatal(err)
	}
	play := func(move game.Move, wantAdded bool) {
		t.Helper()
		if added, err := cursor.Play(move); added != wantAdded || err != nil || cursor.Node().Move != move {
			t.Fatalf("%s gave %v, %v", move, added, err)
		}
	}
	play("h2e2", false)
	play("b9c7", true)
	play("h0g2", true)
	cursor.GoTo(r.Root.End())
	play("b0c2", true)
	cursor.GoTo(r.Root.End())
	play("b0c2", false)
	if _, err := cursor.Play("a9a1"); err == nil || cursor.Ply() != 3 || cursor.Board().Turn() != game.Second {
		t.Errorf("an illegal move gave %v at ply %d", err, cursor.Ply())
	}
	wantOutline(t, r, "h2e2 h9g7 (b9c7 h0g2) (h9g7 b0c2)")
}
