package gamepage

import (
	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/screens/internal/ui"
)

// showHint marks a suggested move, and puts it or a suggested choice into words.
func (p *Page) showHint() {
	if choice := p.table.HintedChoice(); choice != play.NoChoice {
		p.hint = p.env.Text("gomoku_swap2.hint_" + string(choice))
	} else {
		p.hint = p.board.ShowHint(p.table.Advice())
	}
	p.remark = p.hint
}

// remarkTint keeps the red of a refusal from a hint.
func (p *Page) remarkTint() ui.Tint {
	if p.remark == p.hint {
		return ui.Ink
	}
	return ui.Accent
}

// guarded reports whether a side's pieces in danger are marked. Of two players, it is the one to move.
// A game nearby has no guard, as it has no hints.
func (p *Page) guarded(side game.Side) bool {
	return p.env.Settings().Guard && p.table.Link() == nil && !p.Game().Outcome().Over() && side == p.table.Actor()
}
