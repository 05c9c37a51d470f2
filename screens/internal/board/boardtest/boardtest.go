// Package boardtest touches a board in tests, with the events that the mobile driver sends.
package boardtest

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"
)

// Target is a board, or a widget that one fills, whose points are of type P. It must have a size.
type Target[P any] interface {
	fyne.Widget
	PositionOf(P) fyne.Position
}

// Tap presses a point and lets go. Like a real touch, it does nothing to a board that takes none.
func Tap[P any](target Target[P], point P) { Drag(target, point, point) }

// Drag presses one point, moves to another, and lets go there.
func Drag[P any](target Target[P], from, to P) {
	finger := Press(target, from)
	finger.MoveTo(to)
	finger.Release()
}

// Finger is a touch in progress.
type Finger[P any] struct {
	target Target[P]
	pad    pad // nil if the touch met nothing
	event  mobile.TouchEvent
}

type pad interface {
	mobile.Touchable
	mobile.Movable
}

// Press puts a finger on a point.
func Press[P any](target Target[P], point P) *Finger[P] {
	f := &Finger[P]{target: target, pad: findPad(target)}
	f.event.Position = target.PositionOf(point)
	f.send(pad.TouchDown)
	return f
}

// MoveTo slides the finger to a point.
func (f *Finger[P]) MoveTo(point P) {
	f.event.Position = f.target.PositionOf(point)
	f.send(pad.TouchMoved)
}

// Release lifts the finger.
func (f *Finger[P]) Release() { f.send(pad.TouchUp) }

// Cancel ends the touch as the driver does when the finger leaves the board.
func (f *Finger[P]) Cancel() { f.send(pad.TouchCancel) }

func (f *Finger[P]) send(event func(pad, *mobile.TouchEvent)) {
	if f.pad != nil {
		event(f.pad, &f.event)
	}
}

func findPad(object fyne.CanvasObject) pad {
	w, ok := object.(fyne.Widget)
	if !ok || !w.Visible() {
		return nil
	}
	if found, ok := w.(pad); ok {
		return found
	}
	for _, child := range test.WidgetRenderer(w).Objects() {
		if found := findPad(child); found != nil {
			return found
		}
	}
	return nil
}
