package gamepage

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/coach/mate"
	"chuhe/internal/game"
	"chuhe/screens/internal/ui"
	"chuhe/sound"
)

// lost reports whether the only player at this device has lost.
func (p *Page) lost() bool {
	own, alone := p.Game().Setup().OnlyHuman()
	return alone && p.Game().Outcome().Result == game.WinFor(own.Other())
}

func (p *Page) resultSound() sound.Effect {
	switch {
	case p.Game().Outcome().Result == game.Draw:
		return sound.Notice
	case p.lost():
		return sound.Loss
	default:
		return sound.Win
	}
}

func (p *Page) resultSeal() fyne.CanvasObject {
	const size = 60
	switch {
	case p.Game().Outcome().Result == game.Draw:
		return ui.Seal(p.env.Text("game.seal_draw"), size, ui.Muted)
	case p.lost():
		return ui.Seal(p.env.Text("game.seal_loss"), size, ui.Muted)
	default:
		return ui.Seal(p.env.Text("game.seal_win"), size, ui.Accent)
	}
}

// resultText says who won.
func (p *Page) resultText() string {
	result := p.Game().Outcome().Result
	if winner, won := result.Winner(); won && p.numbersPlayers() {
		return p.env.Text("game.side_wins", p.SeatName(winner))
	}
	return p.env.Words.OwnResult(p.Game().Setup(), result)
}

// reasonText says why the game ended. It names the players if they never had colours.
func (p *Page) reasonText() string {
	outcome := p.Game().Outcome()
	if winner, won := outcome.Result.Winner(); won && p.Game().InOpening() {
		return p.env.Text("game.ended_"+string(outcome.Reason), p.SeatName(winner), p.SeatName(winner.Other()))
	}
	return p.env.Words.Reason(p.kind.ID(), outcome)
}

// ShowResult says who won and why, how the game went and what it earned, and offers the next one.
func (p *Page) ShowResult() {
	env := p.env
	p.startAccuracy()
	env.Dialogs.Sheet(func() *fyne.Container {
		verdict := ui.Column(2,
			ui.NewLabel(p.resultText(), ui.Title),
			ui.NewLabel(p.reasonText(), ui.Note.In(ui.Muted)))
		if finish := p.describe().Finish; finish != "" && p.earned().Mate == mate.NoPattern {
			verdict.Add(ui.NewLabel(finish, ui.Note.In(ui.Accent)))
		}
		head := ui.Column(ui.Gap, ui.HBox(14, p.resultSeal(), ui.Grow(verdict)), p.honours(), p.runningScore())
		onwards := ui.Column(ui.Gap, ui.Group(p.figures(), p.reviewOffer()), p.nextOpponent())
		return ui.Column(ui.Gap, ui.Halves(ui.Gap, head, onwards),
			ui.Grid(0, ui.Gap, ui.Secondary(ui.IconBoard, env.Text("game.see_board"), env.Dialogs.CloseSheet), p.mode.NextGame()))
	})
}

// reviewOffer is the way from the end of a game to its review, or nil.
func (p *Page) reviewOffer() fyne.CanvasObject {
	if p.Game().Len() == 0 {
		return nil
	}
	return ui.Link(ui.IconSearch, p.env.Text("review.offer"), "", p.review)
}
