package ui

import "fyne.io/fyne/v2"

// From these heights on, a card has two lines, and then a row for its captures under them.
const (
	twoLineCard = 52
	trayCard    = 88
)

// area is a part of a layout that is still to be filled.
type area struct{ x, y, width, height float32 }

func (a area) put(object fyne.CanvasObject) { Place(object, a.x, a.y, a.width, a.height) }

func (a area) inset(x, y float32) area { return area{a.x + x, a.y + y, a.width - 2*x, a.height - 2*y} }

// band is a strip across the middle, no higher than the area.
func (a area) band(height float32) area { return a.inset(0, max(a.height-height, 0)/2) }

func (a area) cutLeft(width, gap float32) (left, rest area) {
	width = max(min(width, a.width), 0)
	return area{a.x, a.y, width, a.height}, area{a.x + width + gap, a.y, a.width - width - gap, a.height}
}

func (a area) cutTop(height, gap float32) (top, rest area) {
	return area{a.x, a.y, a.width, height}, area{a.x, a.y + height + gap, a.width, a.height - height - gap}
}

type cardLayout struct{ *PlayerCard }

// The token's picture includes its shadow, which may overhang.
func (cardLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSquareSize(TokenSize - 3) }

func (c cardLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	whole := area{width: size.Width, height: size.Height}
	frame, inside := whole.inset(3, 0), whole.inset(10, 0)
	c.plate.Hidden = size.Height < twoLineCard
	if c.plate.Visible() {
		frame = whole.inset(6, min(size.Height/20, 5))
		inside = frame.inset(10, min((size.Height-twoLineCard)/8+2, 10))
	}
	frame.put(c.plate)
	mark, _ := frame.band(frame.height*0.5).cutLeft(4, 0)
	mark.put(c.turnMark)

	words := c.layOutPicture(inside)
	c.well.Hidden = c.captures == nil || c.plate.Hidden
	ownRow := c.captures != nil && size.Height >= trayCard
	if ownRow {
		var tray area
		words, tray = words.cutTop(words.height*0.53, 3)
		c.layOutTray(tray)
	}
	words = c.layOutClock(words, size.Width)
	c.layOutWords(words, c.captures != nil && !ownRow)
	c.layOutRemark(words, c.captures != nil && !ownRow)
}

func (c cardLayout) layOutTray(tray area) {
	tray.put(c.well)
	tray.inset(2, 0.5).put(c.captures)
}

// layOutPicture returns the room that is left beside it.
func (c cardLayout) layOutPicture(inside area) area {
	side := min(inside.height, 96, inside.width/4)
	if c.portrait == nil {
		side = max(min(side, 56), TokenSize)
	}
	box, rest := inside.cutLeft(side, min(side/5, 10))
	box.y, box.height = box.y+(box.height-side)/2, side
	box.put(c.portrait)
	if c.portrait != nil {
		badge := max(side*0.4, 16)
		box = area{box.x + side - badge + 3, box.y + side - badge + 1, badge, badge}
	}
	box.put(c.token)
	return rest
}

// layOutClock returns the room that is left beside it.
func (c cardLayout) layOutClock(words area, cardWidth float32) area {
	const roomy = 350
	size := c.clock.fit(fyne.NewSize(words.width*0.4, words.height), c.plate.Visible() || cardWidth >= Scaled(roomy)) // the name and the captures matter more than a note
	rest, clock := words.cutLeft(words.width-size.Width-6, 6)
	clock.band(size.Height).put(c.clock.Container)
	Relayout(c.clock.Container)
	return rest
}

// layOutWords places the name, the detail, and the captures if they share the room.
func (c cardLayout) layOutWords(words area, sharing bool) {
	c.detail.Hidden = c.state.Detail == ""
	switch {
	case sharing && !c.plate.Visible():
		name, rest := words.cutLeft(min(c.name.MinSize().Width, words.width*0.4), 6)
		name.put(c.name)
		rest.band(CapturesHeight).put(c.captures)
		c.detail.Hidden = true
	case sharing:
		top, bottom := words.cutTop(max(words.height*0.45, Strong.LineHeight()), 0)
		c.layOutLine(top)
		c.layOutTray(bottom)
	case c.detail.Visible() && words.height >= Scaled(Strong.LineHeight()+Caption.LineHeight()):
		top, bottom := words.band(Scaled(Strong.LineHeight()+Caption.LineHeight()+2)).cutTop(Scaled(Strong.LineHeight()), 0)
		top.put(c.name)
		bottom.put(c.detail)
	default:
		c.layOutLine(words)
	}
}

// layOutLine sets the detail after the name.
func (c cardLayout) layOutLine(line area) {
	const gap = 8
	name, rest := line.cutLeft(min(c.name.MinSize().Width, max(line.width*0.6, line.width-gap-c.detail.MinSize().Width)), gap)
	name.put(c.name)
	rest.put(c.detail)
	c.detail.Hidden = c.detail.Hidden || rest.width < min(c.detail.MinSize().Width-1, 40)
}

func (c cardLayout) layOutRemark(words area, sharing bool) {
	speaking := c.state.Remark != ""
	c.bubble.Hidden, c.remark.Hidden, c.name.Hidden = !speaking, !speaking, speaking
	c.detail.Hidden = c.detail.Hidden || speaking
	if c.captures != nil {
		SetVisible(c.captures, !speaking || !sharing)
		c.well.Hidden = c.well.Hidden || speaking && sharing
	}
	bubble, _ := words.band(Scaled(44)).cutLeft(c.remark.MinSize().Width+17, 0)
	bubble.put(c.bubble)
	bubble.inset(8, 0).put(c.remark)
}
