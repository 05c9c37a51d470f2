package studypage_test

import (
	"testing"
	"time"

	"chuhe/internal/coach/coachtest"
	"chuhe/screens/internal/apptest"
)

func TestTheAnalysisSolvesASmallEndingAndSaysItsResult(t *testing.T) {
	for pieces, want := range map[string]string{"Ke0 Ae1 Cb0 ke9 be7": "Red\nwins", "Ke0 Ae1 Cb0 ke9 be7 bc9": "Draw"} {
		p := apptest.New(t)
		p.Go.AnalyseLine(coachtest.Position(t, pieces), nil)
		p.WantText("Solving this ending")
		p.CheckLayout()
		p.WaitFor(want, func() bool {
			p.Time.Advance(time.Second)
			return p.Shows(want) && !p.Shows("Solving")
		})
		p.Nav.Home()
	}
}

func TestACancelledEndingIsNotSolvedAgainAtTheNextMove(t *testing.T) {
	p := apptest.New(t)
	p.Go.AnalyseLine(coachtest.Position(t, "Ke0 Ra0 ke9 be7 bc9 nb9"), coachtest.Moves(t, "a0a1"))
	p.Tap("common.cancel", "study.next")
	p.WantNoText("Solving")
	p.Nav.Home()
}
