package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// netReach is further than any screen, in units.
const netReach = 4000

// net lies under the pad and over the whole screen while a finger is down, to
// catch one that slides off the board. The mobile driver taps whatever is under
// a lifting finger unless it is dragging something, so a piece that was
// dropped on Undo would otherwise take back a move.
type net struct{ widget.BaseWidget }

func newNet() *net {
	n := &net{}
	n.Hidden = true
	n.ExtendBaseWidget(n)
	n.Move(fyne.NewSquareOffsetPos(-netReach))
	n.Resize(fyne.NewSquareSize(2 * netReach))
	return n
}

func (*net) Dragged(*fyne.DragEvent) {}
func (*net) DragEnd()                {}

func (*net) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(&fyne.Container{}) }
