package appearancepage_test

import (
	"testing"

	"chuhe/internal/prefs"
	"chuhe/rules"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/kinds/xiangqi"
)

func TestLayoutOfTheLooks(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		p.Tap("settings.title", "look.title")
		p.CheckLayout()
	})
}

func TestChosenLookReachesTheGameAndOutlastsTheApp(t *testing.T) {
	p := apptest.New(t)
	p.StartFrom(rules.Start().FEN())
	p.Tap("common.more", "look.short_title", "Rosewood", "Lacquer", "Less motion")
	if pieces := p.XiangqiView().Scene().Pieces; len(pieces) != 20 || pieces[0].Sprite.(art.Piece).Set != art.Lacquer {
		t.Errorf("the preview shows %v", pieces)
	}
	p.PressBack()
	if piece := p.XiangqiView().Scene().Pieces[0].Sprite.(art.Piece); piece.Set != art.Lacquer {
		t.Errorf("the game shows %+v", piece)
	}
	if style := xiangqi.Style(p.Restart().Env); style.Material != art.Rosewood || style.Set != art.Lacquer || !style.LessMotion {
		t.Errorf("after a restart the style is %+v", style)
	}
}

func TestLookFollowsTheThemeUnlessOneIsChosen(t *testing.T) {
	p := apptest.New(t)
	for _, c := range []struct {
		theme         prefs.Theme
		board, pieces string
		material      art.Material
		set           art.PieceSet
	}{
		{prefs.Light, "", "", art.Wood, art.Ivory},
		{prefs.Dark, "", "", art.Night, art.Ebony},
		{prefs.Dark, "wood", "ivory", art.Wood, art.Ivory},
		{prefs.Light, "from a later release", "jade", art.Wood, art.Jade},
	} {
		p.ChangeSettings(func(s *prefs.Settings) { s.Theme, s.Board, s.Pieces, s.Pictures = c.theme, c.board, c.pieces, true })
		if style := xiangqi.Style(p.Env); style.Material != c.material || style.Set != c.set || !style.Pictures {
			t.Errorf("%+v gives %+v", c, style)
		}
	}
}
