package gamepage

import (
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
	"chuhe/sound"
)

const lowTime = 20 * time.Second

// redraw brings every part of the page up to date. Parts that have not changed are not repainted.
func (p *Page) redraw() {
	g := p.Game()
	var last game.Move
	if moves := g.Moves(); len(moves) > 0 {
		last = moves[len(moves)-1]
	}
	p.board.Show(g.Board(), last, p.table.HumanToMove())
	description := p.describe()
	status, tint := p.statusText(description.InCheck)
	p.status.SetText(status)
	p.status.SetTint(tint)
	p.caption.SetText(description.Caption)
	ui.Relayout(p.heading)
	p.drawCards()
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
	return kinds.SeatName(p.env.Words, p.kind, p.Game().Setup(), side)
}

func (p *Page) sideName(side game.Side) string { return p.env.Words.Side(p.kind.ID(), side) }

func (p *Page) statusText(inCheck bool) (string, ui.Tint) {
	g := p.Game()
	if outcome := g.Outcome(); outcome.Over() {
		return p.env.Words.OwnResult(g.Setup(), outcome.Result), ui.Accent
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
	switch outcome := p.Game().Outcome(); {
	case p.remark != "":
		p.strip.SetRemark(p.remark, ui.Accent)
	case p.mode.Status() != "":
		p.strip.SetRemark(p.mode.Status(), ui.Accent)
	case outcome.Over():
		p.strip.SetRemark(p.env.Words.Reason(p.kind.ID(), outcome), ui.Ink)
	case p.table.FindingHint():
		p.strip.SetRemark(p.env.Text("game.finding_hint"), ui.Muted)
	case p.Game().Len() == 0 && p.table.HumanToMove():
		p.strip.SetRemark(p.env.Text(string(p.kind.ID())+".how_to_move"), ui.Muted)
	default:
		p.strip.SetRemark("", ui.Muted)
	}
	ui.SetVisible(p.tools, !p.board.Pending())
	ui.SetVisible(p.confirm, p.board.Pending())
	p.mode.DrawTools()
}

// drawCards ticks only a clock that can run out. Time used is brought up to
// date at each move, so that an untimed game is still while the player thinks.
func (p *Page) drawCards() {
	g, now := p.Game(), p.env.Clock.Now()
	for i, card := range p.cards {
		side := game.Side(i)
		state := ui.PlayerState{ToMove: side == g.Turn() && !g.Outcome().Over(), Detail: p.seatDetail(side)}
		if g.Setup().Clock.Limited() {
			left := g.Left(side, now)
			state.Time, state.Urgent = words.Clock(left+time.Second-1), left <= lowTime
		} else {
			state.Time, state.TimeNote = words.Clock(g.Spent(side)), p.env.Text("game.used")
		}
		card.Set(state)
	}
	p.tick.Stop()
	if left := g.Left(g.Turn(), now); g.Running() && g.Setup().Clock.Limited() && left > 0 {
		p.tick.Set((left-1)%time.Second+1, p.tickClock)
	}
}

// tickClock sounds once as the time of a player at this device runs low.
func (p *Page) tickClock() {
	card := p.cards[p.Game().Turn()]
	wasUrgent := card.State().Urgent
	p.drawCards()
	if card.State().Urgent && !wasUrgent && p.table.HumanToMove() {
		p.env.Platform.Feedback(sound.Notice)
	}
}

func (p *Page) seatDetail(side game.Side) string {
	switch seat := p.Game().Setup().Seats[side]; {
	case p.mode.SeatDetail(side) != "":
		return p.mode.SeatDetail(side)
	case seat.Kind == play.Computer && p.table.ComputerThinking():
		return p.env.Text("game.thinking")
	case seat.Kind == play.Computer:
		return p.env.Text("game.level", seat.Level)
	case p.SeatName(side) != p.sideName(side):
		return p.sideName(side)
	default:
		return ""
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
