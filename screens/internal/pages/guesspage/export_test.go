package guesspage

type Page = page

func (p *page) Judging() bool { return p.stage == judging }
