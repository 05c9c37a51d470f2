package screens

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/library"
	"chuhe/internal/record"
	"chuhe/internal/store"
	"chuhe/rules"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/ui/uitest"
)

// paste imports a text from the clipboard, on the library's page.
func (p *phone) paste(text string) {
	p.t.Helper()
	p.fyne.Clipboard().SetContent(text)
	p.tap("import.title", "import.clipboard")
	p.finishImport()
}

func (p *phone) finishImport() {
	p.imports.Wait()
	p.settle()
}

// enterText replaces the text of the only field in front.
func (p *phone) enterText(text string) {
	p.t.Helper()
	fields := uitest.Find[*ui.Entry](p.front())
	if len(fields) != 1 {
		p.t.Fatalf("there are %d text fields; the screen shows %q", len(fields), p.texts())
	}
	fields[0].SetText(text)
	p.settle()
}

// wantKept checks the games on the disk, the latest first, each as its moves in PGN.
func (p *phone) wantKept(want ...string) {
	p.t.Helper()
	l := library.New(store.New(p.disk), p.time.Now)
	var got []string
	for _, s := range l.List("") {
		e, err := l.Get(s.ID)
		if err != nil {
			p.t.Fatal(err)
		}
		text, _ := e.Record.PGN(record.WXF)
		_, moves, _ := strings.Cut(text, "\n\n")
		got = append(got, strings.Join(strings.Fields(moves), " "))
	}
	if !slices.Equal(got, want) {
		p.t.Fatalf("the library holds %q, want %q", got, want)
	}
}

func numberedGames(count int) string {
	var pgn strings.Builder
	for i := range count {
		fmt.Fprintf(&pgn, "[Event \"Round %d\"]\n[Red \"许银川\"]\n[Black \"Player %d.\"]\n1. h2e2 h9g7 1-0\n", i, i)
	}
	return pgn.String()
}

func TestFinishedAndAbandonedGamesAreKept(t *testing.T) {
	p := newPhone(t)
	p.tap("menu.two_players", "newgame.start")
	p.touch("h2e2 h9g7")
	p.wantKept()
	p.tap("common.more", "game.restart", "game.restart")
	p.wantKept("1. C2.5 H8+7 *")

	p.pass(time.Second)
	p.touch("c3c4")
	p.tap("common.more", "game.resign", "game.resign")
	p.wantKept("1. P7+1 1-0", "1. C2.5 H8+7 *")
	p.tap("game.undo")
	p.touch("g6g5")
	p.tap("common.more", "game.resign", "game.resign")
	p.wantKept("1. P7+1 P7+1 0-1", "1. C2.5 H8+7 *")

	p.tap("common.more", "study.title", "study.last")
	p.wantText("Black wins", "resign")
}

func TestAGameThatFoundNoRoomIsKeptOnceThereIs(t *testing.T) {
	p := newPhone(t)
	p.tap("menu.two_players", "newgame.start")
	p.touch("h2e2")
	p.disk.SetFull(true)
	p.tap("common.more", "game.restart", "game.restart")
	p.wantText("Storage is full")
	p.pass(toastDuration)
	p.tap("common.more", "library.save", "common.ok")
	p.wantText("Storage is full")
	p.disk.SetFull(false)
	p.touch("c3c4")
	p.wantKept("*", "1. C2.5 *")
}

func TestAGameIsSavedUnderANameThenRenamedDeletedAndBroughtBack(t *testing.T) {
	p := newPhone(t)
	p.tap("menu.two_players", "newgame.start")
	p.touch("h2e2")
	p.tap("common.more", "library.save")
	p.enterText(` With "Grandpa" {1} `)
	p.tap("common.ok")
	p.wantText("The game is in the library")

	p = p.restart()
	p.tap("library.title")
	p.wantText(`With "Grandpa" {1}`, "1 move")
	p.tap("common.more", "library.rename")
	p.enterText("Sunday")
	p.tap("common.ok", "common.more", "library.delete")
	p.wantText("No games yet", "Deleted “Sunday”")
	p.wantKept()
	p.tap("library.undo")
	p.wantText("Sunday")
	p.wantKept("1. C2.5 *")
}

