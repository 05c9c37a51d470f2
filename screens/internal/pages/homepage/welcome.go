package homepage

import (
	"fyne.io/fyne/v2"

	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/splash"
)

// welcome is the painting that the app opens with.
type welcome struct {
	env     *shell.Env
	next    shell.Page
	picture *splash.Welcome
	playing bool
}

// NewWelcome returns the first page, which gives way to next.
func NewWelcome(env *shell.Env, next shell.Page) shell.Page { return &welcome{env: env, next: next} }

func (p *welcome) Build() fyne.CanvasObject {
	if p.picture == nil {
		p.picture = splash.NewWelcome(p.env.Text("menu.subtitle"), p.finish)
	}
	return p.picture
}

func (p *welcome) Enter() {
	if !p.playing {
		p.playing = true
		p.picture.Start()
	}
}

func (p *welcome) HandleBack() bool {
	p.finish()
	return true
}

func (p *welcome) finish() {
	p.picture.Stop()
	p.env.Nav.Replace(p.next)
}
