package ui

import (
	"cmp"

	"fyne.io/fyne/v2"
)

// List scrolls through any number of rows, and makes only those in sight.
type List struct {
	*Scroll
	rows      *fyne.Container
	rowHeight float32
	count     int
	makeRow   func(index int) fyne.CanvasObject
	// heights is nil if all rows are equally high. Otherwise it has 0 for a row that has not been made yet.
	heights []float32
	made    map[int]fyne.CanvasObject
	reveal  int // the row to scroll to once the list has a size, or -1
}

// NewList returns a list of count rows. Put its Scroll on the page.
func NewList(rowHeight float32, count int, makeRow func(index int) fyne.CanvasObject) *List {
	l := &List{rowHeight: rowHeight, count: count, makeRow: makeRow, reveal: -1}
	l.rows = arrange(listLayout{l})
	l.Scroll = NewScroll(Readable(l.rows))
	l.OnScrolled = func(fyne.Position) { l.place() }
	l.moved = l.place
	return l
}

// NewFittedList is NewList for rows that are each as high as they need, and about rowHeight. It takes
// over the heights known to previous, unless that is nil, so that the same offset shows the same rows.
func NewFittedList(rowHeight float32, count int, makeRow func(index int) fyne.CanvasObject, previous *List) *List {
	l := NewList(rowHeight, count, makeRow)
	l.heights = make([]float32, count)
	if previous != nil {
		copy(l.heights, previous.heights)
	}
	return l
}

// Reset makes the rows again, count of them.
func (l *List) Reset(count int) {
	l.count, l.made = count, nil
	if known := l.heights; known != nil {
		l.heights = make([]float32, count)
		copy(l.heights, known)
	}
	l.Reflow()
}

// Reveal scrolls a row to the middle.
func (l *List) Reveal(index int) {
	l.reveal = index
	l.place()
}

func (l *List) place() {
	width, height := l.rows.Size().Width, l.Size().Height
	if width <= 0 || height <= 0 {
		return
	}
	if index := l.reveal; index >= 0 {
		l.reveal = -1
		l.ScrollToOffset(fyne.NewPos(0, max(l.top(index)+(l.height(index)-height)/2, 0)))
	}
	made := map[int]fyne.CanvasObject{}
	var objects []fyne.CanvasObject
	i, y, refitted := 0, 0.0, false
	for ; i < l.count && y+float64(l.height(i)) <= float64(l.Offset.Y); i++ {
		y += float64(l.height(i))
	}
	for ; i < l.count && y < float64(l.Offset.Y+height); i++ {
		if made[i] = l.made[i]; made[i] == nil {
			made[i] = l.makeRow(i)
		}
		if l.heights != nil && made[i].Size().Width != width {
			was := l.height(i)
			l.heights[i] = HeightFor(made[i], width)
			refitted = refitted || l.heights[i] != was
		}
		Place(made[i], 0, float32(y), width, l.height(i))
		objects = append(objects, made[i])
		y += float64(l.height(i))
	}
	l.made, l.rows.Objects = made, objects
	if refitted {
		l.refit()
	}
}

// refit makes room for rows that were not as high as guessed. A list that was at its end stays there.
func (l *List) refit() {
	atEnd := l.Offset.Y > 0 && l.Offset.Y+l.Size().Height >= l.rows.Size().Height
	l.Reflow()
	if atEnd {
		l.ScrollToOffset(fyne.NewPos(0, l.rows.Size().Height-l.Size().Height))
	}
}

func (l *List) height(index int) float32 {
	if index >= len(l.heights) {
		return l.rowHeight
	}
	return cmp.Or(l.heights[index], l.rowHeight)
}

// top adds in float64, since float32 would drift over a long list.
func (l *List) top(index int) float32 {
	y := 0.0
	for i := range index {
		y += float64(l.height(i))
	}
	return float32(y)
}

type listLayout struct{ *List }

func (l listLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, l.top(l.count))
}

func (l listLayout) Layout([]fyne.CanvasObject, fyne.Size) { l.place() }

// Bare is a button without a plate, around content of the caller's own. text names it for screen readers.
func Bare(text string, content fyne.CanvasObject, tapped func()) *Button {
	b := newButton(rowLook, "", NewLabel(text, Note), tapped)
	b.content = Stack(content)
	return b
}
