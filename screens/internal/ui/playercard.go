package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// The sizes of the pictures on a PlayerCard.
const (
	TokenSize      = 34
	CapturesHeight = 22
)

// PlayerState is the part of a PlayerCard that changes.
type PlayerState struct {
	ToMove bool
	Detail string // the level, or what the player is doing
	Time   string
	// TimeNote says what Time is, where it is not the time left.
	TimeNote string
	Urgent   bool
}

// PlayerCard is one player beside the board. It takes one line, or two where it has the height.
type PlayerCard struct {
	widget.BaseWidget
	state PlayerState

	token, captures fyne.CanvasObject
	name, detail    *Label
	time, timeNote  *Label
	dial            *canvas.Rectangle
	hourglass       *IconImage
	parts           *fyne.Container
}

// NewPlayerCard returns a card, with a row of captured pieces unless that is nil.
func NewPlayerCard(token fyne.CanvasObject, name string, captures fyne.CanvasObject) *PlayerCard {
	c := &PlayerCard{
		token: token, captures: captures,
		name:      NewLabel(name, Strong).Abridged(1),
		detail:    NewLabel("", Caption).Abridged(1),
		time:      NewLabel("", Strong).Trailing().Lines(1),
		timeNote:  NewLabel("", Caption).Trailing().Lines(1),
		dial:      &canvas.Rectangle{CornerRadius: 9},
		hourglass: IconHourglass.Image(16, Accent),
	}
	c.parts = arrange(cardLayout{c}, token, c.name, c.detail, captures, c.dial, c.hourglass, c.timeNote, c.time)
	c.ExtendBaseWidget(c)
	c.draw()
	return c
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
	c.time.SetText(c.state.Time)
	c.timeNote.SetText(c.state.TimeNote)
	fill, border, ink := Surface, Rule, Muted
	if c.state.ToMove {
		fill, border, ink = Wash, Accent, Ink
	}
	if c.state.Urgent {
		ink = Accent
	}
	c.time.SetTint(ink)
	c.dial.FillColor, c.dial.StrokeColor, c.dial.StrokeWidth = fill.Color(), border.Color(), 1
	c.hourglass.Hidden = !c.state.ToMove
}

// CreateRenderer implements fyne.Widget.
func (c *PlayerCard) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(c.parts) }

type cardLayout struct{ *PlayerCard }

// The token's picture includes its shadow, which may overhang.
func (cardLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSquareSize(TokenSize - 3) }

func (c cardLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const margin, twoLines, roomy = 10, 48, 350
	c.timeNote.Hidden = size.Height < twoLines && size.Width < Scaled(roomy) // the name and the captures matter more
	middle, line := size.Height/2, min(Scaled(20), size.Height) // the height of the name
	if size.Height >= twoLines {
		line = min(line, max(size.Height-CapturesHeight-4, 20))
	}
	Place(c.token, margin, middle-TokenSize/2, TokenSize, TokenSize)
	left := float32(margin + TokenSize + 6)
	width := c.layOutClock(size.Width-margin, middle) - 6 - left

	// The detail and the captures share the second line, or follow the name.
	nameWidth, x, y := width, left, middle+1+line/2
	detailWidth := min(c.detail.MinSize().Width, width)
	switch {
	case size.Height < twoLines:
		nameWidth = min(c.name.MinSize().Width, width*0.55)
		x, y = left+nameWidth+8, middle
		if c.captures != nil {
			detailWidth = 0
		}
		Place(c.name, left, middle-line/2, nameWidth, line)
	case c.state.Detail == "" && (c.captures == nil || c.captures.MinSize().Width == 0):
		Place(c.name, left, middle-line/2, nameWidth, line)
	default:
		Place(c.name, left, middle-line/2-11, nameWidth, line)
	}
	c.detail.Hidden = detailWidth == 0
	Place(c.detail, x, y-CapturesHeight/2, min(detailWidth, left+width-x), CapturesHeight)
	if detailWidth > 0 {
		x += max(detailWidth+8, Scaled(72)) // the captures stay put while the detail changes
	}
	Place(c.captures, x, y-CapturesHeight/2, left+width-x, CapturesHeight)
}

// layOutClock places the clock against right, and returns its left edge.
func (c cardLayout) layOutClock(right, middle float32) float32 {
	const height, inset, glass = 28, 8, 16
	timeWidth := max(c.time.MinSize().Width, halfScaled(Strong.Measure("00:00")))
	left := right - timeWidth - glass - 2*inset
	Place(c.dial, left, middle-height/2, right-left, height)
	Place(c.hourglass, left+inset-2, middle-glass/2, glass, glass)
	Place(c.time, right-inset-timeWidth, middle-height/2, timeWidth, height)
	if noteWidth := c.timeNote.MinSize().Width; noteWidth > 0 && c.timeNote.Visible() {
		left -= noteWidth + 5
		Place(c.timeNote, left, middle-height/2, noteWidth, height)
	}
	return left
}
