package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// From these heights on, a strip is a ruled score sheet, and then has room for a remark under its moves.
const (
	scoreSheetHeight = 84
	tallSheetHeight  = 180
	remarkHeight     = 64
)

// MoveStrip shows as many of the latest moves as it has room for, and a remark under them or in their place.
type MoveStrip struct {
	widget.BaseWidget
	firstTint Tint
	pairs     []MovePair
	cells     []pairCell
	bare      bool

	plate       *canvas.Rectangle
	rules, grid *fyne.Container
	remark      *Label
	parts       *fyne.Container
	area        *TouchArea
}

// NewMoveStrip returns an empty strip. A tap on its moves calls tapped.
func NewMoveStrip(firstTint Tint, tapped func()) *MoveStrip {
	s := &MoveStrip{firstTint: firstTint, remark: NewLabel("", Note).Centered(), plate: Plate(), rules: newRuling()}
	s.grid = arrange(pairGrid{s})
	s.parts = arrange(stripLayout{s}, s.plate, s.rules, s.grid, s.remark)
	s.area = NewTouchArea(s.parts, func() {
		if s.grid.Visible() && len(s.pairs) > 0 {
			tapped()
		}
	})
	s.ExtendBaseWidget(s)
	return s
}

// OnlyRemarks makes it a strip that never shows moves, nor a sheet for them.
func (s *MoveStrip) OnlyRemarks() { s.bare = true }

// SetMoves shows the end of a game's moves.
func (s *MoveStrip) SetMoves(pairs []MovePair) {
	if !slices.Equal(pairs, s.pairs) {
		s.pairs = pairs
		Relayout(s.grid)
	}
}

// SetRemark shows a sentence of up to two lines, or with "" takes it away.
func (s *MoveStrip) SetRemark(text string, tint Tint) {
	toggled := (text == "") != (s.remark.Text() == "")
	s.remark.SetText(text)
	s.remark.SetTint(tint)
	if toggled {
		Relayout(s.parts)
	}
}

// CreateRenderer implements fyne.Widget.
func (s *MoveStrip) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(s.area) }

type stripLayout struct{ *MoveStrip }

func (stripLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSquareSize(Scaled(pairHeight))
}

func (s stripLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	moves := area{width: size.Width, height: size.Height}
	sheet := !s.bare && size.Height >= Scaled(scoreSheetHeight)
	if sheet {
		moves = moves.inset(6, 3)
		moves.put(s.plate)
	}
	remark, both := moves, sheet && size.Height >= Scaled(tallSheetHeight)
	if both {
		moves, remark = moves.cutTop(moves.height-Scaled(remarkHeight), 0)
	}
	s.plate.Hidden = !sheet
	s.grid.Hidden = s.bare || !both && s.remark.Text() != ""
	s.rules.Hidden = !sheet || s.grid.Hidden
	moves.inset(8, 4).put(s.rules)
	moves.inset(8, 4).put(s.grid)

	textSize := Note.size
	if remark.height >= Scaled(3*Body.size*Note.leading) {
		textSize = Body.size
	}
	s.remark.setSize(textSize)
	remark.inset(8, 0).put(s.remark)
}

// sheetRows divides a height into rows of at least a pair's.
func sheetRows(height float32) (rows int, rowHeight float32) {
	rows = max(int(height/Scaled(pairHeight+2)), 1)
	return rows, height / float32(rows)
}

// ruling is the lines between a score sheet's rows.
type ruling struct{ lines *fyne.Container }

func newRuling() *fyne.Container {
	lines := arrange(nil)
	lines.Layout = ruling{lines}
	return lines
}

func (ruling) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (r ruling) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	rows, rowHeight := sheetRows(size.Height)
	for len(r.lines.Objects) < rows-1 {
		r.lines.Objects = append(r.lines.Objects, canvas.NewRectangle(Rule.Color()))
	}
	r.lines.Objects = r.lines.Objects[:rows-1]
	for i, line := range r.lines.Objects {
		Place(line, 0, float32(i+1)*rowHeight, size.Width, 1)
	}
}

type pairGrid struct{ *MoveStrip }

func (pairGrid) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (s pairGrid) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	columns := max(int(size.Width/Scaled(pairWidth)), 1)
	rows, rowHeight := sheetRows(size.Height)
	first := max(len(s.pairs)-columns, 0)
	if rows > 1 {
		// Whole rows scroll away, so that a move keeps its column.
		first = max((len(s.pairs)+columns-1)/columns-rows, 0) * columns
	}
	shown, width := s.pairs[first:], size.Width/float32(columns)

	s.grid.Objects = s.grid.Objects[:0]
	for i, pair := range shown {
		if i == len(s.cells) {
			s.cells = append(s.cells, newPairCell(Note, s.firstTint))
		}
		cell, latest := s.cells[i], i == len(shown)-1
		SetVisible(cell.plates[0], latest && pair.Second == "")
		SetVisible(cell.plates[1], latest && pair.Second != "")
		top := float32(i/columns)*rowHeight + (rowHeight-Scaled(pairHeight))/2
		Place(cell.Container, float32(i%columns)*width, top, width, Scaled(pairHeight))
		cell.set(pair)
		s.grid.Objects = append(s.grid.Objects, cell.Container)
	}
}
