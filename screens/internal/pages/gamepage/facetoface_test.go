package gamepage_test

import (
	"slices"
	"testing"

	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/ui/uitest"
)

func startFaceToFace(p *apptest.Phone) {
	p.Tap("menu.two_players", "game.face_to_face", "newgame.start")
}

// read returns what the near and the far player can read.
func read(p *apptest.Phone) (near, far []string) {
	for _, label := range uitest.Find[*ui.Label](p.Front()) {
		if label.Turned() {
			far = append(far, label.Text())
		} else {
			near = append(near, label.Text())
		}
	}
	return near, far
}

func wantOnly(p *apptest.Phone, forFar bool, text string) {
	p.T.Helper()
	if near, far := read(p); slices.Contains(far, text) != forFar || slices.Contains(near, text) == forFar {
		p.T.Errorf("%q should face one player; the near one reads %q, and the far one %q", text, near, far)
	}
}

func farButton(p *apptest.Phone, text string) *ui.Button {
	p.T.Helper()
	for _, button := range uitest.Find[*ui.Button](p.Front()) {
		if label := uitest.Find[*ui.Label](button)[0]; label.Text() == text && label.Turned() {
			return button
		}
	}
	p.T.Fatalf("the far player has no button %q", text)
	return nil
}

func TestFaceToFaceEachPlayerReadsTheirOwnEnd(t *testing.T) {
	p := apptest.New(t)
	startFaceToFace(p)
	wantOnly(p, true, "Black")
	wantOnly(p, true, "Red to move")
	if farButton(p, "Hint").Enabled() {
		t.Error("Black can ask for Red's hint")
	}
	p.Touch("h2e2")
	wantOnly(p, true, "Your move")
	wantOnly(p, false, "Black to move")

	p.Touch("h9f8")
	if near, far := read(p); !slices.Contains(near, "Black to move") || slices.Contains(far, "Your move") {
		t.Errorf("after Black's refused move the near player reads %q, and the far one %q", near, far)
	}

	undo := farButton(p, "Undo")
	if y := p.Origin(undo).Y; y > p.Origin(p.XiangqiView()).Y {
		t.Errorf("the far buttons are at %v, below the board", y)
	}
	p.Rest()
	p.FingerTap(p.Origin(undo).AddXY(20, 20))
	p.WantMoves("")
}

func TestFaceToFaceAQuestionFacesThePlayerWhoMustAnswer(t *testing.T) {
	p := apptest.New(t)
	startFaceToFace(p)
	p.Touch("h2e2 h9g7")
	farButton(p, "More").Tapped(nil)
	wantOnly(p, true, "Resign")
	p.Tap("game.offer_draw")
	wantOnly(p, false, p.Words.Text("game.draw_offered", "Black"))
	p.Tap("game.decline")

	farButton(p, "More").Tapped(nil)
	p.Tap("game.resign")
	wantOnly(p, true, p.Words.Text("game.who_resigns"))
	p.Tap("common.cancel")

	buttons := uitest.Find[*ui.Button](p.Front())
	buttons[len(buttons)-1].Tapped(nil) // the near More
	p.Tap("game.offer_draw")
	wantOnly(p, true, p.Words.Text("game.draw_offered", "Red"))
	p.Tap("game.accept")
	if !p.Playing().Game().Outcome().Over() {
		t.Error("the game goes on")
	}
}

func TestLayoutFaceToFace(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		startFaceToFace(p)
		p.Touch("h2e2 h9g7 e2e6 g7f5 h0f1")
		p.CheckLayout()
		farButton(p, p.Words.Text("common.more")).Tapped(nil)
		p.CheckLayout()
	})
}

func TestARematchSwapsTheColoursOfPlayersWhoHadFlippedTheBoard(t *testing.T) {
	p := apptest.New(t)
	startFaceToFace(p)
	p.Tap("game.flip")
	wantOnly(p, true, "Red")
	p.Touch("b2e2 a9a8 e2e6 a8a9 h2h4 a9a8 h4e4")
	p.Tap("game.again", "game.rematch")
	wantOnly(p, false, "Red")
}
