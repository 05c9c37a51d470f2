package editorpage_test

import (
	"testing"

	"chuhe/rules"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/board/boardtest"
	"chuhe/screens/internal/pages/editorpage"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/ui/uitest"
)

func takeFromTray(p *apptest.Phone, piece rules.Piece) {
	for i, cell := range uitest.Find[*ui.TouchArea](p.Front()) {
		if editorpage.TrayPiece(i) == piece {
			cell.Tapped(nil)
		}
	}
}

func TestAPositionIsSetUpByTouchThenStudiedAndPlayed(t *testing.T) {
	p := apptest.New(t)
	p.Tap("library.title", "editor.title", "editor.clear")
	takeFromTray(p, rules.NewPiece(rules.Red, rules.Elephant))
	p.TapPoints("d0")
	p.WantText("A red elephant can never reach that point")
	p.PressBack()
	p.WantText("Discard this position?")
	p.Tap("common.cancel", "editor.play")
	p.WantText("This position is impossible")
	p.Tap("common.ok", "editor.erase")
	p.TapPoints("d0")
	takeFromTray(p, rules.NewPiece(rules.Red, rules.Chariot))
	p.TapPoints("a1 b1 b1")
	takeFromTray(p, rules.NewPiece(rules.Red, rules.Chariot))
	p.TapPoints("a1 d1")
	p.WantText("Black is in check, so it cannot be Red's move")
	boardtest.Drag(p.XiangqiView(), rules.NewPoint(3, 1), rules.NewPoint(2, 2))
	p.Tap("editor.turn_red", "study.title")
	p.WantKept()
	p.Tap("common.more", "study.name", "common.ok")
	p.WantKept("*")

	p.Tap("common.back", "editor.play", "menu.two_players", "newgame.start")
	if fen := p.Playing().Game().Setup().Variant.FEN; fen != "3k5/9/9/9/9/9/9/2R6/9/4K4 b - - 0 1" {
		t.Errorf("the game starts from %s", fen)
	}
}
