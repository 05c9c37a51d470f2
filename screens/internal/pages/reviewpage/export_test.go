package reviewpage

import (
	"chuhe/internal/coach/reviewer"
	"chuhe/screens/internal/chart"
	"chuhe/screens/internal/replay"
)

func (p *Page) Session() *reviewer.Session { return p.session }

func (p *Page) Chart() *chart.Chart { return p.chart }

func (p *Page) Replay() *replay.Replay { return p.replay }

func (p *Page) ShowsLine() bool {
	showing, _ := p.detours.Showing()
	return showing
}

func (p *Page) Accuracies() string { return p.game.accuracies() }

func (p *Page) SetReason(text string) { p.remark(text) }
