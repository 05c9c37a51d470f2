package librarypage_test

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/record"
	"chuhe/rules"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/platform"
	"chuhe/screens/internal/ui"
)

func masters() platform.Received {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, text := range map[string]string{
		"Masters/Round 10/a.pgn": `[Red "许银川"] [Black "吕钦"] [Date "2004.07.21"] h2e2 h9g7 h0g2 1-0`,
		"Masters/Round 2/b.pgn":  `[Red "呂欽"] [Black "胡荣华"] [Date "1999.01.02"] b2e2 b9c7 c3c4 1-0`,
		"Masters/Round 2/c.pgn":  `[Red "胡荣华"] [Black "杨官璘"] [Date "1960.11.01"] g0e2 1/2-1/2`,
	} {
		file, _ := archive.Create(name)
		_, _ = file.Write([]byte(text))
	}
	_ = archive.Close()
	return apptest.ReceivedFile("Masters.zip", data.String())
}

// stock gives the phone a game that its owner lost and the collection Masters, and opens the library.
func stock(p *apptest.Phone) *apptest.Phone {
	p.T.Helper()
	lost := record.New(game.Variant{Kind: game.Xiangqi}, "c3c4", "c6c5")
	lost.Result = game.SecondWins
	if _, err := p.Profile.Library().Keep(library.Entry{ID: "own", Name: "Sunday", Own: library.OwnSide(game.First, true), Record: lost}); err != nil {
		p.T.Fatal(err)
	}
	p.Pass(time.Second)
	p.Tap("library.title")
	receive(p, masters())
	p.Dialogs.CloseToast()
	p.PressBack()
	return p
}

func wantInOrder(p *apptest.Phone, texts ...string) {
	p.T.Helper()
	rest := strings.Join(p.Texts(), "\n")
	for _, text := range texts {
		var found bool
		_, rest, found = strings.Cut(rest, text)
		if !found {
			p.T.Fatalf("%q is not in its place in %q", text, p.Texts())
		}
	}
}

func TestOwnGamesStayOnTopAndAnImportKeepsItsFolders(t *testing.T) {
	p := stock(apptest.New(t)).Restart()
	p.Tap("library.title")
	wantInOrder(p, "My games", "1 game", "Masters", "3 games")
	p.Tap("library.my_games")
	p.WantText("Sunday", "You lost")
	p.WantNoText("Black wins")
	p.Tap("common.back", "Masters")
	wantInOrder(p, "Round 2", "2 games", "Round 10", "1 game")
	p.Tap("Round 2")
	p.WantText("呂欽 – 胡荣华", "Red wins", "Elephant Opening")
	p.WantNoText("许银川")
}

func TestOneStepUndoesAnImport(t *testing.T) {
	p := apptest.New(t)
	p.Tap("library.title")
	p.Paste(apptest.NumberedGames(2))
	p.Tap("import.done")
	p.Paste(apptest.NumberedGames(4) + "[Red \"x\"] c3c4 a9a1")
	p.Tap("import.keep_before", "common.back", "import.undo")
	p.WantText("3 games were removed", "2 games")
	receive(p, masters())
	p.Tap("library.undo")
	p.WantNoText("Masters")
	p.WantKept("1. C2.5 H8+7 1-0", "1. C2.5 H8+7 1-0")
}

func TestGamesAreFilteredAndSorted(t *testing.T) {
	p := stock(apptest.New(t))
	p.Tap("filter.title", "filter.by_oldest", "Show 4 games")
	wantInOrder(p, "1960", "in Masters", "1999", "2004", "Sunday", "in My games")
	p.Tap("filter.title", "filter.player")
	p.EnterText("呂")
	p.WantNoText("胡荣华")
	p.Tap("吕钦", "filter.outcome_lost", "Show 1 game")
	p.WantText("吕钦 · Lost · Oldest first", "许银川 – 吕钦")
	p.Tap("filter.title", "filter.clear", "filter.opening", "A10 Elephant Opening", "Show 1 game")
	p.WantText("杨官璘")
	p.Tap("filter.clear", "filter.title", "filter.year", "1999", "Show 1 game")
	p.WantText("呂欽 – 胡荣华")
	p.Tap("filter.clear")
	p.EnterText("elephant")
	p.WantText("1 game", "杨官璘")
}

