package splash

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"
)

// The picture is complete after 1.8 s, and is left to be seen for the rest.
const duration = 2400 * time.Millisecond

// Welcome is the picture in motion. Until Start it shows bare paper, so it adds nothing to the first frame.
type Welcome struct {
	widget.BaseWidget

	// OnDone is called once: at the end, or as soon as a finger lifts from the picture.
	OnDone func()

	stage     *stage
	animation *fyne.Animation
	done      bool
}

// NewWelcome returns the picture, with a line of text under its title.
func NewWelcome(subtitle string, onDone func()) *Welcome {
	w := &Welcome{OnDone: onDone, stage: newStage(subtitle)}
	w.animation = &fyne.Animation{Duration: duration, Curve: fyne.AnimationLinear, Tick: w.tick}
	w.ExtendBaseWidget(w)
	return w
}

// Start plays the animation. Fyne's test driver plays it in no time, so there OnDone is called before Start returns.
func (w *Welcome) Start() { w.animation.Start() }

// Stop ends the animation without calling OnDone.
func (w *Welcome) Stop() {
	w.done = true
	w.animation.Stop()
}

func (w *Welcome) tick(progress float32) {
	if w.done {
		return
	}
	w.stage.showAt(progress * float32(duration.Seconds()))
	if progress >= 1 {
		w.finish()
	}
}

func (w *Welcome) finish() {
	if w.done {
		return
	}
	w.Stop()
	if w.OnDone != nil {
		w.OnDone()
	}
}

// The picture goes when the finger lifts, however long it was down. Were it to
// go at the press, the release would tap whatever had taken its place.
var (
	_ mobile.Touchable  = (*Welcome)(nil)
	_ desktop.Mouseable = (*Welcome)(nil)
)

// TouchUp skips the rest.
func (w *Welcome) TouchUp(*mobile.TouchEvent) { w.finish() }

// MouseUp skips the rest.
func (w *Welcome) MouseUp(*desktop.MouseEvent) { w.finish() }

// Tapped skips the rest.
func (w *Welcome) Tapped(*fyne.PointEvent) { w.finish() }

// TouchDown waits for the finger to lift.
func (*Welcome) TouchDown(*mobile.TouchEvent) {}

// TouchCancel leaves the animation to run.
func (*Welcome) TouchCancel(*mobile.TouchEvent) {}

// MouseDown waits for the button to lift.
func (*Welcome) MouseDown(*desktop.MouseEvent) {}

// CreateRenderer is for Fyne.
func (w *Welcome) CreateRenderer() fyne.WidgetRenderer {
	r := welcomeRenderer{w}
	r.Refresh()
	return r
}

type welcomeRenderer struct{ *Welcome }

func (r welcomeRenderer) Layout(size fyne.Size)        { r.stage.layout(size) }
func (r welcomeRenderer) MinSize() fyne.Size           { return fyne.NewSquareSize(120) }
func (r welcomeRenderer) Refresh()                     { r.stage.setPalette(paletteOf(r.Welcome)) }
func (r welcomeRenderer) Objects() []fyne.CanvasObject { return r.stage.objects }
func (r welcomeRenderer) Destroy()                     {}
