package problempage_test

import (
	"context"
	"testing"

	"chuhe/internal/ai"
	"chuhe/internal/coach"
	"chuhe/internal/coach/coachtest"
	"chuhe/internal/coach/drill"
	"chuhe/internal/coach/problem"
	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/record"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/pages/problempage"
)

func drilling(p *apptest.Phone) *drill.Drill {
	p.T.Helper()
	p.Settle()
	d := problempage.DrillOf(p.Nav.Top())
	p.AwaitDrill(d)
	return d
}

// hasty is enough for the small problems here.
type hasty struct{ coach.Engine }

func (e hasty) Search(ctx context.Context, params ai.Params) ai.Result {
	params.Nodes /= 100
	return e.Engine.Search(ctx, params)
}

// shelve puts a book into the library: a sound problem, an unsound one, and a whole game.
func shelve(p *apptest.Phone) {
	p.Device.Coach = hasty{p.Device.Coach}
	at := func(pieces string) game.Variant { return game.XiangqiVariant(coachtest.Position(p.T, pieces)) }
	for i, r := range []*record.Record{
		record.New(at("Kf0 Rg5 Pf5 Ne6 Nd7 kf9 ne8 rb3 rd1"), "g5g9", "e8g9", "e6g7"),
		record.New(at("Kd0 Rh4 ke9 ae8 ad9 rb1 pe1"), "h4h9", "e8f9"),
		record.New(game.Variant{Kind: game.Xiangqi}, "h2e2", "h9g7", "h0g2"),
	} {
		r.Result = game.FirstWins
		name := []string{"Sound", "Unsound", "Whole"}[i]
		if _, err := p.Profile.Library().Keep(library.Entry{ID: name, Name: name, Added: p.Clock.Now(), Order: i, Collection: "Classics", Record: r}); err != nil {
			p.T.Fatal(err)
		}
	}
}

func openBook(p *apptest.Phone) {
	p.T.Helper()
	p.Tap("training.title", "problem.books")
	p.WaitFor("the books", func() bool { return p.Shows("Classics") })
	p.Tap("Classics")
}

func TestTheCampaignKeepsItsSealsAndRemembersASlip(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Training", "Campaign", "Stage 1")
	p.WantText("Red to move and win", "Mate in 2")
	p.SolveDrill(drilling(p))
	p.WantText("Solved!")
	p.Tap("Bookmark", "Next", "Hint")
	drilling(p)

	p = p.Restart()
	p.Tap("Training")
	p.WantText("1 of ", "Bookmarks")
	p.Tap("Campaign", "Stage 2")
	p.SolveDrill(drilling(p))
	p.WantText("You got there in the end!")
}

func TestAfterAProblemComeItsMovesAndTheAnalysis(t *testing.T) {
	p := apptest.New(t)
	shelve(p)
	openBook(p)
	p.WantNoText("R3+4")
	p.Tap("Problem 1")
	d := drilling(p)
	p.WantNoText("R3+4")
	p.Touch("g5h5")
	p.AwaitDrill(d)
	p.WantText("This allows mate in 1.")
	p.Tap("Try again")
	p.SolveDrill(d)
	p.Tap("Moves")
	p.WantText("R3+4", "Octagon horse")
	p.Tap("Close", "Analyse")
	p.WantText("R3+4")
	if !p.Button("study.engine").Chosen() || p.Restart().Profile.Problems.Get().Marks["Sound"] != problem.Helped {
		t.Errorf("the engine is off, or the marks are %v", p.Profile.Problems.Get())
	}
}

func TestAnUnsoundProblemSaysSoAndAWholeGameIsGuessed(t *testing.T) {
	p := apptest.New(t)
	shelve(p)
	p.Tap("Library")
	p.WaitFor("the list", func() bool { return p.Shows("Classics") })
	p.Tap("Classics")
	p.WaitFor("the games", func() bool { return p.Shows("Unsound") })
	p.Tap("Solve", "Unsound")
	d := drilling(p)
	p.WantText("It may be unsound")
	p.Touch("h4h5")
	p.WaitFor("the answer", func() bool { return p.Shows("no fault of yours") })
	p.SolveDrill(d)
	p.Tap("Next")
	p.Settle()
	p.WantText(p.Text("guess.title"))
	p.PressBack()
	p.WantText("May be unsound", "2 of 3 done")
}

func TestLayoutOfProblems(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		p.Go.Books()
		p.WaitFor("the books", func() bool { return p.Shows(p.Text("problem.no_books")) })
		p.CheckLayout()
		p.Go.Campaign()
		p.CheckLayout()
		p.Tap("problem.chapter_10")
		p.CheckLayout()
		p.Tap("common.back", p.Text("problem.stage", 1))
		p.CheckLayout()
		p.SolveDrill(drilling(p))
		p.CheckLayout()
		p.Tap("game.moves")
		p.CheckLayout()
		p.Nav.Home()
		shelve(p)
		openBook(p)
		p.Tap("Unsound")
		p.SolveDrill(drilling(p))
		p.CheckLayout()
		p.PressBack()
		p.CheckLayout()
	})
}

func TestTheSolutionOfAProblemThatHasNoneGivesWay(t *testing.T) {
	p := apptest.New(t)
	p.Device.Coach = hasty{p.Device.Coach}
	lost := record.New(game.XiangqiVariant(coachtest.Position(t, "Kd0 Rh4 ke9 ae8 ad9 rb1 pe1")))
	lost.Result = game.FirstWins
	if _, err := p.Profile.Library().Keep(library.Entry{ID: "lost", Collection: "Classics", Record: lost}); err != nil {
		t.Fatal(err)
	}
	openBook(p)
	p.Tap("Problem 1")
	d := drilling(p)
	p.Tap("Solution")
	p.AwaitDrill(d)
	if p.Tap("Try again"); d.Phase() != drill.Asking {
		t.Errorf("its phase is %v", d.Phase())
	}
}
