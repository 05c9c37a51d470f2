package reviewpage

import (
	"chuhe/screens/internal/chart"
	"chuhe/screens/internal/replay"
)

func (p *Page) Chart() *chart.Chart { return p.chart }

func (p *Page) Replay() *replay.Replay { return p.replay }

func (p *Page) ShowsLine() bool { return p.shown != nil }

func (p *Page) Accuracies() string { return p.accuracies() }

func (p *Page) SetReason(text string) { p.reason.SetText(text) }
