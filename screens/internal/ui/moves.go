package ui

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// MovePair is a numbered move of each side. Either may be missing.
type MovePair struct {
	Number        int
	First, Second string
}

// PairMoves numbers the moves of a game from 1.
func PairMoves(moves []string, secondStarts bool) []MovePair {
	if secondStarts && len(moves) > 0 {
		moves = append([]string{"…"}, moves...)
	}
	var pairs []MovePair
	for both := range slices.Chunk(moves, 2) {
		pair := MovePair{Number: len(pairs) + 1, First: both[0]}
		if len(both) == 2 {
			pair.Second = both[1]
		}
		pairs = append(pairs, pair)
	}
	return pairs
}

// The room for one MovePair, which holds two moves of four Chinese characters.
const (
	pairWidth  = 148
	pairHeight = 24
)

type pairCell struct {
	*fyne.Container
	number, first, second *Label
	plates                [2]*canvas.Rectangle // behind each move, for marking the latest
}

// newPairCell prints the first side's move in its own tint, and the other's in ink.
func newPairCell(style TextStyle, firstTint Tint) pairCell {
	c := pairCell{
		number: NewLabel("", Caption).Trailing().Lines(1),
		first:  NewLabel("", style.In(firstTint)).Centered().Lines(1),
		second: NewLabel("", style).Centered().Lines(1),
	}
	for i := range c.plates {
		c.plates[i] = &canvas.Rectangle{FillColor: Surface.Color(), StrokeColor: Muted.Color(), StrokeWidth: 1, CornerRadius: 6}
		c.plates[i].Hide()
	}
	moves := Grid(2, 0, Stack(c.plates[0], c.first), Stack(c.plates[1], c.second))
	c.Container = HBox(2, Sized(Scaled(style.size*2), Scaled(pairHeight), c.number), Grow(Stack(Space(Scaled(pairHeight)-2), moves)))
	return c
}

func (c pairCell) set(pair MovePair) {
	c.number.SetText(strconv.Itoa(pair.Number) + ".")
	c.first.SetText(pair.First)
	c.second.SetText(pair.Second)
	Relayout(c.Container)
}

// MoveTable lists all the moves of a game.
func MoveTable(firstTint Tint, pairs []MovePair) fyne.CanvasObject {
	rows := make([]fyne.CanvasObject, len(pairs))
	for i, pair := range pairs {
		cell := newPairCell(Body, firstTint)
		cell.set(pair)
		rows[i] = cell.Container
	}
	return Narrow(Scaled(260), Column(6, rows...))
}

// MoveStrip shows as many of the latest moves as it has room for, or a remark in their place.
type MoveStrip struct {
	widget.BaseWidget
	firstTint Tint
	pairs     []MovePair
	cells     []pairCell
	grid      *fyne.Container
	remark    *Label
	area      *TouchArea
}

// NewMoveStrip returns an empty strip. A tap on its moves calls tapped.
func NewMoveStrip(firstTint Tint, tapped func()) *MoveStrip {
	s := &MoveStrip{firstTint: firstTint, remark: NewLabel("", Note).Centered()}
	s.grid = arrange(stripLayout{s})
	s.area = NewTouchArea(Stack(s.grid, arrange(remarkLayout{padding{x: 8}}, s.remark)), func() {
		if s.grid.Visible() && len(s.pairs) > 0 {
			tapped()
		}
	})
	s.ExtendBaseWidget(s)
	return s
}

// SetMoves shows the end of a game's moves.
func (s *MoveStrip) SetMoves(pairs []MovePair) {
	if !slices.Equal(pairs, s.pairs) {
		s.pairs = pairs
		Relayout(s.grid)
	}
}

// SetRemark shows a sentence of up to two lines in place of the moves, or with "" the moves again.
func (s *MoveStrip) SetRemark(text string, tint Tint) {
	s.remark.SetText(text)
	s.remark.SetTint(tint)
	SetVisible(s.grid, text == "")
}

// CreateRenderer implements fyne.Widget.
func (s *MoveStrip) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(s.area) }

// remarkLayout sets a remark larger where there is room for that.
type remarkLayout struct{ padding }

func (l remarkLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	textSize := Note.size
	if size.Height >= Scaled(3*Body.size*Note.leading) {
		textSize = Body.size
	}
	objects[0].(*Label).setSize(textSize)
	l.padding.Layout(objects, size)
}

type stripLayout struct{ *MoveStrip }

func (stripLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSquareSize(Scaled(pairHeight))
}

func (s stripLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const margin = 8
	columns := max(int((size.Width-2*margin)/Scaled(pairWidth)), 1)
	rows := max(int((size.Height-margin)/Scaled(pairHeight)), 1)
	first := max(len(s.pairs)-columns, 0)
	if rows > 1 {
		// Whole rows scroll away, so that a move keeps its column.
		first = max((len(s.pairs)+columns-1)/columns-rows, 0) * columns
	}
	shown := s.pairs[first:]
	width := (size.Width - 2*margin) / float32(columns)
	top := (size.Height - float32((len(shown)+columns-1)/columns)*Scaled(pairHeight)) / 2

	s.grid.Objects = s.grid.Objects[:0]
	for i, pair := range shown {
		if i == len(s.cells) {
			s.cells = append(s.cells, newPairCell(Note, s.firstTint))
		}
		cell, latest := s.cells[i], i == len(shown)-1
		SetVisible(cell.plates[0], latest && pair.Second == "")
		SetVisible(cell.plates[1], latest && pair.Second != "")
		Place(cell.Container, margin+float32(i%columns)*width, top+float32(i/columns)*Scaled(pairHeight), width, Scaled(pairHeight))
		cell.set(pair)
		s.grid.Objects = append(s.grid.Objects, cell.Container)
	}
}
