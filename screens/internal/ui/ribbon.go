package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Step is one move of a line that can be stepped through.
type Step struct {
	Number string // shown before the move, unless it is empty
	Text   string
	Tint   Tint
	// Sign follows the move: that it has a comment or variations, or how good it is.
	Sign     string
	SignTint Tint
	// Aside is set for a move that is not in the main line.
	Aside bool
}

// StepButton shows a step, and whether it is the one on the board.
func StepButton(step Step, current bool, tapped func()) *Button {
	style := Body.Tight().In(step.Tint)
	if current {
		style = style.Bold()
	} else if step.Aside {
		style = style.In(Muted)
	}
	var number, sign fyne.CanvasObject
	if step.Number != "" {
		number = NewLabel(step.Number, Caption).Lines(1)
	}
	if step.Sign != "" {
		sign = NewLabel(step.Sign, Caption.Bold().In(step.SignTint)).Lines(1)
	}
	content := Stack(Pad(7, 0, Center(HBox(2, number, Grow(NewLabel(step.Text, style).Lines(1)), sign))))
	if current {
		pill := &canvas.Rectangle{FillColor: Surface.Color(), StrokeColor: Muted.Color(), StrokeWidth: 1, CornerRadius: 8}
		content = Stack(Pad(1, 8, pill), content)
	}
	return Bare(step.Text, content, tapped)
}

// Ribbon shows as many steps of a line as fit around the one on the board.
type Ribbon struct {
	*fyne.Container
	count, current int
	step           func(index int) Step
	tapped         func(index int)
	width          float32 // that the buttons were chosen for
}

// NewRibbon returns an empty ribbon. Put its Container on the page.
func NewRibbon(step func(index int) Step, tapped func(index int)) *Ribbon {
	r := &Ribbon{step: step, tapped: tapped}
	r.Container = arrange(ribbonLayout{r})
	return r
}

// Set shows a line of count steps, of which current is on the board.
func (r *Ribbon) Set(count, current int) {
	r.count, r.current, r.width = count, current, 0
	Relayout(r.Container)
}

type ribbonLayout struct{ *Ribbon }

func (ribbonLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSquareSize(TouchSize) }

func (r ribbonLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if size.Width != r.width && size.Width > 0 && r.count > 0 {
		r.width, r.Objects = size.Width, r.choose(size.Width)
	}
	spare := size.Width
	for _, button := range r.Objects {
		spare -= button.MinSize().Width
	}
	var x float32
	for _, button := range r.Objects {
		width := button.MinSize().Width + min(spare/float32(len(r.Objects)), 24)
		Place(button, x, (size.Height-TouchSize)/2, width, TouchSize)
		x += width
	}
}

// choose takes the current step, and then its neighbours in turn while they fit.
func (r *Ribbon) choose(room float32) []fyne.CanvasObject {
	fit := func(index int) (buttons []fyne.CanvasObject) {
		if index < 0 || index >= r.count {
			return nil
		}
		button := StepButton(r.step(index), index == r.current, func() { r.tapped(index) })
		if room -= button.MinSize().Width; room >= 0 || index == r.current {
			buttons = append(buttons, button)
		}
		return buttons
	}
	buttons := fit(r.current)
	for away := 1; room > 0 && away < r.count; away++ {
		buttons = append(buttons, fit(r.current+away)...)
		buttons = append(fit(r.current-away), buttons...)
	}
	return buttons
}
