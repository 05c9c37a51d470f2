package profile

import "chuhe/rules"

// MarkLine adds a line from the usual start to a side's repertoire, or says why it cannot.
func (p *Profile) MarkLine(side rules.Color, moves []rules.Move) error {
	marked, err := p.Repertoire.Get().Mark(side, moves, p.env.Clock.Now())
	if err == nil {
		p.Repertoire.Set(marked)
	}
	return err
}

// UnmarkLine removes each of a side's lines that begins with some moves.
func (p *Profile) UnmarkLine(side rules.Color, moves []rules.Move) {
	p.Repertoire.Set(p.Repertoire.Get().Unmark(side, moves))
}
