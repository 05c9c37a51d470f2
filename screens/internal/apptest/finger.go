package apptest

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"chuhe/screens/internal/ui/uitest"
)

// Phone.Tap calls a button directly. A finger lands on whatever is in front at a place, as Fyne's mobile driver has it.

// Frame does what the driver does before it paints.
func (p *Phone) Frame() {
	p.SlowFrame(0)
	p.Settle()
}

// SlowFrame is a frame that takes so long to paint. What was posted meanwhile has not yet run.
func (p *Phone) SlowFrame(painting time.Duration) {
	p.Settle()
	uitest.Settle(p.Window.Content())
	for _, node := range uitest.Walk(p.Window.Content()) {
		node.Object.MinSize()
	}
	p.Time.Advance(painting)
}

// Rest lets a second go by with the screen as it is.
func (p *Phone) Rest() {
	p.Frame()
	p.Pass(time.Second)
	p.Frame()
}

// Where returns the centre of a button.
func (p *Phone) Where(words string) fyne.Position {
	p.T.Helper()
	return p.Origin(p.Button(words)).AddXY(p.Button(words).Size().Width/2, p.Button(words).Size().Height/2)
}

// Origin returns the top left corner of an object on the screen.
func (p *Phone) Origin(object fyne.CanvasObject) fyne.Position {
	p.T.Helper()
	uitest.Settle(p.Window.Content())
	for _, node := range uitest.Walk(p.Window.Content()) {
		if node.Object == object {
			return fyne.NewPos(node.Box.Left, node.Box.Top)
		}
	}
	p.T.Fatalf("the %T is not on the screen", object)
	return fyne.Position{}
}

// under returns the object in front at a place that is wanted, and the event for it.
func (p *Phone) under(at fyne.Position, wanted func(fyne.CanvasObject) bool) (found fyne.CanvasObject, event *mobile.TouchEvent) {
	for _, node := range uitest.Walk(p.Window.Content()) {
		if box := node.Box; wanted(node.Object) && box.Contains(at) {
			found, event = node.Object, &mobile.TouchEvent{PointEvent: fyne.PointEvent{Position: at.SubtractXY(box.Left, box.Top)}}
		}
	}
	return found, event
}

func is[T any](object fyne.CanvasObject) bool {
	_, ok := object.(T)
	return ok
}

// FingerDown puts a finger on the screen.
func (p *Phone) FingerDown(at fyne.Position) {
	if object, event := p.under(at, is[mobile.Touchable]); object != nil {
		object.(mobile.Touchable).TouchDown(event)
	}
}

// FingerUp lifts it.
func (p *Phone) FingerUp(at fyne.Position) {
	object, event := p.under(at, func(o fyne.CanvasObject) bool { return is[mobile.Touchable](o) || is[fyne.Tappable](o) })
	if touchable, ok := object.(mobile.Touchable); ok {
		touchable.TouchUp(event)
	}
	if tappable, ok := object.(fyne.Tappable); ok {
		tappable.Tapped(&event.PointEvent)
	}
	p.Frame()
}

// FingerTap is a tap of 50 ms.
func (p *Phone) FingerTap(at fyne.Position) {
	p.FingerDown(at)
	p.Pass(50 * time.Millisecond)
	p.FingerUp(at)
}

// DoubleTap taps a button, and 180 ms later the same place.
func (p *Phone) DoubleTap(words string) {
	p.T.Helper()
	p.Rest()
	at := p.Where(words)
	p.FingerTap(at)
	p.Pass(180 * time.Millisecond)
	p.FingerTap(at)
}
