package ui_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/ui/uitest"
)

func TestPlayerCardFitsItsWordsAtAnyHeight(t *testing.T) {
	states := map[string]ui.PlayerState{
		"0:28 ×3":             {ToMove: true, Detail: "Level 10", Time: "1:00:00", MoveTime: "0:28 ×3"},
		"12:07":               {Detail: "Thinking…", Time: "12:07", TimeNote: "used"},
		"You will regret it.": {Remark: "You will regret it.", Time: "9:59", Urgent: true},
	}
	app := test.NewTempApp(t)
	for _, scale := range []float32{1, ui.MaxTextScale} {
		app.Settings().SetTheme(ui.Theme{TextScale: scale})
		for want, state := range states {
			for _, captures := range []fyne.CanvasObject{nil, ui.Space(ui.CapturesHeight)} {
				card := ui.NewPlayerCard(ui.Space(ui.TokenSize), "Xiang Yu", captures)
				card.SetPortrait(ui.Space(1))
				card.Set(state)
				for height := card.MinSize().Height; height < 130; height += 3 {
					card.Resize(fyne.NewSize(300, height))
					uitest.Settle(card)
					if faults := uitest.Faults(card); faults != nil || !reads(card, want) {
						t.Errorf("%+v at the height %v and the scale %v: %q is missing, or %v", state, height, scale, want, faults)
					}
				}
			}
		}
	}
}

func reads(object fyne.CanvasObject, text string) bool {
	for _, label := range uitest.Find[*ui.Label](object) {
		if label.Text() == text {
			return true
		}
	}
	return false
}
