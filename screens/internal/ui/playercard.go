package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// The least sizes of the pictures on a PlayerCard.
const (
	TokenSize      = 34
	CapturesHeight = 22
)

// PlayerState is the part of a PlayerCard that changes.
type PlayerState struct {
	ToMove bool
	Detail string // the level, or what the player is doing
	// Remark is a few words that the player says. While it is set, it hides the name.
	Remark string

	Time string
	// TimeNote says what Time is, where it is not the time left. Such a time is not shown as a clock.
	TimeNote string
	// MoveTime is a second figure on the clock: what is left for this move, or of byo-yomi.
	MoveTime string
	Urgent   bool
}

// PlayerCard is one player beside the board. It takes one line, or more where it has the height.
type PlayerCard struct {
	widget.BaseWidget
	state PlayerState

	token, portrait, captures fyne.CanvasObject
	name, detail, remark      *Label
	clock                     *clockFace
	// turnMark stands at the edge of the card of the player who is to move.
	plate, turnMark, well, bubble *canvas.Rectangle
	parts                         *fyne.Container
}

// NewPlayerCard returns a card, with a row of captured pieces unless that is nil.
func NewPlayerCard(token fyne.CanvasObject, name string, captures fyne.CanvasObject) *PlayerCard {
	c := &PlayerCard{
		token: token, captures: captures, clock: newClockFace(),
		name:     NewLabel(name, Strong).Abridged(1),
		detail:   NewLabel("", Caption).Abridged(1),
		remark:   NewLabel("", Caption.Tight().In(Ink)).Abridged(2),
		plate:    Plate(),
		turnMark: &canvas.Rectangle{FillColor: Accent.Color(), CornerRadius: 2},
		well:     &canvas.Rectangle{FillColor: Paper.Color(), CornerRadius: canvas.RadiusMaximum},
		bubble:   &canvas.Rectangle{FillColor: Wash.Color(), CornerRadius: cornerRadius, TopLeftCornerRadius: 2},
	}
	c.parts = arrange(cardLayout{c})
	c.ExtendBaseWidget(c)
	c.SetPortrait(nil)
	return c
}

// SetPortrait shows a picture of the player, on whose corner the token then stands. The
// picture is given a square of 31 to 96 units, which it must fill. nil takes it away.
func (c *PlayerCard) SetPortrait(picture fyne.CanvasObject) {
	c.portrait = picture
	c.draw()
	Replace(c.parts, c.plate, c.turnMark, c.portrait, c.token, c.name, c.detail, c.well, c.captures, c.bubble, c.remark, c.clock.Container)
}

// State returns what the card shows.
func (c *PlayerCard) State() PlayerState { return c.state }

// Set changes what the card shows.
func (c *PlayerCard) Set(state PlayerState) {
	if state != c.state {
		c.state = state
		c.draw()
		Relayout(c.parts)
	}
}

func (c *PlayerCard) draw() {
	c.detail.SetText(c.state.Detail)
	c.remark.SetText(c.state.Remark)
	c.clock.set(c.state)
	c.turnMark.Hidden = !c.state.ToMove
	c.plate.StrokeColor = Rule.Color()
	if c.state.ToMove {
		c.plate.StrokeColor = Accent.Color()
	}
}

// CreateRenderer implements fyne.Widget.
func (c *PlayerCard) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(c.parts) }