func TestManyGamesAreMarkedMovedExportedAndDeleted(t *testing.T) {
	p := stock(apptest.New(t))
	p.Tap("Masters", "library.select", "Round 2")
	p.WantText("2 selected")
	p.Tap("export.title", "PGN")
	p.WantText("2 games exported")
	p.Dialogs.CloseToast()
	p.Tap("library.favourite", "library.select", "library.select_all", "Round 2", "library.move", "library.new_collection")
	p.EnterText("Best")
	p.Tap("common.ok", "common.back")
	p.Dialogs.CloseToast()
	wantInOrder(p, "My games", "Favourites", "2 games", "Best", "1 game", "Masters", "2 games")

	p.Tap("Best", "library.rename")
	p.EnterText("Finest")
	p.Tap("common.ok")
	p.WantText("Finest", "许银川")
	p.Tap("library.delete", "library.delete")
	p.WantNoText("Finest")
	p.Tap("library.favourites", "library.select", "library.select_all", "library.delete")
	p.WantText("Delete 2 games?")
	p.Tap("library.delete")
	p.WantText("No games are left here")
	p.WantKept("1. P7+1 P3+1 0-1")

	p.Tap("common.back", "import.title", "import.file")
	p.FinishImport()
	p.WantText("2 games added")
}

func TestBackEndsASelectionFirst(t *testing.T) {
	p := stock(apptest.New(t))
	p.Tap("library.my_games", "common.more", "library.select")
	p.WantText("1 selected")
	p.PressBack()
	p.WantText("Sunday", "1 game")
	p.WantNoText("selected")
}

func TestTheGamesThatReachAPositionAreListed(t *testing.T) {
	p := stock(apptest.New(t))
	position, _ := rules.Start().Play(game.Move("h2e2").Xiangqi())
	p.Go.GamesAt(position, "Masters")
	p.Settle()
	p.WantText("2 games in Masters", "许银川 – 吕钦", "呂欽 – 胡荣华")
	p.Go.GamesAt(position, library.MyGames)
	p.Settle()
	p.WantText("No game here reaches")
}

func TestAPositionIsSearchedFromTheFilter(t *testing.T) {
	p := stock(apptest.New(t))
	p.Tap("filter.title", "filter.position")
	p.Touch("h2e2")
	p.WaitFor("the explorer", func() bool { return p.Shows(p.Text("explorer.games")) })
	p.Tap("explorer.games")
	p.WantText("This position", "2 games", "许银川 – 吕钦", "呂欽 – 胡荣华")
}

func TestTheListKeepsItsPlaceWhileAGameIsStudied(t *testing.T) {
	p := apptest.New(t)
	p.Tap("library.title")
	p.Paste(apptest.NumberedGames(100))
	p.Tap("import.done")
	for y := float32(0); !p.Shows("Player 52."); y += 100 {
		ui.FindScroll(p.Nav.Layer()).ScrollToOffset(fyne.NewPos(0, y))
	}
	before := p.Where("许银川 – Player 50.")
	p.Tap("许银川 – Player 50.", "common.back")
	if after := p.Where("许银川 – Player 50."); after != before {
		t.Errorf("the row has gone from %v to %v", before, after)
	}
}

func TestLayoutOfCollections(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		stock(p).CheckLayout()
		for _, taps := range [][]string{
			{"Masters"},
			{"filter.title", "filter.by_shortest"},
			{"filter.opening"},
			{"filter.any", "common.back"},
			{"library.select", "library.select_all"},
			{"library.move"},
			{"common.cancel", "export.title"},
		} {
			p.Tap(taps...)
			p.CheckLayout()
		}
	})
}

func TestAMoveNeverCostsABookItsFolders(t *testing.T) {
	p := stock(apptest.New(t))
	p.Tap("Masters", "library.select", "library.select_all", "library.move", "Masters")
	p.Dialogs.CloseToast()
	wantInOrder(p, "Round 2", "Round 10")
	p.Tap("library.select", "Round 2", "library.move", "My games")
	p.WantNoText("Round 2")
	p.Tap("library.undo")
	wantInOrder(p, "Round 2", "Round 10")

	p.Tap("library.rename")
	p.AnswerSheet("My games")
	p.WantText("Merge with “My games”?")
	p.Tap("library.merge")
	p.WantText("Sunday", "Masters", "4 games")
}

func TestTheImportOfOneGameIsUndoneToo(t *testing.T) {
	p := apptest.New(t)
	p.Tap("library.title")
	p.Paste("h2e2 h9g7")
	p.Tap("library.undo")
	p.WantText("1 game was removed")
	p.WantKept()
	p.Button("import.title")
}

func TestACollectionCannotBeDeletedWhileMostOfItIsHidden(t *testing.T) {
	p := stock(apptest.New(t))
	p.Tap("Masters")
	p.EnterText("许银川")
	p.Pass(time.Second)
	p.WaitFor("the search", func() bool { return p.Shows("1 game") })
	if p.Button("library.delete").Enabled() {
		t.Error("Delete would take the games that the search hides")
	}
}
