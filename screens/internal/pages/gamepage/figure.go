package gamepage

import (
	"time"

	"chuhe/internal/banter"
	"chuhe/internal/game"
	"chuhe/internal/ladder"
	"chuhe/internal/play"
	"chuhe/screens/internal/portrait"
)

// remarkTime is how long a figure's words stay on its card. Those about the result stay for good.
const remarkTime = 4 * time.Second

// figure returns who the computer is, and its side.
func (p *Page) figure() (figure ladder.Figure, side game.Side, ok bool) {
	side, level, plays := p.Game().Setup().Computer()
	figure, ok = ladder.FigureAt(p.kind.ID(), level)
	return figure, side, plays && ok
}

func (p *Page) showPortrait() {
	if figure, side, ok := p.figure(); ok {
		p.cards[side].SetPortrait(portrait.New(figure.Key))
	}
}

func (p *Page) followFigure(event play.Event) {
	switch event {
	case play.Moved, play.Ended:
		p.letFigureSpeak()
	case play.TookBack:
		p.silenceFigure()
	}
}

// letFigureSpeak looks for an occasion in the game as it now stands.
func (p *Page) letFigureSpeak() {
	_, side, ok := p.figure()
	if !ok {
		return
	}
	occasion := banter.At(p.Game(), side)
	if occasion == banter.Silence {
		return // the latest remark has its time
	}
	p.occasion = occasion
	p.hush.Stop()
	if !p.Game().Outcome().Over() {
		p.hush.Set(remarkTime, func() {
			p.silenceFigure()
			p.drawCards()
		})
	}
}

func (p *Page) silenceFigure() {
	p.hush.Stop()
	p.occasion = banter.Silence
}

// figureRemark is empty unless the player of a side is saying something.
func (p *Page) figureRemark(side game.Side) string {
	figure, speaker, ok := p.figure()
	if !ok || speaker != side || p.occasion == banter.Silence || p.env.Settings().QuietOpponent {
		return ""
	}
	return p.env.Text("figure." + figure.Key + "_" + string(p.occasion))
}
