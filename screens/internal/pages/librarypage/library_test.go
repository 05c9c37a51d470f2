package librarypage_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/pages/librarypage"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

func TestFinishedAndAbandonedGamesAreKept(t *testing.T) {
	p := apptest.New(t)
	p.Tap("menu.two_players", "newgame.start")
	p.Touch("h2e2 h9g7")
	p.WantKept()
	p.Tap("common.more", "game.restart", "game.restart")
	p.WantKept("1. C2.5 H8+7 *")

	p.Pass(time.Second)
	p.Touch("c3c4")
	p.Tap("common.more", "game.resign", "Black resigns")
	p.WantKept("1. P7+1 1-0", "1. C2.5 H8+7 *")
	p.Tap("game.undo")
	p.Touch("g6g5")
	p.Tap("common.more", "game.resign", "Red resigns")
	p.WantKept("1. P7+1 P7+1 0-1", "1. C2.5 H8+7 *")

	p.Tap("common.more", "study.title", "study.last")
	p.WantText("Black wins", "resign")
}

func TestAGameThatFoundNoRoomIsKeptOnceThereIs(t *testing.T) {
	p := apptest.New(t)
	p.Tap("menu.two_players", "newgame.start")
	p.Touch("h2e2")
	p.Disk.SetFull(true)
	p.Tap("common.more", "game.restart", "game.restart")
	p.WantText("Storage is full")
	p.Pass(shell.ToastDuration)
	p.Tap("common.more", "library.save", "common.ok")
	p.WantText("Storage is full")
	p.Disk.SetFull(false)
	p.Touch("c3c4")
	p.WantKept("*", "1. C2.5 *")
}

func TestAGameIsSavedUnderANameThenRenamedDeletedAndBroughtBack(t *testing.T) {
	p := apptest.New(t)
	p.Tap("menu.two_players", "newgame.start")
	p.Touch("h2e2")
	p.Tap("common.more", "library.save")
	p.EnterText(` With "Grandpa" {1} `)
	p.Tap("common.ok")
	p.WantText("The game is in the library")

	p = p.Restart()
	p.Tap("library.title")
	p.WantText(`With "Grandpa" {1}`, "1 move")
	p.Tap("common.more", "library.rename")
	p.EnterText("Sunday")
	p.Tap("common.ok", "common.more", "library.delete")
	p.WantText("No games yet", "Deleted “Sunday”")
	p.WantKept()
	p.Tap("library.undo")
	p.WantText("Sunday")
	p.WantKept("1. C2.5 *")
}

func TestALongLibraryMakesOnlyTheRowsInSightAndIsSearched(t *testing.T) {
	p := apptest.New(t)
	p.Tap("library.title")
	p.Paste(apptest.NumberedGames(300))
	p.WantText("300 games added")
	p.Tap("import.done")
	p.WantText("300 games", "Player 0.")
	p.WantNoText("Player 20.")
	ui.FindScroll(p.Nav.Layer()).ScrollToOffset(fyne.NewPos(0, 1e6))
	p.WantText("Player 299.")
	p.EnterText("ＰＬＡＹＥＲ 123")
	p.WantText("1 game", "Player 123.")
	p.EnterText("nobody")
	p.WantText("No game matches")
}

func TestADamagedShelfIsReportedOnce(t *testing.T) {
	p := apptest.New(t)
	if err := p.Disk.Write("library/000001.games", []byte("scribble")); err != nil {
		t.Fatal(err)
	}
	p.Tap("library.title")
	p.WantText("library/000001.games is damaged")
	p.Tap("common.ok", "common.back", "library.title")
	p.WantText("No games yet")
}

func TestLayoutOfLibraryAndImport(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		p.Tap("library.title")
		p.CheckLayout()
		p.Tap("import.title")
		p.CheckLayout()
		p.PressBack()
		long := strings.Repeat("全国象棋个人赛 National Championship ", 5)
		p.Paste("[Event \"" + long + "\"]\n[Red \"" + long + "\"]\n1. h2e2 1/2-1/2\n" + apptest.NumberedGames(12) + "[Red \"x\"] h2e2 a9a1 [Red \"y\"] h2e2 (a0a9)")
		p.CheckLayout()
		p.Tap("import.done")
		p.CheckLayout()
		p.Tap("common.more")
		p.CheckLayout()
		p.Tap("common.close", "export.library")
		p.CheckLayout()
	})
}

func phoneWith5000Games(b *testing.B) *apptest.Phone {
	p := apptest.New(b)
	games := strings.ReplaceAll(apptest.NumberedGames(5000), "1. h2e2 h9g7", strings.Repeat("h0g2 h9g7 g2h0 g7h9 ", 20))
	if _, err := p.Profile.Library().Import(context.Background(), strings.NewReader(games), "", nil); err != nil {
		b.Fatal(err)
	}
	return p
}

// BenchmarkOpenLibrary runs from the tap on the menu to the rows of 5,000 games that are not yet in memory.
func BenchmarkOpenLibrary(b *testing.B) {
	p := phoneWith5000Games(b)
	for b.Loop() {
		b.StopTimer()
		p = p.Restart()
		b.StartTimer()
		p.Tap("library.title")
		p.WantText("5000 games")
	}
}

// BenchmarkScrollLibrary brings one new row into sight.
func BenchmarkScrollLibrary(b *testing.B) {
	p := phoneWith5000Games(b)
	p.Tap("library.title")
	for row := 0; b.Loop(); row++ {
		ui.FindScroll(p.Nav.Layer()).ScrollToOffset(fyne.NewPos(0, float32(row%4900*librarypage.RowHeight)))
	}
}

func TestDamageIsCountedInGamesAndInTheExport(t *testing.T) {
	p := apptest.New(t)
	p.Tap("library.title")
	p.Paste(apptest.NumberedGames(5))
	const name = "library/000001.games"
	data, _ := p.Disk.Read(name)
	if err := p.Disk.Write(name, []byte(strings.NewReplacer("Round 1", "Rxund 1", "Round 3", "Rxund 3").Replace(string(data)))); err != nil {
		t.Fatal(err)
	}
	p = p.Restart()
	p.Tap("library.title")
	p.WantText("2 games in the library cannot be read")
	p.CheckLayout()
	p.Tap("common.ok", "export.library", "export.title")
	p.WantText("Some games are not in the file", "3 games exported", "2 games were left out")
	p.CheckLayout()
}

func TestAFormatThatIsNotReadIsNamed(t *testing.T) {
	p := apptest.New(t)
	_, _ = p.System.File.Write([]byte("\xffRenLib\xff\x03\x04" + strings.Repeat("\xff", 10)))
	p.Tap("library.title", "import.title", "import.file")
	p.FinishImport()
	p.WantText("Nothing was imported", "RenLib")
}
