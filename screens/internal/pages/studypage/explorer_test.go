package studypage_test

import (
	"context"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"chuhe/internal/coach/coachtest"
	"chuhe/rules"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/pages/studypage"
	"chuhe/screens/internal/ui"
)

// threeGames reach one position: the second by another order of moves, and the third as its mirror image.
const threeGames = `[Title "One"] 1. h2e2 h9g7 2. c3c4 g6g5 3. h0g2 1-0
[Title "Two"] 1. c3c4 g6g5 2. h2e2 h9g7 3. b0c2 0-1
[Title "Three"] 1. b2e2 b9c7 2. g3g4 c6c5 3. b0c2 1/2-1/2`

func awaitExplorer(p *apptest.Phone) {
	p.WaitFor("the explorer", func() bool {
		page, open := p.Nav.Top().(*studypage.Page)
		return !open || !page.Looking()
	})
}

func chooseSource(p *apptest.Phone, from, to string) {
	p.Tap(from)
	awaitExplorer(p)
	p.Tap(to)
	awaitExplorer(p)
}

func importThree(p *apptest.Phone) {
	p.Tap("library.title")
	p.Paste(threeGames)
	p.Tap("import.done")
	p.Dialogs.CloseToast()
}

func TestTheMastersMovesAreFollowedAndNothingIsSaved(t *testing.T) {
	p := apptest.New(t)
	p.Tap("menu.analysis")
	p.WantText("Analysis board", "Masters", "more moves")
	p.Tap("C2.5", "H8+7")
	wantLine(p, "h2e2 h9g7")
	p.WantText("Central Cannon")
	if arrows := p.Arrows(art.Advice); !slices.Contains(arrows, "h0g2") {
		t.Errorf("the arrows are %v", arrows)
	}
	p.Touch("e0e1")
	p.WantText("does not have this position")
	p.PressBack()
	p.Tap("study.discard")
	p = p.Restart()
	p.WantKept()
	p.Tap("menu.analysis")
	wantLine(p, "")
}

func TestTheAnalysisBoardIsAsItWasAfterAKillAndCanThenBeKept(t *testing.T) {
	p := apptest.New(t)
	p.Tap("menu.analysis")
	p.Touch("h2e2 h7e7")
	p.Settle()
	p = p.Restart()
	p.Tap("menu.analysis")
	wantLine(p, "h2e2 h7e7")
	p.WantKept()
	p.PressBack()
	p.Tap("study.keep")
	p.WantKept("1. C2.5 C8.5 *")
	p.Tap("menu.analysis")
	wantLine(p, "")
}

func TestTheExplorerCountsACollectionAndOpensItsGamesAtThePosition(t *testing.T) {
	p := apptest.New(t)
	importThree(p)
	p.Nav.Home()
	p.Tap("menu.analysis")
	p.Touch("h2e2 h9g7 c3c4 g6g5")
	chooseSource(p, "explorer.masters", "explorer.library")
	if got := ui.NameOf(p.Button("H2+3").CreateRenderer().Objects()[0], p.Text); got != "H2+3, 2 games, Red wins 50%, draws 50%, Black wins 0%" {
		t.Errorf("the first move reads %q", got)
	}
	p.WantText("3 games", "H8+7")
	p.Tap("explorer.games")
	p.WaitFor("the games", func() bool { return p.Shows("Two") })
	p.Tap("Two")
	wantLine(p, "c3c4 g6g5 h2e2 h9g7")
	p.Tap("common.more", "study.next_game")
	wantLine(p, "b2e2 b9c7 g3g4 c6c5")
}

func TestTheExplorerFollowsTheGameOnTheBoardAndTakesTurnsWithTheEngine(t *testing.T) {
	p := apptest.New(t)
	p.Device.Analyst = fixedAnalyst{searches: make(chan context.Context, 4)}
	p.Tap("library.title")
	p.Paste("1. b2e2 b9c7")
	p.Tap("explorer.tool")
	if !p.Button("C8.5").Chosen() {
		t.Error("the game's move is not marked")
	}
	p.Tap("C8.5", "study.engine")
	p.WantNoText("Masters")
	p.Tap("explorer.tool")
	p.WantNoText("Thinking")
	p.PressBack()
	p.Button("import.title")
}

func TestALineIsMarkedForTheRepertoire(t *testing.T) {
	p := apptest.New(t)
	p.Tap("menu.analysis")
	p.Tap("C2.5", "explorer.repertoire")
	if p.Button("For Black").Enabled() {
		t.Error("Black has made no move")
	}
	p.Tap("common.close", "H8+7", "explorer.repertoire", "For Black", "explorer.repertoire")
	p.WantText("Black has it", "For Red")
	if held := p.Restart().Profile.Repertoire.Get(); !held.Holds(rules.Black, coachtest.Moves(t, "h2e2 h9g7")) {
		t.Errorf("the repertoire is %+v", held)
	}
	p.Tap("explorer.open_repertoire")
	p.WantText("1 line is due")
}

func TestAnEmptyRepertoireLeadsBackToTheOneAnalysisBoard(t *testing.T) {
	p := apptest.New(t)
	p.Tap("menu.analysis", "C2.5")
	board := p.Nav.Top()
	p.Tap("explorer.repertoire", "explorer.open_repertoire", "study.board")
	if !p.Nav.IsTop(board) {
		t.Error("a second board has the same tried moves")
	}
}

func TestASmallPhoneShowsFourMovesUnderABoardThatCanBeUsed(t *testing.T) {
	p := apptest.New(t)
	p.Window.Resize(fyne.NewSize(320, 568))
	p.Tap("menu.analysis")
	p.Tap("C2.5")
	p.Frame()
	fourth := p.Button("C2.5")
	if bottom, limit := p.Origin(fourth).Y+fourth.Size().Height, p.Origin(p.Button("study.next")).Y; bottom > limit || p.XiangqiView().Size().Width < 240 {
		t.Errorf("the move ends at %v of %v, under a board of %v", bottom, limit, p.XiangqiView().Size())
	}
}

func TestPreviousAndNextPassOverADeletedGameAndAskAboutTriedMoves(t *testing.T) {
	p := apptest.New(t)
	importThree(p)
	p.Tap("One")
	p.WantText("1 of 3")
	if p.Button("study.previous_game").Enabled() {
		t.Error("there is a game before the first")
	}
	p.Tap("study.last", "study.next_game")
	p.WantText("Two", "2 of 3")
	p.Touch("g3g4")
	p.Tap("common.more", "study.next_game", "study.keep")
	p.WantText("Three")
	two := p.Profile.Library().List("Two")[0].ID
	if kept, err := p.Profile.Library().Get(two); err != nil || kept.Record.Root.Find("g3g4") == nil {
		t.Errorf("the move was not kept: %v", err)
	}
	p.Profile.DeleteEntry(two, func(func() error, error) {})
	p.Settle()
	p.Tap("study.previous_game")
	p.WantText("One")
	p.PressBack()
	p.Button("import.title")
}

func TestLayoutOfTheExplorer(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		importThree(p)
		p.Tap("One")
		p.CheckLayout()
		p.Tap("explorer.tool")
		p.Touch("h2e2 h9g7 h0g2 i9h9 c3c4")
		p.CheckLayout()
		p.Tap("common.more")
		p.CheckLayout()
		p.Tap("common.close", "explorer.repertoire")
		p.CheckLayout()
		p.Tap("common.close", "explorer.masters")
		awaitExplorer(p)
		p.CheckLayout()
	})
}
