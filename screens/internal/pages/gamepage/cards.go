package gamepage

import (
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
	"chuhe/sound"
)

// seating is what a Swap2 opening can change about the cards.
type seating struct{ undecided, swapped bool }

func seatingOf(g *play.Game) seating { return seating{g.InOpening(), g.SeatsSwapped()} }

func (p *Page) makeCards() {
	p.seating = seatingOf(p.Game())
	for _, side := range []game.Side{game.First, game.Second} {
		p.cards[side] = ui.NewPlayerCard(p.token(side, ui.TokenSize), p.SeatName(side), p.board.Captures(side))
	}
	p.showPortrait()
	ui.Replace(p.near, p.cards[p.nearSide()])
	ui.Replace(p.far, p.cards[p.nearSide().Other()])
}

// token is the picture of a side, or of its player while the colours are undecided.
func (p *Page) token(side game.Side, size float32) fyne.CanvasObject {
	if !p.Game().InOpening() {
		return p.kind.Token(side, size)
	}
	icon := ui.IconPerson
	if p.Game().Setup().Seats[side].Kind == play.Computer {
		icon = ui.IconComputer
	}
	return ui.Sized(size, size, ui.Center(icon.Image(size*0.75, ui.Muted)))
}

// drawCards ticks only a clock that can run out. Time used is brought up to
// date at each move, so that an untimed game is still while the player thinks.
func (p *Page) drawCards() {
	g, now := p.Game(), p.env.Clock.Now()
	if p.seating != seatingOf(g) {
		p.makeCards()
	}
	for i, card := range p.cards {
		side := game.Side(i)
		state := ui.PlayerState{ToMove: side == g.ToAct() && !g.Outcome().Over(), Detail: p.seatDetail(side), Remark: p.figureRemark(side)}
		if g.Setup().Clock.Limited() {
			p.showDial(&state, g.Dial(side, now))
		} else if spent := g.Spent(side); spent >= time.Second {
			state.Time, state.TimeNote = words.Clock(spent), p.env.Text("game.used")
		}
		card.Set(state)
	}
	p.tick.Stop()
	if dial := g.Dial(g.ToAct(), now); g.Running() && dial.Left() > 0 {
		p.tick.Set(dial.UntilTick(), p.tickClock)
	}
}

// tickClock sounds once as the time of a player at this device runs low.
func (p *Page) tickClock() {
	card := p.cards[p.Game().ToAct()]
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
		return kinds.LevelNumber(p.env.Words, p.kind.ID(), seat.Level)
	case p.SeatName(side) != p.sideName(side) && !p.Game().InOpening():
		return p.sideName(side)
	default:
		return ""
	}
}
