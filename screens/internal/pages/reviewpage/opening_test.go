package reviewpage_test

import (
	"slices"
	"testing"

	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/record"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/art"
)

func reviewLeavingTheBook(p *apptest.Phone) {
	moves := []game.Move{"h2e2", "h9g7", "h0g2", "i9h9", "i0h0", "b9c7", "c3c4", "g6g5", "b0c2", "b7a7"}
	p.Go.Review(library.Entry{ID: "left", Record: record.New(game.Variant{Kind: game.Xiangqi}, moves...)})
	p.Settle()
	awaitReview(p)
}

func TestAReviewSaysWhereTheGameLeftTheBook(t *testing.T) {
	p := apptest.New(t)
	reviewLeavingTheBook(p)
	touchChart(p, 2)
	p.WantText("A book move, from ")
	p.PressBack()
	p.WantText("C01 7th-File Horse vs Screen Horses", "Leaves the book. Masters play C2+4 (")
	p.Tap("5. C2.1")
	p.WantText("Black · C2.1", "Masters play C2+4 (")
	if arrows := p.Arrows(art.Advice); len(arrows) != 2 || !slices.Contains(arrows, "b7b3") {
		t.Errorf("the arrows are %v", arrows)
	}
}

func TestLayoutOfLeavingTheBook(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		reviewLeavingTheBook(p)
		touchChart(p, 10)
		p.CheckLayout()
		p.PressBack()
		p.CheckLayout()
	})
}
