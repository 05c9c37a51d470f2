// Package tapguard keeps a control that has just appeared from taking a tap that was aimed at
// what was there before, such as the second half of a double tap.
//
// It compares the controls on the screen with those that it saw last, and lays an invisible shield
// over each new one for a moment. A control that stays where it is, such as Undo or the board, is never delayed.
package tapguard

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
)

const (
	// AfterTap is the hold on what the player's own tap brought up. It is Android's limit between the taps of a double tap.
	AfterTap = 300 * time.Millisecond
	// Unprompted is the hold on what came by itself, for which a finger on its way must have time to stop.
	Unprompted = 500 * time.Millisecond
)

// Surface is a part of the screen that takes touches, such as a page or a sheet.
type Surface struct {
	// ID must be comparable. All the controls of a surface with a new ID are new, even if they look like the old ones.
	ID   any
	Root fyne.CanvasObject
}

// Guard belongs to the UI goroutine.
type Guard struct {
	// Layer goes above all the surfaces, in the same coordinates.
	Layer *fyne.Container

	surfaces    func() []Surface
	now         func() time.Time
	post        func(func())
	touchscreen bool

	hold time.Duration
	seen survey
}

// New returns a guard for the surfaces that are in front at each moment. post runs a function on the UI goroutine.
func New(surfaces func() []Surface, now func() time.Time, post func(func()), touchscreen bool) *Guard {
	g := &Guard{surfaces: surfaces, now: now, post: post, touchscreen: touchscreen, hold: AfterTap}
	g.Layer = &fyne.Container{Layout: frameHook{g}}
	return g
}

// frameHook looks at the screen before each frame, which is when Fyne asks every object for its least size.
type frameHook struct{ guard *Guard }

func (h frameHook) MinSize([]fyne.CanvasObject) fyne.Size {
	h.guard.Look()
	h.guard.awaitFrame()
	return fyne.Size{}
}

func (frameHook) Layout([]fyne.CanvasObject, fyne.Size) {}

// Unprompted runs a change that no tap has asked for, such as a timer's.
func (g *Guard) Unprompted(change func()) {
	g.Look() // so that what a tap has just changed is not counted with it
	g.hold = Unprompted
	change()
	g.Look()
	g.hold = AfterTap
}

// Look shields what has appeared since it last looked. Each frame does that anyway; call it after
// a change that is slow to make, since the next tap may then be waiting ahead of the frame.
func (g *Guard) Look() {
	before := g.seen
	g.seen = take(g.surfaces())
	var shields []fyne.CanvasObject
	for i := range g.seen.controls {
		c := &g.seen.controls[i]
		if old := before.find(c); old != nil {
			c.shield = old.shield
		} else if !before.scrolled(c.scroll) {
			c.shield = newShield(g, g.hold, c.tappable && g.touchscreen)
		}
		if c.shield != nil && c.shield.Visible() {
			c.shield.cover(c.visible)
			shields = append(shields, c.shield)
		}
	}
	g.Layer.Objects = shields
}

// awaitFrame starts the new shields' holds again once the frame has been painted. On a slow phone
// a page's first frame can outlast the hold, and the second tap waits in the queue meanwhile.
func (g *Guard) awaitFrame() {
	var fresh []*Shield
	for _, object := range g.Layer.Objects {
		if shield := object.(*Shield); !shield.framed && shield.Holding() {
			shield.framed, shield.painting = true, true
			fresh = append(fresh, shield)
		}
	}
	if len(fresh) == 0 {
		return
	}
	g.post(func() {
		for _, shield := range fresh {
			shield.painting, shield.until = false, g.now().Add(shield.hold)
		}
	})
}

// release lets a press through that began after every hold around it had run out.
func (g *Guard) release() {
	g.Layer.Objects = slices.DeleteFunc(slices.Clone(g.Layer.Objects), func(o fyne.CanvasObject) bool {
		shield := o.(*Shield)
		if !shield.Holding() {
			shield.awaitsPress = false
		}
		return !shield.Holding()
	})
}
