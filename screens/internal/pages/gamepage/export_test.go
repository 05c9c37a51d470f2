package gamepage

const LowTime = lowTime

func (p *Page) StatusWidth() float32 { return p.status.Size().Width }
