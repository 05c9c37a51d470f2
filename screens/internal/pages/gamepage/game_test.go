package gamepage_test

import (
	"maps"
	"slices"
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/rules"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/board/boardtest"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/ui/uitest"
	"chuhe/sound"
)

func TestWinningAGameAgainstTheComputer(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Play the computer", "Start")
	if p.System.Tune != sound.GameMusic {
		t.Errorf("the game's music is %v", p.System.Tune)
	}
	p.BeatComputer()
	p.WantText("You win", "Black is checkmated.")
	p.WantSound(sound.Win)
	p.Tap("Rematch")
	p.WantText("Your move")
	p.WantMoves("")
}

func TestRealComputerAnswersAsRed(t *testing.T) {
	p := apptest.New(t)
	p.Rival.Free = true
	p.Tap("Play the computer", "Black", "Start")
	p.WaitFor("the first move", func() bool { return p.Shows("Your move") })
	if !p.XiangqiView().Flipped() || p.Playing().Game().Len() != 1 || p.Button("Undo").Enabled() {
		t.Error("Black should be at the bottom, one move on, with nothing to undo")
	}
}

func TestEachKindOfMoveHasItsSound(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Two players", "Start")
	boardtest.Tap(p.XiangqiView(), rules.NewPoint(1, 2))
	p.WantSound(sound.Select)
	p.Touch("b2e2")
	p.WantSound(sound.Move)
	p.WantText("Black to move", "C8.5", "Central Cannon")
	p.Touch("b7e7 e2e6")
	p.WantSound(sound.Check)
	p.WantText("Check! Black to move")
	p.Touch("d9e8 h2h9")
	p.WantSound(sound.Capture)
}

func TestRefusedMoveSaysWhy(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Two players", "Start")
	p.Touch("b0d1")
	p.WantText("horse's leg")
	p.WantSound(sound.Refusal)
	p.Touch("b0c2")
	p.WantNoText("horse's leg")
	p.WantMoves("b0c2")
}

func TestConfirmingEachMove(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Settings", "Confirm each move", "Back", "Two players", "Start")
	p.Touch("h2e2")
	p.WantMoves("")
	p.PressBack()
	p.WantText("Red to move", "Undo")
	p.Touch("b2e2")
	p.Tap("Play it")
	p.Touch("h9g7 h9g7")
	p.WantMoves("b2e2 h9g7")
}

func TestWarningComesBeforeALosingRepetition(t *testing.T) {
	p := apptest.New(t)
	p.StartFrom("4k4/R8/9/9/9/9/9/9/9/3K5 w")
	warnings := 0
	for _, move := range []string{"a8a9", "e9e8", "a9a8", "e8e9", "a8a9", "e9e8", "a9a8", "e8e9"} {
		if p.Touch(move); p.Shows("perpetual check loses") {
			warnings++
			p.Tap("Play it")
		}
	}
	p.Pass(time.Second)
	p.WantText("Black wins", "Red loses by perpetual check.")
	if warnings == 0 {
		t.Error("Red was not warned")
	}
}

func TestUndoWhileTheComputerThinks(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Play the computer", "Start")
	p.Touch("h2e2")
	if !p.Playing().Table().ComputerThinking() {
		t.Fatal("the computer is not thinking")
	}
	p.Tap("Undo")
	p.WantText("Your move")
	p.WantMoves("")
	p.Tap("Redo")
	p.Reply("h9g7")
	p.WantMoves("h2e2 h9g7")
}

func TestBackgroundStopsTheComputerTheClockAndTheSound(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Play the computer", "3 + 2", "Start")
	p.Pass(10 * time.Second)
	p.WantText("2:50")
	p.Touch("h2e2")
	p.SetForeground(false)
	p.Settle()
	if p.Playing().Table().ComputerThinking() || !p.System.Suspended || p.Time.Pending() != 0 {
		t.Errorf("something still runs; %d timers", p.Time.Pending())
	}
	p.Time.Advance(time.Hour)
	p.SetForeground(true)
	p.Settle()
	p.Reply("h9g7")
	p.WantText("2:52", "3:02")
	p.Pass(173 * time.Second)
	p.WantText("You lose", "Red ran out of time.")
	p.WantSound(sound.Loss)
}

func TestResigningAndDrawingAskFirst(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Two players", "Start")
	p.Touch("h2e2")
	p.Tap("More", "Resign", "Cancel", "More", "Offer draw", "Decline")
	p.WantText("Black to move")
	p.Tap("More", "Resign", "Black resigns")
	p.WantText("Red wins", "Black resigned.")
	p.Tap("Undo", "More", "Offer draw", "Accept")
	p.WantText("Both sides agreed")
	p.WantMoves("h2e2")
}

func TestComputerDeclinesADrawWhenAhead(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Play the computer", "One chariot", "I give it", "Start", "More", "Offer draw")
	p.WaitFor("the answer", func() bool { return p.Shows("declines the draw") })
	if piece := p.Playing().Game().Board().(game.XiangqiBoard).Game.Position().At(rules.NewPoint(0, 0)); piece != rules.NoPiece {
		t.Errorf("Red still has a %v in the corner", piece)
	}
}