func TestALongLibraryMakesOnlyTheRowsInSightAndIsSearched(t *testing.T) {
	p := newPhone(t)
	p.tap("library.title")
	p.paste(numberedGames(300))
	p.wantText("300 games added")
	p.tap("import.done")
	p.wantText("300 games", "Player 0.")
	p.wantNoText("Player 20.")
	ui.FindScroll(p.pageLayer).ScrollToOffset(fyne.NewPos(0, 1e6))
	p.wantText("Player 299.")
	p.enterText("ＰＬＡＹＥＲ 123")
	p.wantText("1 game", "Player 123.")
	p.enterText("nobody")
	p.wantText("No game matches")
}

func TestADamagedShelfIsReportedOnce(t *testing.T) {
	p := newPhone(t)
	if err := p.disk.Write("library/000001.games", []byte("scribble")); err != nil {
		t.Fatal(err)
	}
	p.tap("library.title")
	p.wantText("library/000001.games is damaged")
	p.tap("common.ok", "common.back", "library.title")
	p.wantText("No games yet")
}

func TestEveryFaultOfARecordOrAPositionHasWords(t *testing.T) {
	p := newPhone(t)
	for reason := range record.Explanations {
		if text := p.faultText(&record.Error{Reason: reason}); strings.Contains(text, missingText) {
			t.Error(text)
		}
	}
	for reason := rules.OffBoard; reason <= rules.IntoCheck; reason++ {
		text := p.faultText(&record.Error{Reason: record.IllegalMove, Cause: &rules.MoveError{Reason: reason, Piece: trayPiece(0)}})
		if strings.Contains(text, missingText) || strings.Contains(text, "marked") {
			t.Error(text)
		}
	}
	for reason := rules.WrongRankCount; reason <= rules.WaitingSideCheck; reason++ {
		for i := range 2 * rules.NumKinds {
			if text := p.setupText(&rules.SetupError{Reason: reason, Piece: trayPiece(i)}); strings.Contains(text, missingText) {
				t.Error(text)
			}
		}
	}
}

func TestLayoutOfLibraryAndImport(t *testing.T) {
	inEveryLanguage(t, func(p *phone) {
		p.tap("library.title")
		p.checkLayout()
		p.tap("import.title")
		p.checkLayout()
		p.pressBack()
		long := strings.Repeat("全国象棋个人赛 National Championship ", 5)
		p.paste("[Event \"" + long + "\"]\n[Red \"" + long + "\"]\n1. h2e2 1/2-1/2\n" + numberedGames(12) + "[Red \"x\"] h2e2 a9a1 [Red \"y\"] h2e2 (a0a9)")
		p.checkLayout()
		p.tap("import.done")
		p.checkLayout()
		p.tap("common.more")
		p.checkLayout()
		p.tap("export.title")
		p.checkLayout()
		p.tap("common.back", "export.library")
		p.checkLayout()
	})
}

func phoneWith5000Games(b *testing.B) *phone {
	p := newPhone(b)
	games := strings.ReplaceAll(numberedGames(5000), "1. h2e2 h9g7", strings.Repeat("h0g2 h9g7 g2h0 g7h9 ", 20))
	if _, err := p.library.Import(context.Background(), strings.NewReader(games), "", nil); err != nil {
		b.Fatal(err)
	}
	return p
}

// BenchmarkOpenLibrary runs from the tap on the menu to the rows of 5,000 games that are not yet in memory.
func BenchmarkOpenLibrary(b *testing.B) {
	p := phoneWith5000Games(b)
	for b.Loop() {
		p.library = library.New(p.store, p.time.Now)
		p.tap("library.title")
		p.wantText("5000 games")
		p.pressBack()
	}
}

// BenchmarkScrollLibrary brings one new row into sight.
func BenchmarkScrollLibrary(b *testing.B) {
	p := phoneWith5000Games(b)
	p.tap("library.title")
	for row := 0; b.Loop(); row++ {
		ui.FindScroll(p.pageLayer).ScrollToOffset(fyne.NewPos(0, float32(row%4900*libraryRowHeight)))
	}
}
