package librarypage_test

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/internal/store/storetest"
	"chuhe/screens/internal/app"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/pages/librarypage"
	"chuhe/screens/internal/platform"
)

var sunday = platform.Received{Text: "[Title \"Sunday\"]\n1. 炮二平五 马8进7"}

func receive(p *apptest.Phone, things ...platform.Received) {
	p.T.Helper()
	p.Receive(things...)
	p.FinishImport()
}

// slowFile cannot be read until release is called.
func slowFile(content string) (file platform.Received, release func()) {
	slow := &apptest.File{Gate: make(chan struct{})}
	_, _ = io.WriteString(slow, content)
	return platform.Received{Name: "slow.pgn", File: slow}, func() { close(slow.Gate) }
}

func TestARecordAtAColdStartSkipsTheWelcome(t *testing.T) {
	p := apptest.Unstarted(t, &storetest.Disk{}, "en")
	p.App = app.New(p.Device)
	p.Env = p.App.Env
	p.Nav.SetForeground(false) // or the welcome would play through at once
	p.App.ShowWelcome()
	receive(p, apptest.ReceivedFile("From Bo.txt", "h2e2 h9g7"))
	p.WantText("From Bo", "1 game added")
	p.Button("study.last")
	p.PressBack()
	p.Button("library.title")
}

func TestARecordDuringATimedGameStopsItsClock(t *testing.T) {
	p := apptest.New(t)
	p.StartGame(play.Setup{
		Variant: game.Variant{Kind: game.Xiangqi}, Clock: play.TimeControl{Base: time.Minute},
		Seats: [2]play.Seat{{Kind: play.Human}, {Kind: play.Human}},
	})
	p.Touch("c3c4 c6c5")
	g := p.Playing().Game()
	receive(p, sunday)
	p.WantText("Sunday")
	p.Pass(2 * time.Minute)
	p.PressBack()
	if left := g.Left(game.First, p.Time.Now()); left < 59*time.Second || p.Playing().Game() != g {
		t.Errorf("Red has %v left", left)
	}
	p.Touch("c4c5")
	p.WantMoves("c3c4 c6c5 c4c5")
}

func TestWhatWasTypedOnASheetOutlastsARecord(t *testing.T) {
	p := apptest.New(t)
	receive(p, sunday)
	p.Tap("common.more", "study.comment")
	p.EnterText("half a thought")
	receive(p, platform.Received{Text: "c3c4"})
	if p.Dialogs.SheetOpen() {
		t.Fatal("the sheet covers the new game")
	}
	p.PressBack()
	p.Tap("common.ok")
	p.WantKept("1. P7+1 *", "{half a thought} 1. C2.5 H8+7 *")
	p.Tap("common.more", "share.title", "common.back")
	if p.Dialogs.SheetOpen() {
		t.Error("the sheet came back a second time")
	}
}

func TestARecordThatIsOpenAlreadyIsNotOpenedTwice(t *testing.T) {
	p := apptest.New(t)
	receive(p, sunday)
	first := p.Nav.Top()
	receive(p, sunday)
	p.WantText("1 game was in the library already")
	if !p.Nav.IsTop(first) {
		t.Error("a second page studies the same game, and the first would overwrite its changes")
	}
}

func TestManyGamesShowInTheLibrary(t *testing.T) {
	p := apptest.New(t)
	p.Tap("library.title")
	receive(p, apptest.ReceivedFile("cup.pgn", apptest.NumberedGames(3)), sunday)
	p.WantText("4 games", "4 games added", "cup", "Imported games")
	p.PressBack()
	p.Button("library.title")
}

func TestWhatHoldsNoGameGetsAClearMessage(t *testing.T) {
	p := apptest.New(t)
	for want, received := range map[string]platform.Received{
		"No game or position":       {Text: "See you on Sunday"},
		"No game or position was":   {},
		"does not open web pages":   {Text: "https://example.com/game/12"},
		"holiday.png":               apptest.ReceivedFile("holiday.png", "\x89PNG\r\n\x1a\n\x00\x00"),
		"not allowed to read":       {Name: "a.pgn", Err: fs.ErrPermission},
		"The system reports: no go": {Err: errors.New("no go")},
	} {
		receive(p, received)
		p.WantText("Nothing was imported", want)
		p.Tap("import.done")
		p.Button("library.title")
	}
	p.WantKept()
}

func TestARecordDuringAnotherImportOpensAndTheOtherGoesOn(t *testing.T) {
	p := apptest.New(t)
	slow, release := slowFile(apptest.NumberedGames(2))
	p.Receive(slow)
	first := apptest.Top[*librarypage.ImportPage](p)
	receive(p, sunday)
	release()
	p.WaitFor("the first import", func() bool { return !first.Running() })
	p.Button("study.last")
	p.PressBack()
	p.WantText("2 games added")
	p.Tap("import.done")
	p.WantText("slow", "2 games")
}

func TestAnImportWhosePageIsClosedFinishesAndSaysSo(t *testing.T) {
	p := apptest.New(t)
	slow, release := slowFile(sunday.Text)
	p.Receive(slow)
	p.Nav.Home()
	release()
	p.WaitFor("the toast", func() bool { return p.Shows("1 game added") })
	p.Tap("import.show")
	p.WantText("Sunday")
}

func TestLayoutOfFilesFromThisComputer(t *testing.T) {
	folder := t.TempDir()
	good := filepath.Join(folder, "good.txt")
	if err := os.WriteFile(good, []byte("h2e2"), 0o600); err != nil {
		t.Fatal(err)
	}
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		p.App.OpenFiles(good, folder, filepath.Join(folder, strings.Repeat("gone ", 30)))
		receive(p)
		p.WantText(p.Text("import.added", 1), p.Text("import.unread", 2), p.Text("file.folder"), p.Text("file.missing"))
		p.CheckLayout()
		p.Tap("import.done")
		p.WantText("good")
	})
}

// badPlace makes files that fail.
type badPlace struct {
	platform.Services
	createErr, writeErr, closeErr error
}

func (b badPlace) CreateFile(_ string, chosen func(io.WriteCloser, error)) { chosen(b, b.createErr) }

func (b badPlace) Write(data []byte) (int, error) { return len(data), b.writeErr }
func (b badPlace) Close() error                   { return b.closeErr }

func TestAFailedExportNamesItsCause(t *testing.T) {
	p := apptest.New(t)
	p.Tap("library.title")
	p.Paste(apptest.NumberedGames(2))
	p.Tap("import.done")
	for want, place := range map[string]badPlace{
		"There is no room":                       {closeErr: syscall.ENOSPC},
		"Free some space":                        {writeErr: syscall.ENOSPC, closeErr: syscall.EIO},
		"not allowed to write":                   {createErr: syscall.EROFS},
		"no longer there":                        {createErr: fs.ErrNotExist},
		"The system reports: input/output error": {closeErr: &fs.PathError{Op: "close", Path: "7", Err: syscall.EIO}},
	} {
		place.Services = p.System
		p.Platform = place
		p.Tap("export.library", "export.title")
		p.WantText("The export failed", want)
		p.WantNoText("exported")
		p.Tap("common.ok")
	}
}
