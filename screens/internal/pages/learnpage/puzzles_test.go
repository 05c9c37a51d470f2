package learnpage_test

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"chuhe/internal/coach"
	"chuhe/internal/coach/coachtest"
	"chuhe/internal/coach/drill"
	"chuhe/internal/coach/lesson"
	"chuhe/internal/coach/practice"
	"chuhe/internal/coach/problem"
	"chuhe/internal/coach/puzzle"
	"chuhe/rules"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/pages/learnpage"
)

func puzzleShown(p *apptest.Phone) puzzle.Puzzle { return learnpage.PuzzleOf(p.Nav.Top()) }

func solvePuzzle(p *apptest.Phone) {
	p.T.Helper()
	for i, move := range puzzleShown(p).Solution {
		if i%2 == 0 {
			answer(p, move.String())
		}
	}
	p.WantText(p.Text("puzzle.solved"))
}

func setPuzzle(p *apptest.Phone, pieces, solution string) {
	set := puzzle.New(coachtest.Position(p.T, pieces), coachtest.Moves(p.T, solution))
	set.Rating = 700
	env := practice.Env{Profile: p.Profile, Engine: p.Device.Coach, Clock: p.Clock, Random: p.Device.Random}
	p.Nav.Open(learnpage.NewPuzzlePage(p.Env, "puzzle.title", practice.FromSet(env, puzzle.Collection{set})))
}

func TestSolvingAPuzzleRaisesTheRatingForGood(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Training", "Next puzzle", "Club player\n1500")
	first := puzzleShown(p)
	solvePuzzle(p)
	rating := p.Profile.Puzzles.Get().Rating
	if p.Tap("Next"); rating <= 1500 || puzzleShown(p).ID == first.ID {
		t.Errorf("the rating is %d, and the next puzzle %s", rating, puzzleShown(p).ID)
	}
	p = p.Restart()
	p.Tap("Training")
	p.WantText(strconv.Itoa(rating))
}

func TestAWrongMoveIsRefutedAndCostsRatingOnce(t *testing.T) {
	p := apptest.New(t)
	setPuzzle(p, "Ke0 Ae1 Ra7 Rh5 ke8 pe6 rb9", "h5h8 e8e9 a7a9")
	answer(p, "h5b5")
	p.Pass(time.Second)
	p.WantText("This loses a chariot.", "Your rating: 645 (-55)")
	if got := p.Restart().Profile.Puzzles.Get().Rating; got != 645 {
		t.Errorf("the saved rating is %d", got)
	}
	p.Tap("Try again")
	answer(p, "h5b5")
	p.Tap("Try again")
	answer(p, "h5h8")
	answer(p, "a7a9")
	p.WantText("Your rating: 645 (-55)", "You got there in the end!")
}

func TestALongThoughtIsOwnedUpTo(t *testing.T) {
	p := apptest.New(t)
	gate := make(chan struct{})
	p.GateCoach(gate)
	setPuzzle(p, "Ke0 Ae1 Pe7 Cb4 Ch4 ke9 ad9 af9 pi6", "b4b9 d9e8 h4h9")
	p.Touch("h4h9")
	p.Pass(drill.SlowPause)
	p.WantText("Let me see")
	close(gate)
	await(p)
	p.WantText("Keep going")
}

func TestEveryTacticAndMateIsExplained(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Training")
	for _, theme := range append(puzzle.Tactics(), puzzle.Patterns()...) {
		p.WantText(p.Text("puzzle.about_" + string(theme)))
	}
}

func TestAnotherMateAsQuickSolvesAPuzzle(t *testing.T) {
	p := apptest.New(t)
	setPuzzle(p, "Ke0 Ae1 Pe7 Cb4 Ch4 ke9 ad9 af9 pi6", "b4b9 d9e8 h4h9")
	answer(p, "h4h9")
	p.WantText("Keep going")
	answer(p, "b4b9")
	p.WantText("Solved!", "Smothered palace", "(+220)")
}

func TestTheSolutionPlaysItselfAndEarnsNothing(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Training", "Easy", "Solution")
	await(p)
	p.WantText("That was the solution.")
	if end := coachtest.After(t, puzzleShown(p).Position, puzzleShown(p).Solution); shown(p) != end || p.Profile.Puzzles.Get().Run > 0 {
		t.Errorf("the board shows %s, with %+v", shown(p).FEN(), p.Profile.Puzzles.Get())
	}
}

func TestDailyPuzzlesMakeAStreak(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Training")
	for _, mark := range []string{"A streak begins", "2 days in a row"} {
		p.Time.Advance(24 * time.Hour)
		p.Go.DailyPuzzle()
		if !puzzleShown(p).Small() {
			t.Errorf("a beginner is set %s", puzzleShown(p))
		}
		solvePuzzle(p)
		p.Tap("Done")
		p.WantText(mark)
		p.Tap("Done")
		p.WantText("Solved today")
	}
	p.Tap("Medium")
	solvePuzzle(p)
	p.Tap("Done")
	p.WantText("Solved today")
	if got := p.Restart().Profile.Puzzles.Get().Streak(puzzle.DayOf(p.Clock.Now())); got != 2 {
		t.Errorf("the streak is %d", got)
	}
}

