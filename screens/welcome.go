package screens

import (
	"fyne.io/fyne/v2"

	"chuhe/screens/internal/splash"
)

type welcomePage struct {
	*app
	picture *splash.Welcome
	playing bool
}

func (p *welcomePage) build() fyne.CanvasObject {
	if p.picture == nil {
		p.picture = splash.NewWelcome(p.text("menu.subtitle"), p.finish)
	}
	return p.picture
}

func (p *welcomePage) enter() {
	if !p.playing {
		p.playing = true
		p.picture.Start()
	}
}

func (p *welcomePage) leave() {}

func (p *welcomePage) handleBack() bool {
	p.finish()
	return true
}

func (p *welcomePage) finish() {
	p.picture.Stop()
	p.replace(menuPage{p.app})
}
