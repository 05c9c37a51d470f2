package screens

import (
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/screens/internal/ui"
	"chuhe/sound"
)

const lowTime = 20 * time.Second

// redraw brings every part of the game page up to date. Parts that have not changed are not repainted.
func (p *gamePage) redraw() {
	p.board.show(p.game().Board(), p.table.HumanToMove())
	status, tint := p.statusText()
	p.status.SetText(status)
	p.status.SetTint(tint)
	p.caption.SetText(p.board.caption())
	ui.Relayout(p.heading)
	p.drawCards()
	p.strip.SetMoves(p.movePairs())
	p.drawPanel()
}

func (p *gamePage) movePairs() []ui.MovePair {
	kind, first := p.kind(p.gameKind()), p.game().Mover(0)
	pairs := ui.PairMoves(kind.moveTexts(p.game().Board()), first == game.Second)
	for i := range pairs {
		pairs[i].Number = kind.moveNumber(first, max(2*i-int(first), 0))
	}
	return pairs
}

func (p *gamePage) statusText() (string, ui.Tint) {
	g := p.game()
	if outcome := g.Outcome(); outcome.Over() {
		return p.resultText(g.Setup(), outcome.Result), ui.Accent
	}
	status := p.text("game.side_to_move", p.sideName(p.gameKind(), g.Turn()))
	if own, alone := g.Setup().OnlyHuman(); alone && own == g.Turn() {
		status = p.text("game.your_move")
	}
	if p.board.inCheck() {
		return p.text("game.check", status), ui.Accent
	}
	return status, ui.Ink
}

func (p *gamePage) drawPanel() {
	switch outcome := p.game().Outcome(); {
	case p.remark != "":
		p.strip.SetRemark(p.remark, ui.Accent)
	case p.networked != nil && p.networked.news() != "":
		p.strip.SetRemark(p.networked.news(), ui.Accent)
	case outcome.Over():
		p.strip.SetRemark(p.reasonText(p.gameKind(), outcome), ui.Ink)
	case p.table.FindingHint():
		p.strip.SetRemark(p.text("game.finding_hint"), ui.Muted)
	case p.game().Len() == 0 && p.table.HumanToMove():
		p.strip.SetRemark(p.text(string(p.gameKind())+".how_to_move"), ui.Muted)
	default:
		p.strip.SetRemark("", ui.Muted)
	}
	p.drawActions()
}

// drawCards ticks only a clock that can run out. Time used is brought up to
// date at each move, so that an untimed game is still while the player thinks.
func (p *gamePage) drawCards() {
	g, now := p.game(), p.clock.Now()
	for i, card := range p.cards {
		side := game.Side(i)
		state := ui.PlayerState{ToMove: side == g.Turn() && !g.Outcome().Over(), Detail: p.seatDetail(side)}
		if g.Setup().Clock.Limited() {
			left := g.Left(side, now)
			state.Time, state.Urgent = clockText(left+time.Second-1), left <= lowTime
		} else {
			state.Time, state.TimeNote = clockText(g.Spent(side)), p.text("game.used")
		}
		card.Set(state)
	}
	if p.tick.Stop(); g.Running() && g.Setup().Clock.Limited() {
		if left := g.Left(g.Turn(), now); left > 0 {
			p.tick.Set((left-1)%time.Second+1, p.tickClock)
		}
	}
}

// tickClock sounds once as the time of a player at this device runs low.
func (p *gamePage) tickClock() {
	card := p.cards[p.game().Turn()]
	wasUrgent := card.State().Urgent
	if p.drawCards(); card.State().Urgent && !wasUrgent && p.table.HumanToMove() {
		p.sound.Play(sound.Notice)
	}
}

func (p *gamePage) seatDetail(side game.Side) string {
	setup := p.game().Setup()
	switch seat := setup.Seats[side]; {
	case p.networked != nil && p.networked.absence(side) != "":
		return p.networked.absence(side)
	case seat.Kind == play.Computer && p.table.ComputerThinking():
		return p.text("game.thinking")
	case seat.Kind == play.Computer:
		return p.text("game.level", seat.Level)
	case p.seatName(setup, side) != p.sideName(p.gameKind(), side):
		return p.sideName(p.gameKind(), side)
	default:
		return ""
	}
}

// openMoves lists every move so far.
func (p *gamePage) openMoves() {
	p.open(pageFunc(func() fyne.CanvasObject {
		var body fyne.CanvasObject = ui.Empty(ui.IconList, p.text("game.no_moves"), p.text("game.no_moves_advice"))
		if pairs := p.movePairs(); len(pairs) > 0 {
			body = ui.Card(ui.MoveTable(pairs))
		}
		return ui.Page(p.bar(p.text("game.moves"), nil), body, nil)
	}))
}