func TestLayoutOfAStreak(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		p.Profile.Puzzles.Set(puzzle.Progress{Rating: 700, LastDaily: puzzle.DayOf(p.Clock.Now()) - 1, Run: 104, LongestRun: 20})
		p.Go.DailyPuzzle()
		solvePuzzle(p)
		p.Tap("puzzle.done")
		p.WantText(p.Text("milestone.weeks", 15), p.Text("milestone.record"))
		p.CheckLayout()
		p.Tap("daily.harder")
		p.WantText(p.Text("daily.medium"))
		p.CheckLayout()
	})
}

func TestPracticeKeepsToItsTheme(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Training", "Mate in 3")
	for range 5 {
		if p.Tap("Skip"); puzzleShown(p).MateIn() != 3 {
			t.Fatalf("got %v", puzzleShown(p))
		}
	}
}

func TestLayoutOfPuzzles(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		p.Tap("training.title")
		p.CheckLayout()
		p.Tap("puzzle.mistakes")
		p.CheckLayout()
		p.Tap("common.ok", "puzzle.start")
		p.CheckLayout()
		p.Tap("common.cancel", "mate.heaven_and_earth")
		p.CheckLayout()
		solvePuzzle(p)
		p.CheckLayout()
		p.Window.Resize(apptest.ScreenSizes[0])
		pair := []rules.Kind{rules.Chariot, rules.Elephant, rules.Elephant}
		remarks := []string{
			p.Text("advice.look_at", p.Text("advice.piece_elephant")), p.Text("coach.confirm"), p.Text("coach.claim_allows_attack"),
			p.Words.Trade("coach.claim_loses", coach.Trade{Won: pair}, rules.Black),
		}
		for _, fault := range []coach.Fault{
			coach.NotAsked, coach.NotBest, coach.NoMate, coach.SlowMate, coach.NotYetMate,
			lesson.WrongPiece, lesson.Stranded, lesson.TrapsGeneral, lesson.NoCheck, lesson.Unsafe, lesson.NoWin,
			coach.Mated, coach.Repeats, problem.NoWin, problem.NoDraw, problem.BookErrs, problem.NotBook, problem.Gone,
		} {
			remarks = append(remarks, p.Text("coach.fault_"+string(fault)))
		}
		for reason := rules.GameOver; reason <= rules.IntoCheck; reason++ {
			for kind := range rules.Kind(rules.NumKinds) {
				remarks = append(remarks, p.Words.Refusal(&rules.MoveError{Reason: reason, Piece: rules.NewPiece(rules.Red, kind)}))
			}
		}
		for _, remark := range remarks {
			learnpage.Say(p.Nav.Top(), remark)
			p.CheckLayoutAsItIs()
		}
	})
}

func addMistake(p *apptest.Phone) {
	before := coachtest.After(p.T, rules.Start(), coachtest.Moves(p.T, "b2e2 b7e7 h2h4 e7e3 e2e6"))
	moves := coachtest.Moves(p.T, "a6a5 h7h5")
	p.Profile.Mistakes.Set(puzzle.Mistakes{}.Add(before, moves[0], moves[1], p.Clock.Now()))
}

func TestAMistakeComesBackUntilItIsLearnt(t *testing.T) {
	p := apptest.New(t)
	addMistake(p)
	p.Tap("Training", "My mistakes")
	if p.WantText("The arrow is the move"); !slices.Equal(p.Arrows(art.Bad), []string{"a6a5"}) {
		t.Errorf("the arrows are %v", p.Arrows(art.Bad))
	}
	answer(p, "a6a5")
	p.WantText("This allows mate in 1.")
	p.PressBack()
	for _, round := range []struct {
		days int
		then string
	}{{1, "This one comes back"}, {1, "This one comes back in"}, {3, "This one comes back in"}, {7, "mastered"}} {
		p.WantText("None is due")
		p.Time.Advance(time.Duration(round.days) * 24 * time.Hour)
		p.Tap("My mistakes")
		answer(p, p.Profile.Mistakes.Get()[0].Best.String())
		p.WantText(round.then)
		p.Tap("Done")
	}
	p.WantText("You have mastered them all.")
}

func TestLayoutOfAMistake(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		addMistake(p)
		p.Go.Mistakes()
		followHints(p)
		p.CheckLayout()
	})
}

func TestADailyPuzzleFinishedWithHelpIsNotCalledSolved(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Training", "Easy")
	followHints(p)
	p.Tap("Done", "Done")
	p.WantText("Finished with help")
	p.WantNoText("Solved today")
	p.CheckLayout()
}

func TestADefenceAndALongMateAreSetAndABookmarkIsKept(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Training", "The only defence")
	p.WantText("Stop the mate")
	wrong := slices.DeleteFunc(shown(p).LegalMoves(), func(m rules.Move) bool { return m == puzzleShown(p).Solution[0] })
	answer(p, wrong[0].String())
	p.WantText("This allows ")
	p.PressBack()
	p.Tap("Long mates")
	p.WantText(", by checks")
	marked := puzzleShown(p)
	solvePuzzle(p)
	p.Tap("Bookmark")

	p = p.Restart()
	if p.Tap("Training", "Bookmarks"); puzzleShown(p).ID != marked.ID {
		t.Errorf("got %v", puzzleShown(p))
	}
}
