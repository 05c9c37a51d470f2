package app_test

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/prefs"
	"chuhe/rules"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/pages/learnpage"
	"chuhe/screens/internal/ui"
)

func TestADoubleTapOnNextPuzzleDoesNotGiveItAway(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Training", "Next puzzle", "Just learning\n500")
	for range 2 { // the first is given away on purpose, to bring up the button
		p.Tap("Solution")
		for !p.Shows("That was the solution") {
			p.Pass(time.Second)
			runtime.Gosched()
		}
		rating := p.Profile.Puzzles.Get().Rating
		p.DoubleTap("Next")
		if got := p.Profile.Puzzles.Get().Rating; got != rating || !p.Button("Solution").Enabled() {
			t.Fatalf("the rating went from %d to %d; the screen shows %q", rating, got, p.Texts())
		}
	}
}

// Whichever button leads to another page or a sheet, the second tap changes nothing there.
func TestADoubleTapDoesWhatOneTapDoes(t *testing.T) {
	for _, way := range [][]string{
		{"Two players", "Start", "More", "Resign", "Red resigns", "Again", "Board"},
		{"Play the computer", "Start", "More", "Settings", "Back", "Back", "Exit", "Cancel"},
		{"Gomoku", "Start", "More", "Close"},
		{"Lessons", "Start the first lesson", "Back"},
		{"Library", "Import", "From the clipboard", "OK", "Set up"},
	} {
		once, twice := apptest.New(t), apptest.New(t)
		for _, button := range way {
			once.Rest()
			once.Tap(button)
			once.Dialogs.CloseToast()
			twice.DoubleTap(button)
			if !slices.Equal(once.Texts(), twice.Texts()) || len(once.System.Effects) != len(twice.System.Effects) {
				t.Fatalf("a double tap on %s shows %q, and a single one %q", button, twice.Texts(), once.Texts())
			}
			if button == "Red resigns" {
				for _, p := range []*apptest.Phone{once, twice} {
					p.Rest()
					p.PressBack()
				}
			}
		}
	}
}

// The driver may take the waiting tap before what was posted during the frame, or after it.
func TestASlowFrameDoesNotUseUpTheHold(t *testing.T) {
	for _, postedFirst := range []bool{false, true} {
		p := apptest.New(t)
		p.Rest()
		p.Tap("Help")
		p.SlowFrame(2 * time.Second)
		if postedFirst {
			p.Settle()
		}
		help, back := p.Nav.Top(), p.Where("Back")
		p.FingerDown(back)
		p.FingerUp(back)
		if !p.Nav.IsTop(help) {
			t.Fatalf("postedFirst %v: a tap that waited for the frame pressed Back", postedFirst)
		}
		p.Rest()
		p.FingerTap(back)
		if p.Nav.IsTop(help) {
			t.Errorf("postedFirst %v: Back is still held", postedFirst)
		}
	}
}

func mated(t *testing.T) *apptest.Phone {
	p := apptest.New(t)
	p.Tap("Two players", "Start")
	p.Touch(apptest.QuickMate)
	return p
}

func TestADoubleTapOnBoardLeavesTheMate(t *testing.T) {
	p := mated(t)
	p.Rest()
	p.DoubleTap("Board")
	p.WantMoves(apptest.QuickMate)
}

func TestTheLateResultTakesNoTapThatWasAimedAtMore(t *testing.T) {
	for name, tap := range map[string]func(*apptest.Phone, fyne.Position){
		"a finger on its way": func(p *apptest.Phone, more fyne.Position) {
			p.Pass(900 * time.Millisecond)
			p.Pass(400 * time.Millisecond)
			p.FingerTap(more)
		},
		"a slow finger that is down already": func(p *apptest.Phone, more fyne.Position) {
			p.Pass(800 * time.Millisecond)
			p.FingerDown(more)
			p.Pass(100 * time.Millisecond)
			p.Pass(700 * time.Millisecond)
			p.FingerUp(more)
		},
	} {
		p := mated(t)
		more := p.Where("More").SubtractXY(10, 20)
		p.Frame()
		tap(p, more)
		if !p.Shows("Rematch") {
			t.Fatalf("%s: the screen shows %q", name, p.Texts())
		}
		p.Rest()
		p.FingerTap(more)
		p.WantMoves("")
	}
}

func TestQuickMovesAndRepeatedUndoAreNotHeldUp(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Play the computer", "Start")
	p.Rest()
	view := p.XiangqiView()
	for _, pair := range [][2]game.Move{{"h2e2", "h9g7"}, {"h0g2", "i9h9"}, {"i0h0", "b9c7"}} {
		for _, pt := range []rules.Point{pair[0].Xiangqi().From(), pair[0].Xiangqi().To()} {
			p.FingerTap(p.Origin(view).Add(view.PositionOf(pt)))
		}
		p.Reply(pair[1])
	}
	p.WantMoves("h2e2 h9g7 h0g2 i9h9 i0h0 b9c7")
	for range 3 {
		p.FingerTap(p.Where("Undo"))
	}
	p.WantMoves("")
}

func TestButtonsThatChangeInPlaceAreGuardedAndThoseThatStayAreNot(t *testing.T) {
	p := apptest.New(t)
	p.ChangeSettings(func(s *prefs.Settings) { s.ConfirmMoves = true })
	p.Tap("Two players", "Start")
	p.Touch("h2e2 h2e2 h9g7")
	p.DoubleTap("Cancel") // Redo or Undo comes back under the finger
	p.Touch("h9g7")
	p.DoubleTap("Play it")
	p.WantMoves("h2e2 h9g7")
	if p.XiangqiView().Flipped() || p.Dialogs.SheetOpen() {
		t.Errorf("the second tap went through; the screen shows %q", p.Texts())
	}

	p.Tap("Back", "Gomoku")
	p.DoubleTap("Larger")
	p.WantText("17×17")
}

func TestWhatIsScrolledIntoSightTakesATapAtOnce(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Library")
	p.Paste(apptest.NumberedGames(40))
	p.Tap("import.done")
	p.Rest()
	ui.FindScroll(p.Front()).ScrollToOffset(fyne.NewPos(0, 1500))
	p.Frame()
	p.FingerTap(fyne.NewPos(150, 300))
	p.WantText("Engine")
}

func TestARefusalGoesWithItsMark(t *testing.T) {
	for page, open := range map[string]func(*apptest.Phone){
		"game":   func(p *apptest.Phone) { p.Tap("Two players", "Start") },
		"study":  func(p *apptest.Phone) { p.Tap("Library", "Set up", "Study") },
		"lesson": func(p *apptest.Phone) { p.Go.Lesson(learnpage.Course().Index("opening")) },
	} {
		for _, next := range []string{"b0", "h2"} { // the piece is put down, or another is picked up
			p := apptest.New(t)
			open(p)
			p.Touch("b0d1")
			p.WantText("horse's leg")
			if p.TapPoints(next); p.Shows("horse's leg") {
				t.Errorf("%s: the refusal outlasts a touch on %s", page, next)
			}
		}
	}
}
