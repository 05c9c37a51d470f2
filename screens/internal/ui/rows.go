package ui

import (
	"slices"

	"fyne.io/fyne/v2"
)

// HBox puts objects side by side at their own widths, each centred vertically.
// One of them may be marked with Grow.
func HBox(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	layout, objects := hbox{gap: gap}, slices.Clone(objects)
	for i, object := range objects {
		if marked, ok := object.(growing); ok {
			layout.stretch, objects[i] = marked.CanvasObject, marked.CanvasObject
		}
	}
	return arrange(layout, objects...)
}

// Grow marks the argument of HBox that takes the width that the others leave.
func Grow(object fyne.CanvasObject) fyne.CanvasObject { return growing{object} }

type growing struct{ fyne.CanvasObject }

type hbox struct {
	gap     float32
	stretch fyne.CanvasObject
}

func (l hbox) widths(objects []fyne.CanvasObject, total float32) []float32 {
	widths := make([]float32, len(objects))
	left := total - gaps(len(objects), l.gap)
	for i, object := range objects {
		if object != l.stretch {
			widths[i] = object.MinSize().Width
			left -= widths[i]
		}
	}
	if i := slices.Index(objects, l.stretch); i >= 0 {
		widths[i] = max(left, 1)
	}
	return widths
}

func (l hbox) heightFor(objects []fyne.CanvasObject, width float32) (height float32) {
	objects = visible(objects)
	for i, w := range l.widths(objects, width) {
		height = max(height, HeightFor(objects[i], w))
	}
	return height
}

func (l hbox) MinSize(objects []fyne.CanvasObject) fyne.Size {
	objects = visible(objects)
	size := fyne.NewSize(gaps(len(objects), l.gap), 0)
	for _, object := range objects {
		least := object.MinSize()
		size = fyne.NewSize(size.Width+least.Width, max(size.Height, least.Height))
	}
	return size
}

func (l hbox) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects = visible(objects)
	var x float32
	for i, width := range l.widths(objects, size.Width) {
		height := HeightFor(objects[i], width)
		Place(objects[i], x, (size.Height-height)/2, width, height)
		x += width + l.gap
	}
}

// Grid puts objects in rows of equally wide columns. With 0 columns, all that are visible share one row.
func Grid(columns int, gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return arrange(grid{columns: columns, gap: gap}, objects...)
}

// Tiles is a Grid of three columns, or of more where there is the width for them.
func Tiles(tiles ...fyne.CanvasObject) *fyne.Container {
	return arrange(grid{columns: 3, gap: Gap, roomyCell: 120}, tiles...)
}

type grid struct {
	columns int
	gap     float32
	// roomyCell, unless it is 0, adds columns for as long as each stays this wide.
	roomyCell float32
}

func (g grid) rows(objects []fyne.CanvasObject, width float32) (rows [][]fyne.CanvasObject, cellWidth float32) {
	objects = visible(objects)
	columns := g.columns
	if columns == 0 {
		columns = max(len(objects), 1)
	} else if g.roomyCell > 0 {
		columns = max(columns, int((width+g.gap)/(g.roomyCell+g.gap)))
	}
	return slices.Collect(slices.Chunk(objects, columns)), (width - gaps(columns, g.gap)) / float32(columns)
}

func (g grid) heightFor(objects []fyne.CanvasObject, width float32) float32 {
	rows, cellWidth := g.rows(objects, width)
	height := gaps(len(rows), g.gap)
	for _, row := range rows {
		height += padding{}.heightFor(row, cellWidth)
	}
	return height
}

func (g grid) MinSize(objects []fyne.CanvasObject) fyne.Size {
	rows, _ := g.rows(objects, 0)
	size := fyne.NewSize(0, gaps(len(rows), g.gap))
	for _, row := range rows {
		cell := padding{}.MinSize(row)
		size = fyne.NewSize(max(size.Width, float32(len(row))*cell.Width+gaps(len(row), g.gap)), size.Height+cell.Height)
	}
	return size
}

func (g grid) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	rows, cellWidth := g.rows(objects, size.Width)
	var y float32
	for _, row := range rows {
		height := padding{}.heightFor(row, cellWidth)
		if len(rows) == 1 {
			height = max(height, size.Height)
		}
		for i, object := range row {
			Place(object, float32(i)*(cellWidth+g.gap), y, cellWidth, height)
		}
		y += height + g.gap
	}
}

// Between gives middle all the height that top and bottom leave. Either of those may be nil.
func Between(top, middle, bottom fyne.CanvasObject) *fyne.Container {
	return arrange(between{top, middle, bottom}, middle, top, bottom)
}

type between struct{ top, middle, bottom fyne.CanvasObject }

func (between) heightFor(objects []fyne.CanvasObject, width float32) float32 {
	return column{}.heightFor(objects, width)
}

func (between) MinSize(objects []fyne.CanvasObject) fyne.Size { return column{}.MinSize(objects) }

func (b between) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	top, bottom := HeightFor(b.top, size.Width), HeightFor(b.bottom, size.Width)
	Place(b.top, 0, 0, size.Width, top)
	Place(b.middle, 0, top, size.Width, size.Height-top-bottom)
	Place(b.bottom, 0, size.Height-bottom, size.Width, bottom)
}

// LinkCard is a Link for a Grid: an icon and a title, above a detail.
func LinkCard(icon Icon, title, detail string, tapped func()) *Button {
	label := NewLabel(title, Note.Bold())
	return Panel(label, Column(4, HBox(6, icon.Image(20, Accent), Grow(label)), NewLabel(detail, Caption.Tight())), tapped)
}
