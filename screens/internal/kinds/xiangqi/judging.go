package xiangqi

import (
	"errors"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/prefs"
	"chuhe/rules"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// VariantChoice is one row, since few players will care. Its sheet explains the two judgings.
func (k kind) VariantChoice() fyne.CanvasObject {
	env := k.env
	return ui.Group(ui.Link(ui.IconRestart, env.Words.Judging(k.Variant().Judging), "", func() { env.Dialogs.Sheet(k.judgingSheet) }))
}

func (k kind) judgingSheet() *fyne.Container {
	env := k.env
	save := shell.SaveSetting(env, func(s *prefs.Settings, judging game.Judging) { s.StrictJudging = judging == game.Strict })
	option := func(judging game.Judging, icon ui.Icon, detailKey string) fyne.CanvasObject {
		chosen, tick := judging == k.Variant().Judging, ui.IconCheck.Image(20, ui.Accent)
		ui.SetVisible(tick, chosen)
		choose := env.Dialogs.AfterClosingSheet(func() { shell.ThenRebuild(env, save)(judging) })
		return ui.Row(icon, env.Words.Judging(judging), env.Text(detailKey), ui.Sized(20, 20, tick), choose).SetChosen(chosen)
	}
	return shell.SheetBody(env.Text("judging.title"), "",
		ui.Group(option(game.Lenient, ui.IconRestart, "judging.lenient_detail"), option(game.Strict, ui.IconWarning, "judging.strict_detail")),
		env.Dialogs.CancelButton())
}

// barredMoves returns the legal moves that a game refuses because their player must vary.
func barredMoves(g *rules.Game) map[rules.Move]*rules.MoveError {
	barred, line := map[rules.Move]*rules.MoveError{}, g.Line()
	for _, m := range line.Position().LegalMoves() {
		if line.Refuses(m) {
			barred[m], _ = errors.AsType[*rules.MoveError](g.Clone().Play(m))
		}
	}
	return barred
}
