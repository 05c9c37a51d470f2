package rushpage_test

import (
	"testing"
	"time"

	"chuhe/internal/coach"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/pages/rushpage"
)

// solve plays the moves of a puzzle, and waits for the next.
func solve(p *apptest.Phone) {
	p.T.Helper()
	d := rushpage.DrillOf(p.Nav.Top())
	for first := true; first || d.Underway(); first = false {
		move, _ := d.Exercise().Hint(p.T.Context())
		p.Touch(move.String())
		p.AwaitDrill(d)
		p.Pass(time.Second)
	}
}

func miss(p *apptest.Phone) {
	p.T.Helper()
	d := rushpage.DrillOf(p.Nav.Top())
	for _, m := range d.Exercise().Position().LegalMoves() {
		if answer, _ := d.Exercise().Try(p.T.Context(), m); answer.Verdict == coach.Wrong {
			p.Touch(m.String())
			p.AwaitDrill(d)
			p.Pass(2 * time.Second)
			return
		}
	}
}

func TestThreeMissesEndARushWhoseBestIsKeptAndWhoseMissesCanBeTried(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Training", "Rush", "Start")
	solve(p)
	solve(p)
	if got := p.Restart().Profile.Puzzles.Get(); got.BestRush != 2 {
		t.Errorf("a kill leaves %+v", got)
	}
	miss(p)
	p.DoubleTap("Pass")
	p.Pass(time.Second)
	p.WantText("Solved: 2 · Missed: 2 of 3")
	miss(p)
	p.WantText("A new best!")
	p.Tap("Try the missed ones", "Skip", "Skip", "Solution")
	if got := p.Profile.Puzzles.Get(); got.Rating != 700 || len(got.Tried) > 0 {
		t.Errorf("the rating has changed: %+v", got)
	}
}

func TestTheClockWaitsInTheBackgroundAndEndsTheRush(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Training", "Rush", "Start")
	p.Pass(10 * time.Second)
	p.SetForeground(false)
	p.Time.Advance(time.Hour)
	p.SetForeground(true)
	p.WantText("2:50")
	p.Pass(168 * time.Second)
	p.WantNoText("The rush is over")
	p.Pass(3 * time.Second)
	p.WantText("The rush is over")
}

func TestLayoutOfARush(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		p.Go.Rush()
		p.CheckLayout()
		p.Tap("rush.start", "rush.pass")
		p.CheckLayout()
		p.PressBack()
		p.WantText(p.Text("rush.over"))
		p.CheckLayout()
	})
}
