package app_test

import (
	"errors"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"fyne.io/fyne/v2/canvas"

	"chuhe/internal/coach/lesson"
	"chuhe/internal/game"
	"chuhe/internal/ladder"
	"chuhe/internal/library"
	"chuhe/internal/prefs"
	"chuhe/internal/profile"
	"chuhe/internal/record"
	"chuhe/internal/store"
	"chuhe/internal/store/storetest"
	"chuhe/screens/internal/app"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/ui/uitest"
)

func TestContinueAfterAKillRestoresClocksAndUndoHistory(t *testing.T) {
	p := apptest.New(t)
	p.WantNoText("Continue")
	p.Tap("Two players", "5 + 3", "Start")
	p.Pass(20 * time.Second)
	p.Touch("h2e2 h9g7 h0g2")
	p.Tap("Undo")

	p = p.Restart()
	p.Tap("Continue")
	p.WantText("Red to move", "4:43", "5:03", "H8+7")
	p.Tap("Redo")
	p.WantMoves("h2e2 h9g7 h0g2")
	p.Tap("Undo", "Undo", "Undo")
	p.WantMoves("")
}

func diskWith(t *testing.T, name, content string) *storetest.Disk {
	t.Helper()
	disk := &storetest.Disk{}
	if err := disk.Write(name, []byte(content)); err != nil {
		t.Fatal(err)
	}
	return disk
}

func wantFile(p *apptest.Phone, name, want string) {
	p.T.Helper()
	if got, err := p.Disk.Read(name); err != nil || string(got) != want {
		p.T.Errorf("%s holds %q, %v; want %q", name, got, err, want)
	}
}

func TestDamagedGameIsSetAsideWithAMessage(t *testing.T) {
	const damaged = `{"version":1,"data":{"id":"A","pl`
	p := apptest.Start(t, diskWith(t, "game.json", damaged), "en")
	p.WantText("game.json is damaged", "game.json.damaged-1")
	p.CheckLayout()
	p.Tap("OK", "Two players", "Start")
	p.Touch("h2e2")
	p.WantMoves("h2e2")
	wantFile(p, "game.json.damaged-1", damaged)
}

func TestNewerFilesAreLeftUntouchedWithAMessage(t *testing.T) {
	const newer = `{"version":99,"data":{}}`
	for _, name := range []string{"settings.json", "game.json", "results.json", "lessons.json", "puzzles.json", "mistakes.json", "repertoire.json", "nearby.json"} {
		p := apptest.Start(t, diskWith(t, name, newer), "en")
		p.WantText(name + " comes from a newer Chuhe")
		p.Tap("OK", "Two players", "Start")
		p.Touch("h2e2")
		p.WantText("Black to move")
		p.ChangeSettings(func(s *prefs.Settings) { s.Pictures = true })
		p.Profile.Results.Set(ladder.Results{Counted: "A"})
		p.Profile.Lessons.Set(lesson.Progress{})
		p.Profile.Puzzles.Set(p.Profile.Puzzles.Get())
		p.Profile.Mistakes.Set(nil)
		p.Profile.Repertoire.Set(nil)
		p.Profile.Nearby.Set(prefs.Nearby{})
		p.Settle()
		if refusal, ok := errors.AsType[*store.NewerError](p.Profile.Unsaved()); !ok || refusal.Name != name {
			t.Errorf("saving over %s gave %v", name, p.Profile.Unsaved())
		}
		wantFile(p, name, newer)
	}
}

func TestANewerShelfIsLeftUntouchedWithAMessage(t *testing.T) {
	const name, newer = "library/000001.games", "chuhe-library 99 0\n"
	p := apptest.Start(t, diskWith(t, name, newer), "en")
	p.Tap("library.title")
	p.WantText(name + " comes from a newer Chuhe")
	p.Tap("OK")
	p.Paste("h2e2")
	p.WantKept("1. C2.5 *")
	wantFile(p, name, newer)
}

// nearlyFullDisk has room for the small files, and none for a shelf.
type nearlyFullDisk struct{ *storetest.Disk }

func (d nearlyFullDisk) Write(name string, data []byte) error {
	if strings.HasPrefix(name, "library/") {
		return syscall.ENOSPC
	}
	return d.Disk.Write(name, data)
}

func TestAGameIsNotOverwrittenWhileTheLibraryHasNoRoomForIt(t *testing.T) {
	disk := &storetest.Disk{}
	p := apptest.StartOn(t, nearlyFullDisk{disk}, "en")
	p.Disk = disk
	p.Tap("Two players", "Start")
	p.Touch("h2e2 h9g7")
	p.Tap("common.more", "game.restart", "game.restart")
	p.Touch("c3c4")
	p.WantText("Storage is full")
	p = p.Restart()
	p.WantMoves("c3c4")
	p.WantKept("1. C2.5 H8+7 *")
}

