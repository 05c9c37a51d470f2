package helppage_test

import (
	"testing"

	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/ui/uitest"
)

func TestNotationGuideIsWrittenByTheRules(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Help", "Reading moves")
	p.WantText("炮二平五", "C2.5", "h2e2", "马８进７", "H8+7", "P7+1")
}

func TestHelpStartsWithThePicturePiecesForThoseWhoReadNoChinese(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Help")
	if first := uitest.Find[*ui.Label](ui.FindScroll(p.Nav.Layer()))[0].Text(); first != "If you read no Chinese" {
		t.Errorf("the help starts with %q", first)
	}
	p.Tap("Pictures")
	if !p.Settings().Pictures {
		t.Error("the pieces keep their characters")
	}
}

func TestLayoutOfEveryHelpTopic(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		p.Tap("help.title")
		p.CheckLayout()
		for _, link := range uitest.Find[*ui.Button](ui.FindScroll(p.Nav.Layer())) {
			if link.Text() == p.Text("settings.characters") || link.Text() == p.Text("settings.pictures") {
				continue
			}
			p.Tap(link.Text())
			p.CheckLayout()
			p.PressBack()
		}
		p.Tap("help.licences_title", "LXGW WenKai")
		p.CheckLayout()
	})
}
