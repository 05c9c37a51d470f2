package xiangqiview

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"

	"chuhe/rules"
	"chuhe/screens/internal/art"
)

// shown lists the heaps that can be seen, with the number on each.
func (c *Captures) shown() (text string) {
	for _, h := range c.heaps {
		if h.token.Visible() {
			text += fmt.Sprint(h.piece.Kind(), " ")
		}
		if h.badge.Visible() {
			text += fmt.Sprint(h.badge.Sprite().(art.Count).Number, " ")
		}
	}
	return text + c.lead.Text()
}

func TestCapturesNeverOverlapOrLeaveTheirRow(t *testing.T) {
	tb := newTable(t, "h2e2", "h7e7", "e2e6", "d9e8", "b2b9", "a9b9")
	if got := fmt.Sprint(Lost(rules.Start(), tb.position, rules.Black)); got != "[black horse black soldier]" {
		t.Errorf("Black has lost %s", got)
	}
	bare, err := rules.ParseFEN("3k5/9/9/9/9/9/9/9/9/4K4")
	if err != nil {
		t.Fatal(err)
	}
	row := NewCaptures()
	row.Set(Lost(rules.Start(), bare, rules.Red), "+48", Style{})
	for width, want := range map[float32]string{
		300: "chariot 2 cannon 2 horse 2 elephant 2 advisor 2 soldier 5 +48",
		180: "chariot 2 cannon 2 horse 2 elephant 2 advisor 2 soldier 5 +48",
		90:  "chariot 2 cannon 2 +48",
	} {
		row.Resize(fyne.NewSize(width, 30))
		row.CreateRenderer().Layout(row.Size())
		if row.shown() != want {
			t.Errorf("a row of %v shows %q", width, row.shown())
		}
		var edge float32
		for _, h := range row.heaps {
			if h.token.Visible() {
				if h.token.Position().X < edge-0.01 || h.token.Size().Width < leastToken {
					t.Errorf("in a row of %v the %v is covered or too small", width, h.piece)
				}
				edge = h.badge.Position().X + h.badge.Size().Width
			}
		}
		if at := row.lead.Position().X; at < edge || at+row.lead.Size().Width > width+0.5 {
			t.Errorf("in a row of %v the lead is at %v", width, at)
		}
	}
}

func TestCaptureCountsOnlyOnceItHasLanded(t *testing.T) {
	newTable(t)
	soldier, row := rules.NewPiece(rules.Red, rules.Soldier), NewCaptures()
	row.Resize(fyne.NewSize(200, 30))
	row.Set([]rules.Piece{soldier, soldier}, "", Style{})
	first, second := row.expect(soldier), row.expect(soldier)
	got := row.shown() + "|"
	first.Landed()
	got += row.shown() + "|"
	second.Landed()
	if got += row.shown(); got != "|soldier |soldier 2 " || first.Centre != fyne.NewPos(15, 15) {
		t.Errorf("the row showed %q, and the piece flew to %v", got, first.Centre)
	}
}
