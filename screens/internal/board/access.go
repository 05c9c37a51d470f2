package board

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/access"
	"chuhe/screens/internal/ui"
)

// Parts describes the board to a screen reader: a summary, and then each point row by row, as it is seen.
// Pressing a point taps it. A cropped board is only a diagram, and has the summary alone.
func (b *Board) Parts(summary string, name func(Point) string) []ui.Part {
	parts := []ui.Part{{Name: summary}}
	if b.view.crop != (Region{}) {
		return parts
	}
	files, ranks := b.view.surface.Points()
	cell := float32(b.projection.cell)
	for y := range ranks {
		for x := range files {
			point := b.view.nearest(place{float64(x), float64(y)})
			parts = append(parts, ui.Part{
				Role: access.Button, Name: name(point), Key: point, Press: func() { b.tap(point) },
				Position: b.PositionOf(point).SubtractXY(cell/2, cell/2), Size: fyne.NewSquareSize(cell),
			})
		}
	}
	return parts
}

// Shows reports whether a point is within the part of the board that is shown.
func (b *Board) Shows(p Point) bool { return b.view.region().contains(p) }

func (b *Board) tap(p Point) {
	const readerID = -2 // no finger's, and not the mouse's
	b.pad.press(readerID, b.PositionOf(p))
	b.pad.release(readerID, b.PositionOf(p))
}
