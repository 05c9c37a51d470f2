package gomokureviewpage_test

import (
	"strings"
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/record"
	"chuhe/screens/internal/apptest"
)

// review has White ignore an open three, and Black fail to use it.
func review(p *apptest.Phone) {
	p.T.Helper()
	r := record.New(game.Variant{Kind: game.Gomoku, Rule: "freestyle", Size: 15})
	for move := range strings.FieldsSeq("h8 h9 i8 i9 j8 a1 o15 k8") {
		r.Root.End().Add(game.Move(move))
	}
	p.Go.Review(library.Entry{Own: library.OwnSide(game.First, true), Record: r})
	p.WaitFor("the review", func() bool { return p.Shows(p.Text("gomoku_review.heading")) })
}

func TestAMissedWinIsListedAndPlayedOut(t *testing.T) {
	p := apptest.New(t)
	review(p)
	p.WantText("White · Move 6: a1", "This allows a forced win in 2 moves.")
	p.Tap("You · Move 7: o15", "Show")
	p.Pass(10 * time.Second)
	p.WantText("This misses a forced win in 2 moves")
	if p.Button("study.next").Enabled() {
		t.Error("the line stops short")
	}
	p.PressBack()
	p.Tap("study.next")
	p.WantText("White · Move 8: k8")
	p.PressBack()
	p.WantText(p.Text("gomoku_review.heading"))
}

func TestLayoutOfAGomokuReview(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		review(p)
		p.CheckLayout()
		p.Tap("review.go_through")
		p.CheckLayout()
		p.Tap("review.next_mistake", "review.show")
		p.CheckLayout()
	})
}
