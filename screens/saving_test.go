package screens

import (
	"testing"
	"time"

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

func TestNewerGameIsLeftUntouchedWithAMessage(t *testing.T) {
	const newer = `{"version":99,"data":{}}`
	p := startPhone(t, diskWith(t, "game.json", newer), "en")
	p.wantText("comes from a newer Chuhe")
	p.tap("OK", "Two players", "Start")
	p.touch("h2e2")
	p.wantText("Black to move")
	p.wantFile("game.json", newer)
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
