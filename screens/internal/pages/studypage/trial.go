package studypage

import (
	"fyne.io/fyne/v2"

	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// keepWith keeps tried moves in one of the session's ways, and says so once they are on the disk.
func (p *page) keepWith(keep func(), then func()) {
	env, message := p.env, p.env.Text("study.kept")
	if p.session.Loose() {
		message = env.Text("study.kept_loose")
	}
	keep()
	env.Nav.Rebuild()
	env.Profile.AfterWrites(func() {
		if p.session.Saved() {
			env.Dialogs.Toast(message)
		}
		if then != nil && env.Nav.IsTop(p) {
			then()
		}
	})
}

func (p *page) keepLine() { p.keepWith(p.session.KeepLine, nil) }

func (p *page) keepAll() { p.keepWith(p.session.Keep, nil) }

func (p *page) discard() {
	p.session.Discard()
	p.offerUndo(p.env.Text("study.discarded"))
}

// HandleBack implements shell.BackHandler.
func (p *page) HandleBack() bool {
	p.leave(func() { p.env.Nav.Close(p) })
	return true
}

// leave goes on once nothing would be lost, or the player has said what may be.
func (p *page) leave(proceed func()) {
	env := p.env
	p.replay.Stop()
	switch {
	case p.session.Trying():
		p.askToKeep(func() { p.leave(proceed) })
	case !p.session.Saved():
		env.Dialogs.Ask(shell.Question{
			Title: env.Text("study.unsaved"), Body: env.Text("study.unsaved_body"),
			Icon: ui.IconExit, Yes: env.Text("study.leave"), Accepted: proceed,
		})
	default:
		proceed()
	}
}

func (p *page) askToKeep(answered func()) {
	env, body := p.env, "study.keep_body"
	if p.session.Loose() {
		body = "study.keep_body_loose"
	}
	discard := func() {
		p.session.Discard()
		p.replay.Draw()
		answered()
	}
	env.Dialogs.CloseToast()
	env.Dialogs.Sheet(func() *fyne.Container {
		return shell.SheetBody(env.Text("study.keep_title"), env.Text(body), ui.Column(ui.Gap, ui.Grid(0, ui.Gap,
			ui.Secondary(ui.IconDelete, env.Text("study.discard"), env.Dialogs.AfterClosingSheet(discard)),
			ui.Primary(ui.IconSave, env.Text("study.keep"), env.Dialogs.AfterClosingSheet(func() { p.keepWith(p.session.Keep, answered) }))),
			env.Dialogs.CancelButton()))
	})
}
