package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// Option is one of the values in a Choice.
type Option[T comparable] struct {
	Value   T
	Text    string
	Picture fyne.CanvasObject // may be nil
}

// Choice is a Grid of chips, of which one is chosen.
func Choice[T comparable](columns int, options []Option[T], chosen T, choose func(T)) *fyne.Container {
	chips := make([]fyne.CanvasObject, len(options))
	for i, option := range options {
		chip := Chip(option.Picture, option.Text, func() {
			for j, chip := range chips {
				chip.(*Button).SetChosen(i == j)
			}
			choose(option.Value)
		}).SetChosen(option.Value == chosen)
		chip.option = true
		chips[i] = chip
	}
	return Grid(columns, 8, chips...)
}

// Toggle is a Row with a switch.
func Toggle(icon Icon, title, detail string, on bool, set func(bool)) *Button {
	const width, height, inset = 46, 28, 4
	track := &canvas.Rectangle{CornerRadius: height / 2}
	knob := &canvas.Rectangle{CornerRadius: height/2 - inset}
	Place(track, 0, 0, width, height)
	draw := func() {
		var x float32 = inset
		track.FillColor, knob.FillColor = Rule.Color(), Muted.Color()
		if on {
			x = width - height + inset
			track.FillColor, knob.FillColor = Accent.Color(), OnAccent.Color()
		}
		Place(knob, x, inset, height-2*inset, height-2*inset)
	}
	draw()
	row := Row(icon, title, detail, Sized(width, height, container.NewWithoutLayout(track, knob)), func() {
		on = !on
		draw()
		track.Refresh()
		set(on)
	})
	row.switchedOn = &on
	return row
}

// ProgressBar shows how much of some work is done.
type ProgressBar struct {
	widget.BaseWidget
	done float32
	bar  *fyne.Container
}

const progressHeight = 6

// NewProgressBar returns a bar that is filled to done, from 0 to 1.
func NewProgressBar(done float32) *ProgressBar {
	p := &ProgressBar{done: done}
	p.bar = arrange(progressLayout{p},
		&canvas.Rectangle{FillColor: Rule.Color(), CornerRadius: progressHeight / 2},
		&canvas.Rectangle{FillColor: Accent.Color(), CornerRadius: progressHeight / 2})
	p.ExtendBaseWidget(p)
	return p
}

// Set fills the bar to done.
func (p *ProgressBar) Set(done float32) {
	p.done = done
	Relayout(p.bar)
}

// CreateRenderer implements fyne.Widget.
func (p *ProgressBar) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(p.bar) }

type progressLayout struct{ *ProgressBar }

func (progressLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSquareSize(progressHeight)
}

func (l progressLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	top := (size.Height - progressHeight) / 2
	Place(objects[0], 0, top, size.Width, progressHeight)
	Place(objects[1], 0, top, size.Width*min(max(l.done, 0), 1), progressHeight)
}
