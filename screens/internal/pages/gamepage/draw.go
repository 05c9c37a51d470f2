package gamepage

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/rival"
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
	p.description = p.describe()
	own, alone := g.Setup().OnlyHuman()
	status, tint := p.statusText(alone && own == g.ToAct())
	p.status.SetText(status)
	p.status.SetTint(tint)
	p.caption.SetText(p.captionText())
	ui.Relayout(p.heading)
	p.drawCards()
	for _, end := range p.ends {
		end.choices.draw()
	}
	p.ends[0].strip.SetMoves(p.movePairs())
	p.DrawPanel()
}

func (p *Page) captionText() string {
	if p.placing() {
		return rival.PlacementGame(p.env, p.rating().Placement)
	}
	return words.Join(p.openingName(), p.description.Caption)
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

// statusText says how the game stands. With yours, it speaks to the player who is to act.
func (p *Page) statusText(yours bool) (string, ui.Tint) {
	g := p.Game()
	if g.Outcome().Over() {
		return p.resultText(), ui.Accent
	}
	if g.InOpening() {
		return p.openingStatus(yours), ui.Ink
	}
	status := p.env.Text("game.side_to_move", p.sideName(g.Turn()))
	if yours {
		status = p.env.Text("game.your_move")
	}
	if p.description.InCheck {
		return p.env.Text("game.check", status), ui.Accent
	}
	return status, ui.Ink
}

// DrawPanel brings the messages and the tools up to date.
func (p *Page) DrawPanel() {
	for _, end := range p.ends {
		end.draw()
	}
}

// message is what most needs saying to the player who is to act. It may be empty.
func (p *Page) message() (string, ui.Tint) {
	switch opening := p.openingRemark(); {
	case p.remark != "":
		return p.remark, p.remarkTint()
	case p.mode.Status() != "":
		return p.mode.Status(), ui.Accent
	case p.Game().Outcome().Over():
		return p.reasonText(), ui.Ink
	case p.table.FindingHint():
		return p.env.Text("game.finding_hint"), ui.Muted
	case opening != "":
		return opening, ui.Ink
	case p.Game().Len() == 0 && p.table.HumanToMove():
		return p.env.Text(string(p.kind.ID()) + ".how_to_move"), ui.Muted
	default:
		return "", ui.Muted
	}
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
