// Package xiangqiview is the xiangqi board of every screen: it shows a position
// with its marks, and turns touches into moves. It never plays a move itself.
package xiangqiview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"chuhe/rules"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/board"
)

// Style is the player's choice of how the board looks.
type Style struct {
	Pictures    bool // pictures in place of characters
	FaceToFace  bool // the far side's pieces are turned towards their player
	Coordinates art.Coordinates
	Material    art.Material
	Set         art.PieceSet
	LessMotion  bool
}

func (s Style) surface() art.Xiangqi {
	return art.Xiangqi{Coordinates: s.Coordinates, Material: s.Material}
}

// View is a xiangqi board. It takes touches only while a side is movable or SetOnTouch is in use.
type View struct {
	widget.BaseWidget

	// OnSelect is called when the player picks up a piece.
	OnSelect func(rules.Point)
	// OnMove is called with a legal move. A dropped piece waits a moment for SetPosition, and otherwise returns.
	OnMove func(rules.Move)
	// OnRefused is called with an illegal move, whose cause is already marked on the board.
	OnRefused func(*rules.MoveError)
	// OnRefusalCleared is called when the next touch takes those marks away.
	OnRefusalCleared func()
	// OnPreviewDismissed is called when the player takes a preview back by touching another point.
	OnPreviewDismissed func()

	board   *board.Board
	state   state
	movable [2]bool
	onTouch func(from, to rules.Point)
	gesture gesture
}

// New returns a view of the starting position, with Red at the bottom and nothing movable.
func New() *View {
	v := &View{board: board.New(art.Xiangqi{})}
	v.board.OnPress = func(p board.Point) { v.press(fromBoard(p)) }
	v.board.OnDrag = func(p board.Point) { v.drag(fromBoard(p)) }
	v.board.OnRelease = func(p board.Point) { v.release(fromBoard(p)) }
	v.board.OnCancel = v.cancel
	v.ExtendBaseWidget(v)
	v.SetPosition(rules.Start(), rules.NoMove)
	return v
}

// CreateRenderer is for Fyne.
func (v *View) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(v.board) }

// SetStyle changes the look.
func (v *View) SetStyle(style Style) {
	v.state.style = style
	v.board.SetSurface(style.surface())
	v.board.SetLessMotion(style.LessMotion)
	v.redraw()
}

// SetFlipped puts Black at the bottom, or Red again.
func (v *View) SetFlipped(flipped bool) {
	v.state.flipped = flipped
	v.board.SetFlipped(flipped)
	v.redraw()
}

// Flipped reports whether Black is at the bottom.
func (v *View) Flipped() bool { return v.state.flipped }

// SetRegion crops the board to the rectangle between two opposite corners.
func (v *View) SetRegion(a, b rules.Point) {
	v.board.SetRegion(board.Region{
		Min: board.Point{File: min(a.File(), b.File()), Rank: min(a.Rank(), b.Rank())},
		Max: board.Point{File: max(a.File(), b.File()), Rank: max(a.Rank(), b.Rank())},
	})
}

// SetMinCell sets the least distance between lines, which gives a diagram its minimum size.
func (v *View) SetMinCell(units float32) { v.board.SetMinCell(units) }

// Aspect returns the board's width divided by its height.
func (v *View) Aspect() float32 { return v.board.Aspect() }

// PositionOf returns where a point is, relative to the widget.
func (v *View) PositionOf(pt rules.Point) fyne.Position { return v.board.PositionOf(toBoard(pt)) }

// Scene returns the sprites on the board.
func (v *View) Scene() board.Scene { return v.board.Scene() }

// SetPosition shows a position and the move that led to it, which may be NoMove.
// If it is one move on or back from the last one, that piece slides. A new
// position clears the selection, the preview and the marks; the same one keeps them.
func (v *View) SetPosition(pos rules.Position, last rules.Move) {
	if !v.state.playable || v.state.position != pos {
		if last == rules.NoMove || moveBetween(v.state.pieces, pos.Setup().Board) != last || v.state.ending != nil {
			v.board.EndMoments() // they may run on only while the next move is made
		}
		v.replace(pos.Setup().Board)
		v.state.position, v.state.playable = pos, true
	}
	v.state.last = last
	v.redraw()
}

