package screens

import (
	"strconv"
	"testing"
	"time"

	"chuhe/internal/coach"
	"chuhe/internal/coach/coachtest"
	"chuhe/internal/coach/lesson"
	"chuhe/internal/coach/puzzle"
	"chuhe/rules"
)

func (p *phone) puzzleShown() puzzle.Puzzle { return p.top().(*puzzlePage).task.(*ratedTask).puzzle }

func (p *phone) solvePuzzle() {
	p.t.Helper()
	for i, move := range p.puzzleShown().Solution {
		if i%2 == 0 {
			p.answer(move.String())
		}
	}
	p.wantText(p.text("puzzle.solved"))
}

func (p *phone) setPuzzle(pieces, solution string) {
	set := puzzle.New(coachtest.Position(p.t, pieces), coachtest.Moves(p.t, solution))
	set.Rating = 700
	p.practise("puzzle.title", puzzle.Collection{set})
}

func TestSolvingAPuzzleRaisesTheRatingForGood(t *testing.T) {
	p := newPhone(t)
	p.tap("Puzzles", "Next puzzle")
	first := p.puzzleShown()
	p.solvePuzzle()
	rating := p.puzzleProgress.Rating
	if p.tap("Next puzzle"); rating <= 700 || p.puzzleShown().ID == first.ID {
		t.Errorf("the rating is %d, and the next puzzle %s", rating, p.puzzleShown().ID)
	}
	p = p.restart()
	p.tap("Puzzles")
	p.wantText(strconv.Itoa(rating))
}

func TestAWrongMoveIsRefutedAndCostsRatingOnce(t *testing.T) {
	p := newPhone(t)
	p.setPuzzle("Ke0 Ae1 Ra7 Rh5 ke8 pe6 rb9", "h5h8 e8e9 a7a9")
	p.answer("h5b5")
	p.pass(time.Second)
	p.wantText("This loses a chariot.", "Your rating: 640 (-60)")
	if got := p.restart().puzzleProgress.Rating; got != 640 {
		t.Errorf("the saved rating is %d", got)
	}
	p.tap("Try again")
	p.answer("h5b5")
	p.tap("Try again")
	p.answer("h5h8")
	p.answer("a7a9")
	p.wantText("Your rating: 640 (-60)", "You got there in the end!")
}

func TestALongThoughtIsOwnedUpTo(t *testing.T) {
	p := newPhone(t)
	gate := make(chan struct{})
	p.searcher = gatedEngine{p.searcher, gate}
	p.setPuzzle("Ke0 Ae1 Pe7 Cb4 Ch4 ke9 ad9 af9 pi6", "b4b9 d9e8 h4h9")
	p.touch("h4h9")
	p.pass(thinkingPause)
	p.wantText("Let me see")
	close(gate)
	p.await()
	p.wantText("Keep going")
}

func TestEveryTacticAndMateIsExplained(t *testing.T) {
	p := newPhone(t)
	p.tap("Puzzles")
	for _, theme := range append(puzzle.Tactics(), puzzle.Patterns()...) {
		p.wantText(p.text("puzzle.about_" + string(theme)))
	}
}

func TestAnotherMateAsQuickSolvesAPuzzle(t *testing.T) {
	p := newPhone(t)
	p.setPuzzle("Ke0 Ae1 Pe7 Cb4 Ch4 ke9 ad9 af9 pi6", "b4b9 d9e8 h4h9")
	p.answer("h4h9")
	p.wantText("Keep going")
	p.answer("b4b9")
	p.wantText("Solved!", "Smothered palace", "(+60)")
}

func TestTheSolutionPlaysItselfAndEarnsNothing(t *testing.T) {
	p := newPhone(t)
	p.tap("Puzzles", "Daily puzzle", "Solution")
	p.await()
	p.wantText("That was the solution.")
	if end := coachtest.After(t, p.puzzleShown().Position, p.puzzleShown().Solution); p.drilling().shown != end || p.puzzleProgress.Run > 0 {
		t.Errorf("the board shows %s, with %+v", p.drilling().shown.FEN(), p.puzzleProgress)
	}
}

func TestDailyPuzzlesMakeAStreak(t *testing.T) {
	p := newPhone(t)
	p.tap("Puzzles")
	for range 2 {
		p.time.Advance(24 * time.Hour)
		p.tap("Daily puzzle")
		p.solvePuzzle()
		p.tap("Done")
		p.wantText("Solved today")
	}
	if got := p.restart().puzzleProgress.Streak(p.today()); got != 2 {
		t.Errorf("the streak is %d", got)
	}
}

func TestPracticeKeepsToItsTheme(t *testing.T) {
	p := newPhone(t)
	p.tap("Puzzles", "Mate in 3")
	for range 5 {
		if p.tap("Skip"); p.puzzleShown().MateIn() != 3 {
			t.Fatalf("got %v", p.puzzleShown())
		}
	}
}

func TestClaimsReadAsPlainSentences(t *testing.T) {
	p := newPhone(t)
	before := coachtest.Position(t, "Ke0 Ae1 Re4 Nc2 ke9 ae8 nb4 rb9 ch4 pi4")
	for _, c := range []struct {
		kind       coach.ClaimKind
		line, want string
	}{
		{coach.MissesMaterial, "e4h4", "You could have won a cannon."},
		{coach.MissesMaterial, "e4h4 e9d9 h4i4", "You could have won a cannon and a soldier."},
		{coach.MissesMaterial, "e4h4 e9d9 h4i4 d9e9 i4b4", "You could have won material."},
		{coach.LosesMaterial, "e0d0 b4c2", "This loses a horse."},
		{coach.Better, "e4h4", "R5.2 was better."},
	} {
		if got := p.claimText(coach.Claim{Kind: c.kind, Line: coachtest.Moves(t, c.line)}, before, "You"); got != c.want {
			t.Errorf("%s: got %q, want %q", c.line, got, c.want)
		}
	}
}

func TestLayoutOfPuzzles(t *testing.T) {
	inEveryLanguage(t, func(p *phone) {
		p.tap("puzzle.title")
		p.checkLayout()
		p.tap("puzzle.mistakes")
		p.checkLayout()
		p.tap("common.ok", "mate.heaven_and_earth")
		p.checkLayout()
		p.solvePuzzle()
		p.checkLayout()
		p.window.Resize(screenSizes[0])
		pair := []rules.Kind{rules.Chariot, rules.Elephant, rules.Elephant}
		remarks := []string{
			p.text("coach.hint_piece"), p.text("coach.confirm"), p.text("coach.claim_allows_attack"),
			p.tradeText("coach.claim_loses", coach.Trade{Won: pair, Given: []rules.Kind{rules.Advisor}}, rules.Black),
		}
		for _, fault := range []coach.Fault{
			coach.NotAsked, coach.NotBest, coach.NoMate, coach.SlowMate, coach.NotYetMate,
			lesson.WrongPiece, lesson.Stranded, lesson.NoCheck, lesson.Unsafe, lesson.NoWin,
		} {
			remarks = append(remarks, p.text("coach.fault_"+string(fault)))
		}
		for reason := rules.GameOver; reason <= rules.IntoCheck; reason++ {
			for kind := range rules.Kind(rules.NumKinds) {
				remarks = append(remarks, p.refusalText(&rules.MoveError{Reason: reason, Piece: rules.NewPiece(rules.Red, kind)}))
			}
		}
		for _, remark := range remarks {
			p.drilling().say(remark, 0)
			p.checkLayoutAsItIs()
		}
	})
}
