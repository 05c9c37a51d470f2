package guesspage_test

import (
	"slices"
	"testing"
	"time"

	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/pages/guesspage"
	"chuhe/screens/internal/platform"
)

const played = "1. C2.5 {Central} 1... H8+7 {Now the horse} 2. H2+3 R9.8 3. R1.2 H2+3 1-0"

// open leaves the phone on the choice of a side, after some taps on the study board.
func open(p *apptest.Phone, steps ...string) *apptest.Phone {
	p.Receive(platform.Received{Text: played})
	p.FinishImport()
	p.Dialogs.CloseToast()
	p.Tap(append(steps, "common.more", "guess.tile")...)
	return p
}

func as(p *apptest.Phone, side string) { p.Tap(p.Text("guess.as", p.Text("xiangqi.side_"+side))) }

func awaitVerdict(p *apptest.Phone) {
	p.WaitFor("the verdict", func() bool { return !apptest.Top[*guesspage.Page](p).Judging() })
}

func guess(p *apptest.Phone, move string) {
	p.Touch(move)
	awaitVerdict(p)
}

func TestAGameIsGuessedToItsEndAndStaysAsItWas(t *testing.T) {
	p := open(apptest.New(t))
	as(p, "0")
	p.WantText("3 moves to guess")
	guess(p, "h2e2")
	p.Pass(time.Second)
	p.WantText("game's move. +5", "Central", "What did Red play?")
	p.WantNoText("Now the horse")

	guess(p, "e2e6")
	p.WantText("is a mistake", "H2+3", "5 of 10 points")
	if good, bad := p.Arrows(art.Good), p.Arrows(art.Bad); !slices.Equal(good, []string{"h0g2"}) || !slices.Equal(bad, []string{"e2e6"}) {
		t.Errorf("the arrows are %v and %v", good, bad)
	}
	p.Tap("guess.go_on")
	p.Pass(time.Second)
	p.Tap("game.hint")
	guess(p, "i0h0")
	p.Pass(3 * time.Second)
	p.WantText("You scored 53%", "2 of 3")
	p.WantKept(played)
	p.Tap("guess.again")
	as(p, "1")
	p.Pass(time.Second)
	p.WantText("What did Black play?", "3 moves to guess")
}

func TestGuessingStartsWhereTheStudyBoardStandsUnlessThatIsTheEnd(t *testing.T) {
	for step, want := range map[string]string{"study.next": "2 moves to guess", "study.last": "3 moves to guess"} {
		p := open(apptest.New(t), step)
		as(p, "0")
		p.WantText(want)
	}
}

func TestAGuessIsJudgedOnceEvenIfTheAppIsLeftMeanwhile(t *testing.T) {
	p := apptest.New(t)
	gate := make(chan struct{})
	p.GateCoach(gate)
	as(open(p), "0")
	p.Touch("b2e2")
	p.Touch("h9g7")
	p.SetForeground(false)
	close(gate)
	p.Pass(time.Second)
	p.SetForeground(true)
	awaitVerdict(p)
	p.WantText("C8.5", "of 5 points")
}

func TestLayoutOfGuessing(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		open(p, "study.next").CheckLayout()
		as(p, "0")
		p.Pass(time.Second)
		guess(p, "e2e6")
		p.CheckLayout()
		p.Tap("guess.go_on")
		p.Pass(time.Second)
		p.CheckLayout()
		p.Tap("guess.finish")
		p.CheckLayout()
	})
}
