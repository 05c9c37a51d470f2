package endingpage_test

import (
	"slices"
	"testing"

	"chuhe/internal/coach"
	"chuhe/internal/coach/drill"
	"chuhe/internal/store"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/pages/endingpage"
	"chuhe/screens/internal/pages/learnpage"
)

func ready(p *apptest.Phone) *drill.Drill {
	p.T.Helper()
	p.WaitFor("the start", func() bool { return endingpage.DrillOf(p.Nav.Top()) != nil })
	return endingpage.DrillOf(p.Nav.Top())
}

func slip(p *apptest.Phone, d *drill.Drill) {
	moves := d.Exercise().Position().LegalMoves()
	for _, m := range moves {
		if answer, _ := d.Exercise().Try(p.T.Context(), m); answer.Verdict == coach.Wrong {
			p.Touch(m.String())
			p.AwaitDrill(d)
			return
		}
	}
	p.T.Fatal("no move is wrong")
}

func TestADrillEarnsStarsAndLeavesTheGameInProgressAlone(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Two players", "Start")
	p.Touch("h2e2")
	p.Nav.Home()
	p.Tap("Training", "Endgames", "Next drill")
	d := ready(p)
	first := d.Exercise().Position()
	p.WantText("A soldier against the general", "Win. At best, ")
	p.SolveDrill(d)
	p.WantText("★★★\nWon in")
	if p.Tap("Shuffle"); ready(p).Exercise().Position() == first {
		t.Error("the start is the same")
	}
	p = p.Restart()
	p.WantMoves("h2e2")
	p.Tap("Training")
	p.WantText("1 of ")
}

func TestAMoveThatLetsTheResultGoIsToldAtOnceAndCostsAStar(t *testing.T) {
	for _, c := range [][3]string{
		{"Horses", "A horse catches the elephant", "That move lets the win go."},
		{"Holding a draw", "An elephant holds a horse", "That move lets the draw go."},
	} {
		p := apptest.New(t)
		p.Tap("Training", "Endgames", c[0], c[1])
		d := ready(p)
		slip(p, d)
		p.WantText(c[2])
		p.Tap("Try again")
		p.SolveDrill(d)
		p.WantText("★★☆", "costs a star")
	}
}

func TestTheSolutionEarnsNoStar(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Training", "Endgames", "Next drill")
	d := ready(p)
	p.Tap("Solution")
	p.AwaitDrill(d)
	p.Settle()
	if p.WantText("Now try it yourself"); len(p.Profile.Endings.Get().Stars) > 0 {
		t.Errorf("it earned %v", p.Profile.Endings.Get())
	}
	p.CheckLayout()
	p.Tap("Try it")
	p.SolveDrill(ready(p))
	p.WantText("★★★")
}

// gatedDisk holds up the solver until its gate is closed.
type gatedDisk struct {
	store.Disk
	gate chan struct{}
}

func (d gatedDisk) List(folder string) ([]string, error) {
	<-d.gate
	return d.Disk.List(folder)
}

func TestAnEndingIsSolvedOnDemandAndThatCanBeCancelled(t *testing.T) {
	p := apptest.New(t)
	cache := gatedDisk{p.Device.Cache, make(chan struct{})}
	p.Device.Cache = cache
	p.Tap("Training", "Endgames", "Cannons", "Cannon and advisor against an elephant")
	p.WantText("Solving this ending")
	p.CheckLayout()
	p.Tap("Cancel")
	close(cache.gate)
	p.Tap("Cannon and advisor against an elephant")
	ready(p)
	if files, _ := cache.List(""); !slices.Contains(files, "CA-B.1.gz") {
		t.Errorf("the cache has %v", files)
	}
}

func TestEveryDrillHasItsWords(t *testing.T) {
	p := apptest.New(t)
	for _, d := range learnpage.Endings() {
		if !p.Words.Has(d.TitleKey()) || !p.Words.Has(d.IdeaKey()) || !p.Words.Has("drill.chapter_"+d.Chapter) {
			t.Errorf("%s lacks some", d.ID)
		}
	}
}

func TestLayoutOfTheCourse(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		p.Go.Endings()
		p.CheckLayout()
		p.Tap("drill.chapter_horse")
		p.CheckLayout()
		p.Tap("drill.horse_elephant")
		d := ready(p)
		slip(p, d)
		p.CheckLayout()
		p.Tap("coach.try_again")
		p.SolveDrill(d)
		p.CheckLayout()
		p.Window.Resize(apptest.ScreenSizes[0])
		for _, other := range learnpage.Endings() {
			endingpage.SetIdea(p.Nav.Top(), p.Text(other.IdeaKey()))
			p.CheckLayoutAsItIs()
		}
	})
}
