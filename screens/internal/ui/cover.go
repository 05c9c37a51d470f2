package ui

import "fyne.io/fyne/v2"

// Cover is the layout of a title page. Upright, the picture takes the height
// that the body and the tools leave. On its side, the body stands beside the other two.
func Cover(picture, body, tools fyne.CanvasObject) *fyne.Container {
	return arrange(cover{}, picture, NewScroll(Middle(Narrow(halfScaled(sheetWidth), Pad(Margin, Gap, body)))), Narrow(halfScaled(sheetWidth), Pad(4, 4, tools)))
}

// Middle centres an object vertically, at the full width.
func Middle(object fyne.CanvasObject) *fyne.Container { return HBox(0, Grow(object)) }

type cover struct{}

func (cover) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (cover) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const leastPicture = 120
	picture, body, tools := objects[0], objects[1], objects[2]
	if size.Width > size.Height {
		half := size.Width / 2
		toolsHeight := HeightFor(tools, half)
		Place(picture, 0, 0, half, size.Height-toolsHeight)
		Place(tools, 0, size.Height-toolsHeight, half, toolsHeight)
		Place(body, half, 0, half, size.Height)
		return
	}
	toolsHeight := HeightFor(tools, size.Width)
	room := size.Height - toolsHeight
	pictureHeight := min(max(room-HeightFor(body, size.Width), leastPicture), size.Width*0.9)
	Place(picture, 0, 0, size.Width, pictureHeight)
	Place(body, 0, pictureHeight, size.Width, room-pictureHeight)
	Place(tools, 0, room, size.Width, toolsHeight)
}
