package shell

import (
	"time"

	"fyne.io/fyne/v2"
)

// touchBoard is a board of either game.
type touchBoard interface {
	fyne.CanvasObject
	// Holding reports whether a finger has a piece or a stone, and CancelTouch puts that back.
	Holding() bool
	CancelTouch()
	Interactive() bool
}

// Android cancels a touch as soon as it takes it for the Back gesture, but sends Back only when the finger lifts.
const stolenDragTime = 1500 * time.Millisecond

// board returns the board on the present page, or nil. Those in a scroll are diagrams.
func (n *Navigator) board() touchBoard { return findBoard(n.layer) }

func findBoard(object fyne.CanvasObject) touchBoard {
	switch o := object.(type) {
	case touchBoard:
		return o
	case *fyne.Container:
		for _, child := range o.Objects {
			if found := findBoard(child); found != nil {
				return found
			}
		}
	}
	return nil
}

// CancelTouch is for a touch that the system has taken away. It puts a held piece back,
// and if the system then makes Back of that drag, Back is ignored.
func (n *Navigator) CancelTouch() {
	b := n.board()
	if b == nil {
		return
	}
	if b.Holding() {
		n.dragStolenAt = n.now()
	}
	b.CancelTouch()
}

// backIsADrag reports whether Back comes from dragging a piece. It puts the piece back,
// so that a touch whose end was never reported cannot block Back twice.
func (n *Navigator) backIsADrag() bool {
	n.CancelTouch()
	stolenAt := n.dragStolenAt
	n.dragStolenAt = time.Time{}
	return !stolenAt.IsZero() && n.now().Sub(stolenAt) < stolenDragTime
}

// DragArea returns where the player may drag pieces just now, in the canvas's units, for the
// system to keep its own gestures out of. The size is zero if there is no such place.
func (n *Navigator) DragArea() (fyne.Position, fyne.Size) {
	b := n.board()
	if b == nil || !b.Interactive() || n.dialogs.SheetOpen() {
		return fyne.Position{}, fyne.Size{}
	}
	return fyne.CurrentApp().Driver().AbsolutePositionForObject(b), b.Size()
}
