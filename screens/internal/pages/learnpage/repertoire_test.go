package learnpage_test

import (
	"testing"
	"time"

	"chuhe/internal/coach/coachtest"
	"chuhe/internal/coach/drill"
	"chuhe/rules"
	"chuhe/screens/internal/apptest"
)

func markLine(p *apptest.Phone, side rules.Color, moves string) {
	p.T.Helper()
	if err := p.Profile.MarkLine(side, coachtest.Moves(p.T, moves)); err != nil {
		p.T.Fatal(err)
	}
}

func TestLinesAreDrilledWhenTheyAreDue(t *testing.T) {
	p := apptest.New(t)
	markLine(p, rules.Red, "h2e2 h9g7 h0g2")
	markLine(p, rules.Red, "g0e2")
	markLine(p, rules.Black, "c3c4 b7c7")
	p.Settle()
	p = p.Restart()
	p.Go.Puzzles()
	p.Tap("My repertoire")
	p.WantText("3 lines are due", "As Red", "As Black", "Elephant Opening")
	p.Tap("Drill what is due")

	answer(p, "g0e2")
	p.WantText("another of your lines")
	p.Pass(drill.TakeBackPause)
	answer(p, "b2e2")
	answer(p, "b0c2")
	p.WantText("You know this line!", "Comes back tomorrow")
	p.Tap("Next line")

	answer(p, "c3c4")
	p.WantText("Your line goes another way")
	p.Pass(drill.TakeBackPause)
	answer(p, "g0e2")
	p.WantText("That’s the line", "Comes back a little later")
	p.Tap("Next line")

	p.WantText("Play your line as Black", "1 line to go")
	answer(p, "b7c7")
	p.Tap("Done")
	p.WantText("Nothing is due", "Drill all the same")

	p.Settle()
	p = p.Restart()
	p.Time.Advance(time.Hour)
	p.Go.Repertoire()
	p.WantText("1 line is due")
	p.Tap("repertoire.add")
	p.WaitFor("the explorer", func() bool { return p.Shows("Masters") })
}

func TestARemovedLineCanBeHadBackWithItsSchedule(t *testing.T) {
	p := apptest.New(t)
	markLine(p, rules.Red, "g0e2")
	p.Go.Repertoire()
	p.Tap("Elephant Opening", "Drill")
	answer(p, "g0e2")
	p.Tap("Done", "Elephant Opening", "Remove")
	p.WantText("No lines yet")
	p.Tap("Undo")
	p.WantText("Elephant Opening", "Comes back tomorrow")
}

func TestLayoutOfTheRepertoire(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		p.Go.Repertoire()
		p.CheckLayout()
		markLine(p, rules.Black, "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7 h6g6 i7i8 b0c2 d9e8 b2a2 a9b9")
		markLine(p, rules.Black, "h2e2 h7e7")
		p.Nav.Rebuild()
		p.CheckLayout()
		p.Tap(p.Words.Opening("C46"))
		p.CheckLayout()
		p.Tap("repertoire.drill")
		for _, move := range []string{"h7e7", "a6a5"} {
			answer(p, move)
			p.CheckLayout()
			p.Pass(drill.TakeBackPause)
		}
		p.PressBack()
		p.Tap(p.Words.Opening("D00"), "repertoire.drill")
		answer(p, "h7e7")
		p.CheckLayout()
	})
}