func TestLowTimeSoundsOnce(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Two players", "3 + 2", "Start")
	p.Pass(3*time.Minute - 20*time.Second - time.Second)
	if len(p.System.Effects) > 0 {
		t.Fatalf("heard %v with time to spare", p.System.Effects)
	}
	p.Pass(10 * time.Second)
	if !slices.Equal(p.System.Effects, []sound.Effect{sound.Notice}) {
		t.Errorf("heard %v, want one notice", p.System.Effects)
	}
}

func TestFlipDropsTheWordsOfAHintWithItsMarks(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Two players", "Start", "Hint")
	p.WaitFor("the hint", func() bool { return p.Shows("Look at this") })
	p.Tap("Flip")
	p.WantNoText("Look at this")
}

func TestHelpInAGameIsThatGamesOwn(t *testing.T) {
	p := apptest.New(t)
	for kind, ofXiangqi := range map[game.Kind]bool{game.Xiangqi: true, game.Gomoku: false} {
		variant := game.Variant{Kind: kind}
		if kind == game.Gomoku {
			variant = p.Settings().Gomoku.Variant()
		}
		p.StartGame(p.Settings().TwoPlayers.Setup(variant, game.First))
		if p.Tap("More", "Help"); p.Shows("The rules of xiangqi") != ofXiangqi || !p.Shows("Five in a row") {
			t.Errorf("the help in %s shows %q", kind, p.Texts())
		}
	}
}

func TestAHintInPlayShowsThePieceAndThenTheMove(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Two players", "Start")
	p.Touch("g3g4 h7h0")
	p.Tap("Hint")
	p.WaitFor("the hint", func() bool { return p.Shows("Look at this chariot") })
	if p.CheckLayout(); !slices.Equal(p.Marked(art.Hint), []string{"i0"}) || p.Arrows(art.Advice) != nil {
		t.Errorf("the first hint marks %v and %v", p.Marked(art.Hint), p.Arrows(art.Advice))
	}
	p.Tap("Hint")
	if p.WantText("Take the cannon with the chariot. It wins a cannon."); !slices.Equal(p.Arrows(art.Advice), []string{"i0h0"}) {
		t.Errorf("the second hint shows %v", p.Arrows(art.Advice))
	}
}

func TestAClassicMateIsNamedInPlay(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Two players", "Start")
	p.Touch("b2e2 b7e7 h2h4 e7e3 e2e6 a6a5 h4e4")
	p.WantText("Double cannons")
	p.Pass(time.Second)
	p.WantText("Red wins", "A classic mate: Double cannons")
}

func TestEitherOfTwoPlayersMayResign(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Two players", "Start")
	p.Touch("h2e2")
	p.Tap("More", "Resign", "Red resigns")
	p.WantText("Black wins", "Red resigned.")
}

func TestEachSidesMovesArePrintedInItsColour(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Two players", "Start")
	p.Touch("h2e2 h9g7 h0g2 i9h9")
	want := map[string]ui.Tint{"C2.5": ui.Accent, "H8+7": ui.Ink, "H2+3": ui.Accent, "R9.8": ui.Ink}
	check := func(page string) {
		got := map[string]ui.Tint{}
		for _, label := range uitest.Find[*ui.Label](p.Front()) {
			if _, isMove := want[label.Text()]; isMove {
				got[label.Text()] = label.Tint()
			}
		}
		if !maps.Equal(got, want) {
			t.Errorf("on the %s the tints are %v, want %v", page, got, want)
		}
	}
	check("game")
	p.Tap("More", "Moves")
	check("list")
	p.Tap("Back", "More", "Resign", "Red resigns", "More", "Study", "Last")
	check("study board")
}

func TestEachGameKeepsItsOwnGameInProgress(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Two players", "Start")
	p.Touch("h2e2")
	p.Tap("Back", "Gomoku", "Two players", "Start")
	p.Place("h8")
	p = p.Restart()
	p.WantText("Gomoku · Two players · move 2", "Two players · move 1")
	p.WantKept()

	p.Tap("Play the computer", "Start")
	p.WantText("Replace your unfinished game?", "Two players · move 1")
	p.Tap("Cancel", "Back")
	p.Go.Continue(game.Xiangqi)
	p.WantText("Black to move", "C2.5")
	p.Tap("Back", "Play the computer", "Start", "New game")
	p.WantKept("1. C2.5 *")
	p.Tap("Back", "Two players", "Start") // a game without a move is not asked about
	p.WantText("Red to move")
	if stones := p.Restart().Profile.Games().Of(game.Gomoku).Moves(); len(stones) != 1 {
		t.Errorf("the gomoku game has the moves %v", stones)
	}
}

func TestTheResultDoesNotReplaceWhatIsBeingTyped(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Two players", "Start")
	p.Touch(apptest.QuickMate)
	p.Tap("More", "Save")
	p.Pass(time.Second)
	p.WantText("Save in the library as")
}
