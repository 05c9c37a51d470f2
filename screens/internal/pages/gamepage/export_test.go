package gamepage

import "chuhe/screens/internal/ui"

func (p *Page) StatusWidth() float32 { return p.status.Size().Width }

func (p *Page) RemarkTint() ui.Tint { return p.remarkTint() }
