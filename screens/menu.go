package screens

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/screens/internal/splash"
	"chuhe/screens/internal/ui"
)

type menuPage struct{ *app }

func (p menuPage) build() fyne.CanvasObject {
	body := ui.Column(ui.Gap, append(p.mainActions(), ui.Grid(3, ui.Gap, p.tiles()...))...)
	return ui.Cover(splash.NewHeader(), body, p.tools())
}

// mainActions keeps continuing a game, and starting the usual one, within two taps.
func (p menuPage) mainActions() []fyne.CanvasObject {
	title, detail := p.text("menu.play"), p.levelText(game.Xiangqi, p.settings.VersusComputer.Level)
	play := func() { p.open(p.newXiangqiPage(&p.settings.VersusComputer, title)) }
	computer := ui.Link(ui.IconComputer, title, detail, play)
	switch {
	case p.hasSeat() && p.canContinue():
		return []fyne.CanvasObject{p.seatBanner(), ui.Group(ui.Link(ui.IconPlay, p.text("menu.continue"), "", p.continueGame), computer)}
	case p.hasSeat():
		return []fyne.CanvasObject{p.seatBanner(), ui.Group(computer)}
	case p.canContinue():
		return []fyne.CanvasObject{ui.Banner(ui.IconPlay, p.text("menu.continue"), p.gameSummary(p.inProgress), p.continueGame), ui.Group(computer)}
	default:
		return []fyne.CanvasObject{ui.Banner(ui.IconComputer, title, detail, play), p.lessonsOffer()}
	}
}

func (p menuPage) tiles() []fyne.CanvasObject {
	return []fyne.CanvasObject{
		ui.Tile(ui.IconPeople, p.text("menu.two_players"), func() {
			p.open(p.newXiangqiPage(&p.settings.TwoPlayers, p.text("menu.two_players")))
		}),
		ui.Tile(ui.IconNetwork, p.text("lan.title"), p.openNearby),
		ui.Tile(ui.IconStones, p.text("gomoku.name"), func() { p.open(gomokuPage(p)) }),
		ui.Tile(ui.IconLesson, p.text("course.title"), p.openLessons),
		ui.Tile(ui.IconPuzzle, p.text("puzzle.title"), p.openPuzzles),
		ui.Tile(ui.IconBook, p.text("library.title"), p.openLibrary),
	}
}

func (p menuPage) tools() fyne.CanvasObject {
	tools := ui.Grid(0, 0,
		ui.Tool(ui.IconHelp, p.text("help.title"), p.openHelp),
		ui.Tool(ui.IconSettings, p.text("settings.title"), p.openSettings),
		p.soundTool())
	if p.exit != nil {
		tools.Add(ui.Tool(ui.IconExit, p.text("menu.exit"), p.askToExit))
	}
	return tools
}

func (p menuPage) enter() { p.showProblems() }

func (p menuPage) leave() {}

func (p menuPage) handleBack() bool {
	if p.exit != nil {
		p.askToExit()
	}
	return true
}

func (p menuPage) askToExit() {
	q := question{title: p.text("menu.exit_title"), icon: ui.IconExit, yes: p.text("menu.exit"), accepted: p.quit}
	if p.canContinue() && !p.saveFailing {
		q.body = p.text("menu.exit_saved")
	}
	p.ask(q)
}
