package ui

import (
	"fyne.io/fyne/v2"
)

// List scrolls through any number of equally high rows, and makes only those in sight.
type List struct {
	*Scroll
	rows      *fyne.Container
	rowHeight float32
	count     int
	makeRow   func(index int) fyne.CanvasObject
	made      map[int]fyne.CanvasObject
	reveal    int // the row to scroll to once the list has a size, or -1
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

// Reset makes the rows again, count of them.
func (l *List) Reset(count int) {
	l.count, l.made = count, nil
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
		l.ScrollToOffset(fyne.NewPos(0, max((float32(index)+0.5)*l.rowHeight-height/2, 0)))
	}
	made := map[int]fyne.CanvasObject{}
	var objects []fyne.CanvasObject
	for i := int(l.Offset.Y / l.rowHeight); i < l.count && float32(i)*l.rowHeight < l.Offset.Y+height; i++ {
		if made[i] = l.made[i]; made[i] == nil {
			made[i] = l.makeRow(i)
		}
		Place(made[i], 0, float32(i)*l.rowHeight, width, l.rowHeight)
		objects = append(objects, made[i])
	}
	l.made, l.rows.Objects = made, objects
}

type listLayout struct{ *List }

func (l listLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, float32(l.count)*l.rowHeight)
}

func (l listLayout) Layout([]fyne.CanvasObject, fyne.Size) { l.place() }

// Bare is a button without a plate, around content of the caller's own. text names it for screen readers.
func Bare(text string, content fyne.CanvasObject, tapped func()) *Button {
	b := newButton(rowLook, "", NewLabel(text, Note), tapped)
	b.content = Stack(content)
	return b
}
