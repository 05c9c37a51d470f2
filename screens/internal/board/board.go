// Package board is the board widget of both games. It knows points, sprites and
// touches, and nothing of rules. Like any widget, it is used on Fyne's goroutine.
package board

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"chuhe/screens/internal/art"
)

// Item is a sprite on a point.
type Item struct {
	At     Point
	Sprite art.Sprite
}

// Scene is all that stands on a board. Later items are drawn over earlier ones.
type Scene struct {
	Under  []Item // marks beneath the pieces
	Pieces []Item // at most one on a point
	Over   []Item // marks and arrows above them
}

// Board shows a surface as large as its size allows, centred, with a scene on it.
//
// Every OnPress is followed by one OnRelease or one OnCancel, however long the
// finger stays down, with an OnDrag between them whenever it comes to another point.
type Board struct {
	widget.BaseWidget

	OnPress   func(Point)
	OnDrag    func(Point)
	OnRelease func(Point)
	OnCancel  func()

	view       view
	projection projection
	minCell    float32

	background          *figure
	under, pieces, over []*figure
	spare               stock
	motion              motion
	moments             []*moment
	lessMotion          bool
	pad                 *pad
	objects             []fyne.CanvasObject
}

// New returns an empty board that takes no touches.
func New(surface art.Surface) *Board {
	b := &Board{view: view{surface: surface}, background: newFigure()}
	b.pad = newPad(b)
	b.ExtendBaseWidget(b)
	return b
}

// SetSurface changes the board itself.
func (b *Board) SetSurface(surface art.Surface) {
	b.setView(view{surface, b.view.flipped, b.view.crop})
}

// SetFlipped turns the board round, or back.
func (b *Board) SetFlipped(flipped bool) { b.setView(view{b.view.surface, flipped, b.view.crop}) }

// Flipped reports whether the board is turned round.
func (b *Board) Flipped() bool { return b.view.flipped }

// SetRegion crops the board for a diagram. Items outside the region are not shown.
func (b *Board) SetRegion(region Region) { b.setView(view{b.view.surface, b.view.flipped, region}) }

func (b *Board) setView(v view) {
	if v == b.view {
		return
	}
	b.pad.cancel()
	b.settle()
	b.EndMoments()
	b.view = v
	b.arrange()
}

// SetLessMotion makes pieces jump to their points, and moments end as soon as they begin.
func (b *Board) SetLessMotion(less bool) { b.lessMotion = less }

// SetMinCell sets the least distance between lines, and so the minimum size. A
// diagram in a scrolling page needs that; otherwise the board takes what it is given.
func (b *Board) SetMinCell(units float32) {
	b.minCell = units
	b.Refresh()
}

// SetInteractive says whether the board takes touches. When it does not, they
// reach what is behind it, such as a scrolling page.
func (b *Board) SetInteractive(interactive bool) {
	if interactive == b.pad.Visible() {
		return
	}
	b.pad.Hidden = !interactive
	b.pad.cancel()
}

// Interactive reports whether the board takes touches.
func (b *Board) Interactive() bool { return b.pad.Visible() }

// CancelTouch ends the touch in progress, if there is one, with OnCancel.
func (b *Board) CancelTouch() { b.pad.cancel() }

// Aspect returns the board's width divided by its height.
func (b *Board) Aspect() float32 {
	box := b.view.bounds()
	return float32(box.Width() / box.Height())
}

// PositionOf returns where a point is, relative to the widget.
func (b *Board) PositionOf(p Point) fyne.Position {
	return b.projection.position(b.view.placeOf(p))
}

// SetScene replaces what stands on the board. What has not changed costs nothing.
func (b *Board) SetScene(scene Scene) {
	identical := func(a, b Item) bool { return a == b }
	b.under = b.spare.assign(b.under, scene.Under, identical)
	b.over = b.spare.assign(b.over, scene.Over, identical)
	b.forgetMotionUnlessIn(scene.Pieces)
	b.pieces = b.spare.assign(b.pieces, scene.Pieces, func(a, b Item) bool { return a.At == b.At })
	b.arrange()
}

// Scene returns what stands on the board.
func (b *Board) Scene() Scene {
	items := func(figures []*figure) (list []Item) {
		for _, f := range figures {
			list = append(list, f.Item)
		}
		return list
	}
	return Scene{items(b.under), items(b.pieces), items(b.over)}
}

// arrange brings the canvas objects into line with the board's state.
func (b *Board) arrange() {
	b.projection = fit(b.view.bounds(), b.Size(), pixelScale(b))
	b.background.show(b.view.background(), place{}, b.projection)
	b.pad.Resize(b.Size())

	objects := append(make([]fyne.CanvasObject, 0, len(b.objects)+1), b.background.raster)
	objects = append(b.appendShown(objects, b.under), b.cast(true)...)
	objects = append(b.appendShown(objects, b.stacked()), b.cast(false)...)
	objects = append(objects, b.pad.net, b.pad)
	if !slices.Equal(objects, b.objects) {
		b.objects = objects
		b.pad.repaint()
	}
}

// appendShown places those of the figures that can be seen, and appends their canvas objects.
func (b *Board) appendShown(objects []fyne.CanvasObject, figures []*figure) []fyne.CanvasObject {
	region := b.view.region()
	for _, f := range figures {
		if region.contains(f.At) && !b.cued(f.Item) {
			b.position(f)
			objects = append(objects, f.raster)
		}
	}
	return objects
}

// stacked returns the pieces and what is over them, from the bottom up. A piece in motion passes over everything.
func (b *Board) stacked() []*figure {
	figures := slices.Concat(b.motion.taken, b.pieces, b.over)
	if i := slices.Index(figures, b.motion.figure); i >= 0 {
		figures = append(slices.Delete(figures, i, i+1), b.motion.figure)
	}
	return figures
}

func (b *Board) position(f *figure) {
	at := b.view.placeOf(f.At)
	if f.adrift != nil {
		at = *f.adrift
	}
	f.show(b.view.seen(f.Sprite), at, b.projection)
}

// CreateRenderer is for Fyne.
func (b *Board) CreateRenderer() fyne.WidgetRenderer { return renderer{b} }

type renderer struct{ *Board }

func (r renderer) Layout(fyne.Size)             { r.arrange() }
func (r renderer) Objects() []fyne.CanvasObject { return r.objects }
func (r renderer) Destroy()                     {}

func (r renderer) Refresh() {
	r.arrange()
	r.pad.repaint()
}

func (r renderer) MinSize() fyne.Size {
	box := r.view.bounds()
	return fyne.NewSize(float32(box.Width())*r.minCell, float32(box.Height())*r.minCell)
}
