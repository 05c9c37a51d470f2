package gamepage

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/coach/reviewer"
	"chuhe/internal/game"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

// accuracy reviews the finished game while its result is shown. The review is
// saved as it goes, so the review page takes it up where it has got to.
type accuracy struct {
	page *Page
	// session is nil until the stored review has been read.
	session *reviewer.Session
	value   *ui.Label
}

// startAccuracy does nothing if the game cannot be reviewed, or is being reviewed already.
func (p *Page) startAccuracy() {
	if p.accuracy != nil || p.Analyst.Engine == nil || !p.kind.Can(kinds.GradeMoves) || p.Game().Len() == 0 {
		return
	}
	env, a := p.env, &accuracy{page: p}
	p.accuracy = a
	services := reviewer.Env{Profile: env.Profile, Analyst: p.Analyst, Clock: env.Clock, Post: env.Post}
	services.Analyst.Cache = nil                                                                       // an ending is solved only where the player can see that, and stop it
	reviewer.Open(services, env.Profile.EntryOf(p.saved()), func(session *reviewer.Session, _ error) { // the review page gives the warning
		if p.accuracy == a {
			a.session, session.OnUpdate = session, a.draw
			if env.Nav.IsActive(p) {
				session.Start()
			}
			a.draw()
		}
	})
}

func (p *Page) stopAccuracy() {
	p.pauseAccuracy()
	p.accuracy = nil
}

func (p *Page) pauseAccuracy() {
	if p.accuracy != nil && p.accuracy.session != nil {
		p.accuracy.session.Stop()
	}
}

// resumeAccuracy goes on only if the result has stayed open. Otherwise another page may have taken the review further.
func (p *Page) resumeAccuracy() {
	if !p.env.Dialogs.SheetOpen() {
		p.accuracy = nil
	} else if p.accuracy != nil && p.accuracy.session != nil {
		p.accuracy.session.Start()
	}
}

// build shows no bar while the review runs, since that would be read as the accuracy.
func (a *accuracy) build() fyne.CanvasObject {
	a.value = figureLabel("…", ui.Ink)
	a.draw()
	return ui.Figure(a.value, a.page.env.Text("review.accuracy"))
}

func (a *accuracy) draw() {
	if a.session != nil && a.value != nil && a.session.Complete() {
		a.value.SetText(a.text())
	}
}

// text gives the player's accuracy, or those of two players in the order of their score.
func (a *accuracy) text() string {
	of := func(side game.Side) string {
		if percent, moved := a.session.Played().Accuracy(side.Color()); moved {
			return a.page.env.Text("ladder.percent", percent)
		}
		return "–"
	}
	if own, alone := a.page.Game().Setup().OnlyHuman(); alone {
		return of(own)
	}
	first := a.page.firstPlayersSide()
	return words.Join(of(first), of(first.Other()))
}
