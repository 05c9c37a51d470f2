// Package gomokuview is the gomoku board of every screen: it shows a game with
// its marks, and turns touches into moves. It never plays a move itself.
package gomokuview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"chuhe/rules/gomoku"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/board"
)

// View is a gomoku board. While a finger is down, a ghost stone with
// cross-hairs follows it, and the point where it lifts is the move.
type View struct {
	widget.BaseWidget

	// OnMove is called with an empty point.
	OnMove func(gomoku.Point)
	// OnOccupied is called instead when the point has a stone.
	OnOccupied func()

	board *board.Board
	state state
	slid  bool // the finger that is down has left its first point
}

// New returns a view of a game, which takes no touches yet.
func New(game *gomoku.Game) *View {
	v := &View{board: board.New(art.Gomoku{Size: game.Position().Size()})}
	v.board.OnPress = func(p board.Point) { v.aim(fromBoard(p), false) }
	v.board.OnDrag = func(p board.Point) { v.drag(fromBoard(p)) }
	v.board.OnRelease = func(p board.Point) { v.release(fromBoard(p)) }
	v.board.OnCancel = v.lift
	v.ExtendBaseWidget(v)
	v.SetGame(game)
	return v
}

// Style is the player's choice of how the board looks.
type Style struct {
	Material   art.Material
	LessMotion bool
}

// SetStyle changes the look.
func (v *View) SetStyle(style Style) {
	v.state.style = style
	v.board.SetSurface(v.state.surface())
	v.board.SetLessMotion(style.LessMotion)
	v.redraw()
}

// CreateRenderer is for Fyne.
func (v *View) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(v.board) }

// Aspect returns the board's width divided by its height.
func (v *View) Aspect() float32 { return v.board.Aspect() }

// PositionOf returns where a point is, relative to the widget.
func (v *View) PositionOf(pt gomoku.Point) fyne.Position { return v.board.PositionOf(toBoard(pt)) }

// Scene returns the sprites on the board.
func (v *View) Scene() board.Scene { return v.board.Scene() }

// SetRegion crops the board to the rectangle from its bottom left point to its top right.
func (v *View) SetRegion(from, to gomoku.Point) {
	v.board.SetRegion(board.Region{Min: toBoard(from), Max: toBoard(to)})
}

// SetGame shows a game as it stands. A new position clears the preview and the
// hints, and the finger that is down then makes no move; the same one keeps them.
func (v *View) SetGame(game *gomoku.Game) {
	if position := game.Position(); *position != v.state.position {
		v.state = state{position: *position, numbered: v.state.numbered, style: v.state.style}
		v.board.EndMoments()
		v.board.SetSurface(v.state.surface())
	}
	v.state.follow(game)
	v.redraw()
}

// SetNumbered writes each move's number on its stone, or takes the numbers away.
func (v *View) SetNumbered(numbered bool) {
	v.board.EndMoments()
	v.state.numbered = numbered
	v.redraw()
}

// SetMovable says whether the player may place a stone.
func (v *View) SetMovable(movable bool) {
	v.board.SetInteractive(movable)
	if !movable {
		v.ClearPreview()
	}
}

// SetHints marks points to look at, until the position changes.
func (v *View) SetHints(points ...gomoku.Point) {
	v.state.hints = points
	v.redraw()
}

// Preview leaves the ghost on a point that awaits confirmation. A tap on it calls OnMove with it again.
func (v *View) Preview(pt gomoku.Point) {
	v.state.preview = &pt
	v.redraw()
}

// Previews reports whether the ghost awaits confirmation on a point.
func (v *View) Previews(pt gomoku.Point) bool {
	return v.state.preview != nil && *v.state.preview == pt
}

// ClearPreview takes the ghost away.
func (v *View) ClearPreview() {
	if v.state.preview != nil {
		v.state.preview = nil
		v.redraw()
	}
}

// Holding reports whether a finger has a stone.
func (v *View) Holding() bool { return v.state.finger != nil }

// CancelTouch takes that stone away, and makes no move.
func (v *View) CancelTouch() { v.board.CancelTouch() }

// Interactive reports whether the board takes touches.
func (v *View) Interactive() bool { return v.board.Interactive() }

func (v *View) aim(pt gomoku.Point, slid bool) {
	v.state.finger, v.slid = &pt, slid
	v.redraw()
}

func (v *View) drag(pt gomoku.Point) {
	if v.state.finger != nil {
		v.aim(pt, true)
	}
}

func (v *View) lift() {
	v.state.finger = nil
	v.redraw()
}

func (v *View) release(pt gomoku.Point) {
	down := v.state.finger != nil
	v.lift()
	switch {
	case !down:
	case v.slid && v.Previews(pt): // sliding back is no confirmation
	case v.state.position.At(pt) != gomoku.Empty:
		if v.OnOccupied != nil {
			v.OnOccupied()
		}
	case v.OnMove != nil:
		v.OnMove(pt)
	}
}

func (v *View) redraw() { v.board.SetScene(v.state.scene()) }

func toBoard(pt gomoku.Point) board.Point  { return board.Point{File: pt.Col, Rank: pt.Row} }
func fromBoard(p board.Point) gomoku.Point { return gomoku.Point{Col: p.File, Row: p.Rank} }
