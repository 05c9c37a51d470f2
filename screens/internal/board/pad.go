package board

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"
)

// In cells.
const (
	// A carried piece stays put until the finger has gone this far.
	carrySlop = 0.15
	// A touch keeps to its first point until it has gone this far, so a finger
	// that lands between two points and trembles does not make a move.
	pointSlop = 0.5
	// Beyond the board's edge by more than this, a touch is not on the board.
	edgeSlop = 0.3
)

const mouseID = -1

// pad is the invisible sheet over a board that takes its touches.
//
// It is neither Tappable nor Draggable: the mobile driver drops slow taps, and
// once a drag has begun it lets it coast and never reports the finger's release.
type pad struct {
	widget.BaseWidget
	board *Board
	net   *net
	touch *touch  // nil while no finger is down
	shift float32 // how far up the driver has moved each touch
}

type touch struct {
	id       int
	start    place
	point    Point
	furthest float64
}

var (
	_ mobile.Touchable  = (*pad)(nil)
	_ mobile.Movable    = (*pad)(nil)
	_ desktop.Mouseable = (*pad)(nil)
	_ desktop.Hoverable = (*pad)(nil)
)

func newPad(b *Board) *pad {
	p := &pad{board: b, net: newNet(), shift: touchShift(runtime.GOOS)}
	p.Hidden = true
	p.ExtendBaseWidget(p)
	return p
}

// touchShift returns how far up Fyne moves touches. That suits buttons, but it
// is a third of the way to the next line on a gomoku board, so the pad undoes it.
func touchShift(goos string) float32 {
	if goos == "android" || goos == "ios" {
		return 8
	}
	return 0
}

func (p *pad) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&fyne.Container{})
}

// repaint asks for a frame. Refreshing the board would upload every texture again; the pad has none.
func (p *pad) repaint() {
	if c := fyne.CurrentApp().Driver().CanvasForObject(p.board); c != nil {
		c.Refresh(p)
	}
}

func (p *pad) TouchDown(e *mobile.TouchEvent)  { p.press(e.ID, e.Position.AddXY(0, p.shift)) }
func (p *pad) TouchMoved(e *mobile.TouchEvent) { p.move(e.ID, e.Position.AddXY(0, p.shift)) }
func (p *pad) TouchUp(e *mobile.TouchEvent)    { p.release(e.ID, e.Position.AddXY(0, p.shift)) }

func (p *pad) TouchCancel(e *mobile.TouchEvent) {
	if p.follows(e.ID) {
		p.cancel()
	}
}

func (p *pad) MouseDown(e *desktop.MouseEvent) {
	if e.Button == desktop.MouseButtonPrimary {
		p.press(mouseID, e.Position)
	} else {
		p.cancel()
	}
}

func (p *pad) MouseUp(e *desktop.MouseEvent)    { p.release(mouseID, e.Position) }
func (p *pad) MouseMoved(e *desktop.MouseEvent) { p.move(mouseID, e.Position) }
func (p *pad) MouseIn(*desktop.MouseEvent)      {}
func (p *pad) MouseOut()                        { p.cancel() }

func (p *pad) follow(t *touch) {
	p.touch = t
	p.net.Hidden = t == nil || t.id == mouseID
}

func (p *pad) follows(id int) bool { return p.touch != nil && p.touch.id == id }

// press follows the newest finger. Phones do not always report the end of a
// touch, and a thumb may rest on the edge, so waiting for the first could lock the board.
func (p *pad) press(id int, pos fyne.Position) {
	p.cancel()
	at := p.board.projection.place(pos)
	if !p.Visible() || !p.onBoard(at) {
		return
	}
	p.board.EndMoments() // the player wants to see the pieces
	p.follow(&touch{id: id, start: at, point: p.board.view.nearest(at)})
	report(p.board.OnPress, p.touch.point)
}

func (p *pad) move(id int, pos fyne.Position) {
	if !p.follows(id) {
		return
	}
	t, at := p.touch, p.board.projection.place(pos)
	t.furthest = max(t.furthest, t.start.distance(at))
	if t.furthest > carrySlop {
		p.board.carryTo(at)
	}
	if point := p.board.view.nearest(at); t.furthest > pointSlop && point != t.point {
		t.point = point
		report(p.board.OnDrag, point)
	}
}

func (p *pad) release(id int, pos fyne.Position) {
	p.move(id, pos)
	if !p.follows(id) {
		return
	}
	if !p.onBoard(p.board.projection.place(pos)) {
		p.cancel()
		return
	}
	point := p.touch.point
	p.follow(nil)
	report(p.board.OnRelease, point)
	p.board.putBack()
}

func (p *pad) cancel() {
	if p.touch == nil {
		return
	}
	p.follow(nil)
	if p.board.OnCancel != nil {
		p.board.OnCancel()
	}
	p.board.putBack()
}

func (p *pad) onBoard(at place) bool {
	box := p.board.view.bounds()
	return at.x >= box.Left-edgeSlop && at.x <= box.Right+edgeSlop && at.y >= box.Top-edgeSlop && at.y <= box.Bottom+edgeSlop
}

func report(callback func(Point), p Point) {
	if callback != nil {
		callback(p)
	}
}
