package gamepage

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/play"
	"chuhe/screens/internal/choices"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

// DrawUntilOver gives a tool its face and its action. Once the game is over, it shows the result instead.
func (p *Page) DrawUntilOver(tool *ui.Button, icon ui.Icon, word string, enabled bool, action func()) {
	if p.Game().Outcome().Over() {
		icon, word, enabled, action = ui.IconRestart, p.env.Text("game.again"), true, p.ShowResult
	}
	tool.OnTapped = action
	tool.SetEnabled(enabled).Set(icon, word)
}

func (e *End) showMore() {
	p, env := e.page, e.page.env
	env.Dialogs.SheetFacing(e.far, func() *fyne.Container {
		var study, review fyne.CanvasObject
		if p.Game().Outcome().Over() {
			study = ui.Tile(ui.IconEye, env.Text("study.title"), p.study)
			review = ui.Tile(ui.IconChart, env.Text("review.title"), p.review).SetEnabled(p.Game().Len() > 0)
		}
		tiles := append(p.mode.MoreTiles(e),
			ui.Tile(ui.IconList, env.Text("game.moves"), p.OpenMoves),
			ui.Tile(ui.IconSave, env.Text("library.save"), p.askToSave).SetEnabled(!p.Game().InOpening()), // the library lists players by colour
			study, review,
			ui.Tile(ui.IconShare, env.Text("share.title"), p.share).SetEnabled(!p.Game().InOpening()),
			ui.Tile(ui.IconBoard, env.Text("look.short_title"), env.Go.Appearance),
			ui.Tile(ui.IconSettings, env.Text("settings.title"), env.Go.Settings),
			ui.Tile(ui.IconHelp, env.Text("help.title"), func() { env.Go.Help(p.kind.HelpTopic()) }))
		return ui.Column(ui.Gap, ui.Tiles(tiles...), p.faceToFaceSwitch(), env.Dialogs.CloseButton())
	})
}

// faceToFaceSwitch is nil unless two players share the device.
func (p *Page) faceToFaceSwitch() fyne.CanvasObject {
	if !p.Game().Setup().TwoPlayers() {
		return nil
	}
	return choices.FaceToFace(p.env)
}

// AskToResign asks whether the player at this device gives up.
func (p *Page) AskToResign() {
	p.env.Dialogs.Ask(shell.Question{
		Title: p.env.Text("game.resign_title"), Body: p.env.Text("game.resign_body", p.playerName(p.table.Actor().Other())),
		Icon: ui.IconResign, Yes: p.env.Text("game.resign"), Accepted: p.table.Resign,
	})
}

func (p *Page) saved() play.Saved { return p.Game().Save(p.env.Clock.Now()) }

// askToSave keeps the game in the library under a name.
func (p *Page) askToSave() {
	env, saved := p.env, p.saved()
	env.Dialogs.AskText(env.Text("library.save_title"), "", 1, func(name string) {
		env.Profile.Archive(saved, words.OneLine(name), env.IfSaved(func() { env.Dialogs.Toast(env.Text("library.saved")) }))
	})
}

func (p *Page) share() { p.env.Go.Share(p.env.Profile.EntryOf(p.saved()), nil, p.flipped) }

// study opens the game, which has ended, on the study board.
func (p *Page) study() {
	saved := p.saved()
	p.env.Profile.Archive(saved, "", nil)
	p.env.WithEntry(saved.ID, p.env.Go.Study)
}

func (p *Page) review() {
	saved := p.saved()
	p.env.Profile.Archive(saved, "", nil)
	p.env.Go.Review(p.env.Profile.EntryOf(saved))
}
