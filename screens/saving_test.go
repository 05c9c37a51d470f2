package screens

import (
	"errors"
	"strings"
	"syscall"
	"testing"
	"time"

	"chuhe/internal/coach/lesson"
	"chuhe/internal/coach/puzzle"
	"chuhe/internal/ladder"
	"chuhe/internal/play"
	"chuhe/internal/prefs"
	"chuhe/internal/store"
	"chuhe/internal/store/storetest"
)

func TestContinueAfterAKillRestoresClocksAndUndoHistory(t *testing.T) {
	p := newPhone(t)
	p.wantNoText("Continue")
	p.tap("Two players", "5 + 3", "Start")
	p.pass(20 * time.Second)
	p.touch("h2e2 h9g7 h0g2")
	p.tap("Undo")

	p = p.restart()
	p.tap("Continue")
	p.wantText("Red to move", "4:43", "5:03", "H8+7")
	p.tap("Redo")
	p.wantMoves("h2e2 h9g7 h0g2")
	p.tap("Undo", "Undo", "Undo")
	p.wantMoves("")
}

func diskWith(t *testing.T, name, content string) *storetest.Disk {
	t.Helper()
	disk := &storetest.Disk{}
	if err := disk.Write(name, []byte(content)); err != nil {
		t.Fatal(err)
	}
	return disk
}

func (p *phone) wantFile(name, want string) {
	p.t.Helper()
	if got, err := p.disk.Read(name); err != nil || string(got) != want {
		p.t.Errorf("%s holds %q, %v; want %q", name, got, err, want)
	}
}

func TestDamagedGameIsSetAsideWithAMessage(t *testing.T) {
	const damaged = `{"version":1,"data":{"id":"A","pl`
	p := startPhone(t, diskWith(t, "game.json", damaged), "en")
	p.wantText("game.json is damaged", "game.json.damaged-1")
	p.checkLayout()
	p.tap("OK", "Two players", "Start")
	p.touch("h2e2")
	p.wantMoves("h2e2")
	p.wantFile("game.json.damaged-1", damaged)
}

func TestNewerFilesAreLeftUntouchedWithAMessage(t *testing.T) {
	const newer = `{"version":99,"data":{}}`
	for _, name := range []string{"settings.json", "game.json", "results.json", "lessons.json", "puzzles.json", "mistakes.json", "nearby.json"} {
		p := startPhone(t, diskWith(t, name, newer), "en")
		p.wantText(name + " comes from a newer Chuhe")
		p.tap("OK", "Two players", "Start")
		p.touch("h2e2")
		p.wantText("Black to move")
		err := errors.Join(prefs.File.Save(p.store, p.settings), play.InProgress.Save(p.store, p.inProgress),
			ladder.File.Save(p.store, p.results), lesson.Saved.Save(p.store, p.lessonProgress), puzzle.Saved.Save(p.store, p.puzzleProgress),
			puzzle.SavedMistakes.Save(p.store, p.mistakes), prefs.NearbyFile.Save(p.store, p.nearby))
		if refusal, ok := errors.AsType[*store.NewerError](err); !ok || refusal.Name != name {
			t.Errorf("saving over %s gave %v", name, err)
		}
		p.wantFile(name, newer)
	}
}

func TestANewerShelfIsLeftUntouchedWithAMessage(t *testing.T) {
	const name, newer = "library/000001.games", "chuhe-library 99 0\n"
	p := startPhone(t, diskWith(t, name, newer), "en")
	p.tap("library.title")
	p.wantText(name + " comes from a newer Chuhe")
	p.tap("OK")
	p.paste("h2e2")
	p.wantKept("1. C2.5 *")
	p.wantFile(name, newer)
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
	p := startPhoneOn(t, nearlyFullDisk{disk}, "en")
	p.disk = disk
	p.tap("Two players", "Start")
	p.touch("h2e2 h9g7")
	p.tap("common.more", "game.restart", "game.restart")
	p.touch("c3c4")
	p.wantText("Storage is full")
	p.wantMoves("h2e2 h9g7")
}

func TestFullDiskSaysSoOnceAndPlayGoesOn(t *testing.T) {
	p := newPhone(t)
	p.tap("Two players", "Start")
	p.disk.SetFull(true)
	p.touch("h2e2")
	p.wantText("Storage is full", "Black to move")
	p.checkLayout()
	p.pass(toastDuration)
	p.touch("h9g7")
	p.wantNoText("Storage is full")
	p.disk.SetFull(false)
	p.touch("h0g2")
	p.wantMoves("h2e2 h9g7 h0g2")
}
