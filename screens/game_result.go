package screens

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/ladder"
	"chuhe/internal/prefs"
	"chuhe/screens/internal/ui"
	"chuhe/sound"
)

// lost reports whether the only player at this device has lost.
func (p *gamePage) lost() bool {
	own, alone := p.game().Setup().OnlyHuman()
	return alone && p.game().Outcome().Result == game.WinFor(own.Other())
}

func (p *gamePage) resultSound() sound.Effect {
	switch {
	case p.game().Outcome().Result == game.Draw:
		return sound.Notice
	case p.lost():
		return sound.Loss
	default:
		return sound.Win
	}
}

func (p *gamePage) resultSeal() fyne.CanvasObject {
	const size = 60
	switch {
	case p.game().Outcome().Result == game.Draw:
		return ui.Seal(p.text("game.seal_draw"), size, ui.Muted)
	case p.lost():
		return ui.Seal(p.text("game.seal_loss"), size, ui.Muted)
	default:
		return ui.Seal(p.text("game.seal_win"), size, ui.Accent)
	}
}

// showResult says who won and why, and offers the next game.
func (p *gamePage) showResult() {
	p.showSheet(sheet{build: func() fyne.CanvasObject {
		outcome := p.game().Outcome()
		verdict := ui.Line(14, 1, p.resultSeal(), ui.Column(2,
			ui.NewLabel(p.resultText(p.game().Setup(), outcome.Result), ui.Title),
			ui.NewLabel(p.reasonText(p.gameKind(), outcome), ui.Note.In(ui.Muted)), p.mateLabel()))
		return ui.Column(14, verdict, p.reviewOffer(), p.levelSuggestion(), ui.Grid(0, ui.Gap,
			ui.Secondary(ui.IconBoard, p.text("game.see_board"), p.closeSheet),
			p.nextGame()))
	}})
}

func (p *gamePage) nextGame() *ui.Button {
	if p.networked != nil {
		return p.networked.nextGame()
	}
	return ui.Primary(ui.IconRestart, p.text("game.rematch"), p.rematch)
}

// levelSuggestion offers a game at another level, or is nil.
func (p *gamePage) levelSuggestion() fyne.CanvasObject {
	setup := p.game().Setup()
	own, level, rated := ladder.Rated(setup)
	advice, suggested := p.levelAdvice(p.gameKind(), level)
	if !rated || advice == "" {
		return nil
	}
	icon := ui.IconUp
	if suggested < level {
		icon = ui.IconDown
	}
	setup.Seats[own.Other()].Level = suggested
	return ui.Group(ui.Link(icon, p.levelText(p.gameKind(), suggested), advice, func() {
		p.changeSettings(func(*prefs.Settings) { p.kind(p.gameKind()).versusComputer().Level = suggested })
		p.startGame(setup)
	}))
}

// mateLabel names the mate that ended the game, or is nil.
func (p *gamePage) mateLabel() fyne.CanvasObject {
	if board, ok := p.game().Board().(game.XiangqiBoard); ok {
		if name := p.mateText(board.Game.Position()); name != "" {
			return ui.NewLabel(name, ui.Note.In(ui.Accent))
		}
	}
	return nil
}