func TestFullDiskSaysSoOnceAndPlayGoesOn(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Two players", "Start")
	p.Disk.SetFull(true)
	p.Touch("h2e2")
	p.WantText("Storage is full", "Black to move")
	p.CheckLayout()
	p.Pass(shell.ToastDuration)
	p.Touch("h9g7")
	p.WantNoText("Storage is full")
	p.Disk.SetFull(false)
	p.Touch("h0g2")
	p.WantMoves("h2e2 h9g7 h0g2")
}

func TestExitSavesWhatAFullDiskHeldUpAndOtherwiseSaysSo(t *testing.T) {
	p := apptest.New(t)
	p.Tap("library.title")
	p.Paste(apptest.NumberedGames(2))
	p.Tap("import.done", "Back", "Two players", "Start")
	p.Disk.SetFull(true)
	p.Touch("h2e2 h9g7")
	p.Tap("Back", "library.title", "More", "library.delete")
	p.WantText("Deleted")
	p.Tap("Back", "Exit")
	p.WantText("not saved", "Storage is full")
	p.WantNoText("Your game is saved")
	p.CheckLayout()

	p.Tap("Cancel")
	p.Disk.SetFull(false)
	p.Tap("Exit")
	p.WantText("Your game is saved")
	p.WantMoves("h2e2 h9g7")
}

func TestAGameThatEndsOnAFullDiskIsSavedOnceThereIsRoom(t *testing.T) {
	for name, wait := range map[string]func(*apptest.Phone){
		"in time":      func(p *apptest.Phone) { p.Pass(profile.RetryInterval) },
		"on leaving":   func(p *apptest.Phone) { p.SetForeground(false) },
		"on returning": func(p *apptest.Phone) { p.SetForeground(true); p.Settle() },
		"at the exit":  func(p *apptest.Phone) { p.App.Quit() },
	} {
		t.Run(name, func(t *testing.T) {
			p := apptest.New(t)
			p.Disk.SetFull(true)
			p.Tap("Play the computer", "Start")
			p.BeatComputer()
			p.Disk.SetFull(false)
			wait(p)
			p = p.Restart()
			if games, wins := p.Profile.Library().Len(), p.Profile.Results.Get().At(game.Xiangqi, 1).Wins; games != 1 || wins != 1 {
				t.Errorf("%d games are kept, and %d wins", games, wins)
			}
		})
	}
}

func TestASecondCopySaysSoInThePlayersLanguageAndChangesNothing(t *testing.T) {
	for settings, want := range map[string]string{`{"version":1,"data":{"language":"zh-Hans"}}`: "楚河象棋已经打开了", "scribble": "Chuhe is already open"} {
		disk := diskWith(t, "settings.json", settings)
		p := apptest.Unstarted(t, disk, "en")
		app.ShowLocked(p.Device, "/somewhere")
		for _, size := range apptest.ScreenSizes {
			p.Window.Resize(size)
			uitest.Settle(p.Window.Content())
			if faults := uitest.Faults(p.Window.Content()); faults != nil {
				t.Errorf("at %v: %q", size, faults)
			}
		}
		uitest.Find[*ui.Button](p.Window.Content())[0].Tapped(nil)
		shown := slices.ContainsFunc(uitest.Find[*ui.Label](p.Window.Content()), func(l *ui.Label) bool { return l.Text() == want })
		if files, _ := disk.List("."); !shown || !p.System.Exited || !slices.Equal(files, []string{"settings.json"}) {
			t.Errorf("%q shown: %v; exited: %v; the files are %q", want, shown, p.System.Exited, files)
		}
	}
}

func TestASecondCopyFollowsTheTheme(t *testing.T) {
	p := apptest.Unstarted(t, &storetest.Disk{}, "en")
	app.ShowLocked(p.Device, "/somewhere")
	for _, theme := range []ui.Theme{{Dark: true}, {Light: true}} {
		p.Device.Fyne.Settings().SetTheme(theme)
		isCard := func(r *canvas.Rectangle) bool { return r.FillColor == ui.Surface.Color() }
		if !slices.ContainsFunc(uitest.Find[*canvas.Rectangle](p.Window.Content()), isCard) {
			t.Errorf("the card is not in the colour of %+v", theme)
		}
	}
}

func TestAnUnknownGameIsRefused(t *testing.T) {
	p := apptest.New(t)
	p.Go.Study(library.Entry{Record: record.New(game.Variant{Kind: "janggi"})})
	p.WantText("does not have the game “janggi”")
	p.Go.NewGame("janggi", shell.Computer)
	p.WantNoText("Start")
}
