package ui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Tray is a grid of pictures to choose from. They stand as close as the points
// of a board, which is closer than buttons may.
type Tray struct {
	*fyne.Container
	plates []*canvas.Rectangle
}

// NewTray returns a tray in which nothing is chosen. Put its Container on the page.
func NewTray(columns int, pictures []fyne.CanvasObject, tapped func(index int)) *Tray {
	t := &Tray{Container: Grid(columns, 0)}
	for i, picture := range pictures {
		plate := &canvas.Rectangle{CornerRadius: cornerRadius}
		plate.SetMinSize(fyne.NewSize(0, TouchSize))
		t.plates = append(t.plates, plate)
		t.Objects = append(t.Objects, NewTouchArea(Stack(plate, Center(picture)), func() { tapped(i) }))
	}
	return t
}

// Choose frames the pictures for which chosen holds.
func (t *Tray) Choose(chosen func(index int) bool) {
	for i, plate := range t.plates {
		var fill, stroke color.Color = color.Transparent, color.Transparent
		t.Objects[i].(*TouchArea).chosen = chosen(i)
		if chosen(i) {
			fill, stroke = Wash.Color(), Accent.Color()
		}
		if plate.FillColor != fill {
			plate.FillColor, plate.StrokeColor, plate.StrokeWidth = fill, stroke, 2
			plate.Refresh()
		}
	}
}