// Shown returns the position on the board, unless the view shows a Setup.
func (v *View) Shown() (rules.Position, bool) { return v.state.position, v.state.playable }

// SetSetup shows pieces that need not make a possible position. None can be moved; see SetOnTouch.
func (v *View) SetSetup(setup rules.Setup) {
	v.replace(setup.Board)
	v.redraw()
}

func (v *View) replace(pieces placement) {
	if m := moveBetween(v.state.pieces, pieces); m != rules.NoMove {
		v.board.Slide(toBoard(m.From()), toBoard(m.To()))
	}
	v.state = state{style: v.state.style, flipped: v.state.flipped, pieces: pieces}
	v.gesture = gesture{}
}

// SetMovable says whose pieces the player may move, on their turn.
func (v *View) SetMovable(red, black bool) {
	could := v.canMove()
	v.movable = [2]bool{rules.Red: red, rules.Black: black}
	v.board.SetInteractive(red || black || v.onTouch != nil)
	if could && !v.canMove() {
		v.state.selected, v.state.preview, v.gesture = optionalPoint{}, rules.NoMove, gesture{}
		v.redraw()
	}
}

// SetOnTouch makes the view report plain touches in place of moves, until it is
// given nil. For a tap both points are the same. A dragged piece follows the
// finger, and returns unless the owner then shows it elsewhere.
func (v *View) SetOnTouch(touched func(from, to rules.Point)) {
	v.onTouch = touched
	v.SetMovable(v.movable[rules.Red], v.movable[rules.Black])
}

// Select lifts the piece on a point and, if it is that side's turn, shows where it may go.
func (v *View) Select(pt rules.Point) {
	v.state.selected = optionalPoint{pt, v.state.pieces[pt] != rules.NoPiece}
	v.redraw()
}

// Deselect puts the lifted piece down, and takes away the mark of its refused move.
func (v *View) Deselect() {
	v.state.selected, v.state.refusal = optionalPoint{}, nil
	v.gesture = gesture{}
	v.redraw()
}

// Selected returns the point of the lifted piece, if there is one.
func (v *View) Selected() (rules.Point, bool) { return v.state.selected.point, v.state.selected.set }

// Preview shows a move that awaits confirmation. Touching its destination calls
// OnMove with it again, and touching any other point dismisses it.
func (v *View) Preview(m rules.Move) {
	if v.state.pieces[m.From()] == rules.NoPiece {
		m = rules.NoMove
	}
	v.state.preview = m
	v.state.selected = optionalPoint{m.From(), m != rules.NoMove}
	v.redraw()
}

// ClearPreview takes the preview away, and puts its piece down.
func (v *View) ClearPreview() {
	if v.state.preview != rules.NoMove {
		v.Preview(rules.NoMove)
	}
}

// Previewed returns the move that awaits confirmation, or NoMove.
func (v *View) Previewed() rules.Move { return v.state.preview }

// SetMarks replaces the owner's marks. They last until the position changes.
func (v *View) SetMarks(marks Marks) {
	v.state.marks = marks
	v.redraw()
}

// SetDangers marks pieces that can be taken. That lasts until the position changes, whatever other marks are set.
func (v *View) SetDangers(points []rules.Point) {
	v.state.dangers = points
	v.redraw()
}

// SetBarred has the view refuse moves that the position alone would allow. That lasts until the position changes.
func (v *View) SetBarred(refusals map[rules.Move]*rules.MoveError) {
	v.state.barred = refusals
	v.redraw()
}

func (v *View) redraw() { v.board.SetScene(v.state.scene()) }

func toBoard(pt rules.Point) board.Point  { return board.Point{File: pt.File(), Rank: pt.Rank()} }
func fromBoard(p board.Point) rules.Point { return rules.NewPoint(p.File, p.Rank) }
