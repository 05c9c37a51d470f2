package gamepage

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

// redraw brings every part of the page up to date. Parts that have not changed are not repainted.
func (p *Page) redraw() {
	g := p.Game()
	var last game.Move
	if moves := g.Moves(); len(moves) > 0 {
		last = moves[len(moves)-1]
	}
	p.board.Show(g.Board(), last, p.table.HumanToMove() && g.Choices() == nil)
	description := p.describe()
	status, tint := p.statusText(description.InCheck)
	p.status.SetText(status)
	p.status.SetTint(tint)
	p.caption.SetText(words.Join(p.openingName(), description.Caption))
	ui.Relayout(p.heading)
	p.drawCards()
	p.choices.draw()
	p.strip.SetMoves(p.movePairs())
	p.DrawPanel()
}

func (p *Page) describe() kinds.Description {
	return p.kind.Describe(p.Game().Setup().Variant, p.Game().Board())
}

func (p *Page) movePairs() []ui.MovePair {
	g := p.Game()
	first := g.Mover(0)
	pairs := ui.PairMoves(kinds.SpellLine(p.kind, g.Setup().Variant, nil, g.Moves()), first == game.Second)
	for i := range pairs {
		pairs[i].Number = p.kind.MoveNumber(first, max(2*i-int(first), 0))
	}
	return pairs
}

// SeatName names the player of a side.
func (p *Page) SeatName(side game.Side) string {
	if p.numbersPlayers() {
		return p.playerNumber(side)
	}
	return kinds.SeatName(p.env.Words, p.kind, p.Game().Setup(), side)
}

func (p *Page) sideName(side game.Side) string { return p.env.Words.Side(p.kind.ID(), side) }

// playerName stands for a player in a sentence. It is the side, unless Swap2 leaves that unknown or easy to mistake.
func (p *Page) playerName(side game.Side) string {
	if p.numbersPlayers() || p.Game().InOpening() {
		return p.SeatName(side)
	}
	return p.sideName(side)
}

func (p *Page) statusText(inCheck bool) (string, ui.Tint) {
	g := p.Game()
	if g.Outcome().Over() {
		return p.resultText(), ui.Accent
	}
	if g.InOpening() {
		return p.openingStatus(), ui.Ink
	}
	status := p.env.Text("game.side_to_move", p.sideName(g.Turn()))
	if own, alone := g.Setup().OnlyHuman(); alone && own == g.Turn() {
		status = p.env.Text("game.your_move")
	}
	if inCheck {
		return p.env.Text("game.check", status), ui.Accent
	}
	return status, ui.Ink
}

// DrawPanel brings the line under the board, and the tools, up to date.
func (p *Page) DrawPanel() {
	switch opening := p.openingRemark(); {
	case p.remark != "":
		p.strip.SetRemark(p.remark, p.remarkTint())
	case p.mode.Status() != "":
		p.strip.SetRemark(p.mode.Status(), ui.Accent)
	case p.Game().Outcome().Over():
		p.strip.SetRemark(p.reasonText(), ui.Ink)
	case p.table.FindingHint():
		p.strip.SetRemark(p.env.Text("game.finding_hint"), ui.Muted)
	case opening != "":
		p.strip.SetRemark(opening, ui.Ink)
	case p.Game().Len() == 0 && p.table.HumanToMove():
		p.strip.SetRemark(p.env.Text(string(p.kind.ID())+".how_to_move"), ui.Muted)
	default:
		p.strip.SetRemark("", ui.Muted)
	}
	ui.SetVisible(p.tools, !p.board.Pending())
	ui.SetVisible(p.confirm, p.board.Pending())
	p.mode.DrawTools()
}

// OpenMoves lists every move so far.
func (p *Page) OpenMoves() {
	env := p.env
	env.Nav.Open(shell.Stateless(func() fyne.CanvasObject {
		var body fyne.CanvasObject = ui.Empty(ui.IconList, env.Text("game.no_moves"), env.Text("game.no_moves_advice"))
		if pairs := p.movePairs(); len(pairs) > 0 {
			body = ui.Card(ui.MoveTable(p.kind.SideTint(game.First), pairs))
		}
		return ui.Page(env.Bar(env.Text("game.moves"), nil), body, nil)
	}))
}
