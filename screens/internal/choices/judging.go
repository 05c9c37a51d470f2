package choices

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/prefs"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// Judging picks how repetition is judged, and is nil for a game without that choice.
// Few players will care, so it is one row, whose sheet explains the two ways.
func (f Form) Judging() fyne.CanvasObject {
	if !f.Kind.Can(kinds.ChooseJudging) {
		return nil
	}
	return ui.Group(ui.Link(ui.IconRestart, f.Env.Words.Judging(f.Kind.Variant().Judging), "", func() { f.Env.Dialogs.Sheet(f.judgingSheet) }))
}

func (f Form) judgingSheet() *fyne.Container {
	env := f.Env
	choose := shell.ThenRebuild(env, shell.SaveSetting(env, func(s *prefs.Settings, j game.Judging) { s.StrictJudging = j == game.Strict }))
	option := func(judging game.Judging, icon ui.Icon, detailKey string) fyne.CanvasObject {
		chosen, tick := judging == f.Kind.Variant().Judging, ui.IconCheck.Image(20, ui.Accent)
		ui.SetVisible(tick, chosen)
		tapped := env.Dialogs.AfterClosingSheet(func() { choose(judging) })
		return ui.Row(icon, env.Words.Judging(judging), env.Text(detailKey), ui.Sized(20, 20, tick), tapped).SetChosen(chosen)
	}
	return shell.SheetBody(env.Text("judging.title"), "",
		ui.Group(option(game.Lenient, ui.IconRestart, "judging.lenient_detail"), option(game.Strict, ui.IconWarning, "judging.strict_detail")),
		env.Dialogs.CancelButton())
}
