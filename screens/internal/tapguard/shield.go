package tapguard

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"
)

// Shield takes the touches on one control, and does nothing with them.
type Shield struct {
	widget.BaseWidget
	guard *Guard
	hold  time.Duration
	until time.Time
	// framed is set when its first frame begins, and painting for as long as that takes.
	framed, painting bool
	// awaitsPress keeps the shield up after that, until a finger lands on it. Fyne's mobile driver taps
	// whatever is under a finger that lifts, even if the finger landed before that thing was there.
	awaitsPress bool
}

var (
	_ mobile.Touchable  = (*Shield)(nil)
	_ desktop.Mouseable = (*Shield)(nil)
)

func newShield(guard *Guard, hold time.Duration, awaitsPress bool) *Shield {
	s := &Shield{guard: guard, hold: hold, until: guard.now().Add(hold), awaitsPress: awaitsPress}
	s.ExtendBaseWidget(s)
	return s
}

func (s *Shield) cover(area box) {
	s.Move(area.min)
	s.Resize(fyne.NewSize(area.max.X-area.min.X, area.max.Y-area.min.Y))
}

// Holding reports whether a touch that began now would be ignored.
func (s *Shield) Holding() bool { return s.painting || s.guard.now().Before(s.until) }

// Visible follows the clock, so that a shield needs no timer and no repaint to go.
func (s *Shield) Visible() bool { return s.awaitsPress || s.Holding() }

// TouchDown steps aside once the hold has run out, so that the control gets the tap when the finger lifts.
func (s *Shield) TouchDown(*mobile.TouchEvent) {
	if !s.Holding() {
		s.guard.release()
	}
}

// TouchUp implements mobile.Touchable.
func (*Shield) TouchUp(*mobile.TouchEvent) {}

// TouchCancel implements mobile.Touchable.
func (*Shield) TouchCancel(*mobile.TouchEvent) {}

// MouseDown implements desktop.Mouseable.
func (*Shield) MouseDown(*desktop.MouseEvent) {}

// MouseUp implements desktop.Mouseable.
func (*Shield) MouseUp(*desktop.MouseEvent) {}

// CreateRenderer implements fyne.Widget.
func (*Shield) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&fyne.Container{})
}
