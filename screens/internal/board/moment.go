package board

import (
	"cmp"
	"image"
	"math"
	"slices"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"chuhe/screens/internal/art"
)

// moment is a short show on the board, such as a capture. It takes no touches, and holds none up.
type moment struct {
	actors    []*actor
	animation *fyne.Animation
	now       time.Duration
	drawing   bool // its pictures have been asked for
}

// actor is a cue with the canvas object that shows it.
type actor struct {
	Cue
	raster  *canvas.Raster
	picture atomic.Pointer[image.RGBA] // nil until it has been drawn
	partial *image.RGBA                // the part of the picture that a brush has passed
	brushed float64
}

// Perform starts a moment. Call it after SetScene: an item of the scene that has a cue
// makes its entrance by that cue. With less motion, the moment is over at once.
func (b *Board) Perform(cues ...Cue) {
	m := &moment{animation: &fyne.Animation{Curve: fyne.AnimationLinear}}
	for _, cue := range cues {
		m.actors = append(m.actors, newActor(cue))
		m.animation.Duration = max(m.animation.Duration, cue.end)
	}
	b.moments = append(b.moments, m)
	if b.lessMotion || len(cues) == 0 {
		b.end(m)
		return
	}
	m.animation.Tick = func(progress float32) {
		switch {
		case !slices.Contains(b.moments, m):
		case progress >= 1:
			b.end(m)
		default:
			b.advance(m, time.Duration(float64(progress)*float64(m.animation.Duration)))
		}
	}
	b.arrange()
	m.animation.Start()
}

// Remaining returns how long it will be until the moments in progress are over.
func (b *Board) Remaining() (left time.Duration) {
	for _, m := range b.moments {
		left = max(left, m.animation.Duration-m.now)
	}
	return left
}

// EndMoments cuts short whatever is being performed.
func (b *Board) EndMoments() {
	for len(b.moments) > 0 {
		b.moments[0].animation.Stop()
		b.end(b.moments[0])
	}
}

func (b *Board) end(m *moment) {
	b.moments = slices.DeleteFunc(b.moments, func(other *moment) bool { return other == m })
	for _, a := range m.actors {
		a.finish()
	}
	b.arrange()
}

func (b *Board) advance(m *moment, now time.Duration) {
	if !m.drawing {
		m.drawing = true
		go drawPictures(m.actors, b.view, b.projection)
	}
	m.now = now
	for _, a := range m.actors {
		a.show(now, b.view, b.projection)
	}
	b.pad.repaint()
}

// drawPictures runs in the background, since a brush stroke takes several frames to draw. The small ones come first, and the move's slide covers the wait.
func drawPictures(actors []*actor, v view, p projection) {
	size := func(a *actor) float64 { return a.Sprite.Bounds().Width() * a.Sprite.Bounds().Height() }
	for _, a := range slices.SortedFunc(slices.Values(actors), func(a, b *actor) int { return cmp.Compare(size(a), size(b)) }) {
		box := a.Sprite.Bounds()
		pixels := func(cells float64) int { return int(math.Round(cells * p.cell * p.scale)) }
		a.picture.Store(art.Render(v.seen(a.Sprite), pixels(box.Width()), pixels(box.Height())))
	}
}

// cued reports whether an item of the scene is still making its entrance.
func (b *Board) cued(item Item) bool {
	return slices.ContainsFunc(b.moments, func(m *moment) bool {
		return slices.ContainsFunc(m.actors, func(a *actor) bool { return a.stays && a.Item == item })
	})
}

// cast returns the canvas objects of the moments, either under the pieces or over them.
func (b *Board) cast(under bool) (objects []fyne.CanvasObject) {
	for _, m := range b.moments {
		for _, a := range m.actors {
			if a.under == under {
				objects = append(objects, a.raster)
			}
		}
	}
	return objects
}

func newActor(cue Cue) *actor {
	a := &actor{Cue: cue}
	// The picture keeps its own size, and the graphics card stretches it.
	a.raster = canvas.NewRaster(func(int, int) image.Image {
		if a.partial != nil {
			return a.partial
		}
		return a.picture.Load()
	})
	a.raster.ScaleMode, a.raster.Hidden = canvas.ImageScaleFastest, true
	return a
}

func (a *actor) finish() {
	if then := a.then; then != nil {
		a.then = nil
		then()
	}
}

func (a *actor) show(now time.Duration, v view, p projection) {
	over := now >= a.end
	if over {
		a.finish()
	}
	a.raster.Hidden = now < a.start || over && !a.stays || a.picture.Load() == nil
	if a.raster.Hidden {
		return
	}
	sprite := v.seen(a.Sprite)
	look := a.look(min(1, float64(now-a.start)/float64(a.end-a.start)))
	box, at := sprite.Bounds(), v.placeOf(a.At)
	// It grows about its own middle.
	dx, dy := box.Width()*(look.scale-1)/2, box.Height()*(look.scale-1)/2
	grown := art.Box{Left: box.Left - dx, Top: box.Top - dy, Right: box.Right + dx, Bottom: box.Bottom + dy}
	a.raster.Move(p.position(place{at.x + look.offset.x + grown.Left, at.y + look.offset.y + grown.Top}))
	a.raster.Resize(p.size(grown))
	a.raster.Translucency = 1 - look.opacity
	if brushed := 1 - look.unbrushed; a.brushes && (brushed != a.brushed || a.partial == nil) {
		a.brushed = brushed
		a.brush(brushDirection(sprite))
	}
}

// brushDirection is the way in which a sprite is drawn, along one axis of the screen.
func brushDirection(sprite art.Sprite) image.Point {
	if shifted, ok := sprite.(art.Shifted); ok {
		if swash, ok := shifted.Sprite.(art.Swash); ok && swash.Turned {
			return image.Pt(-1, 0)
		}
		return image.Pt(1, 0)
	}
	// A line starts at its point, which is the origin of its bounds.
	box := sprite.Bounds()
	if box.Width() >= box.Height() {
		return image.Pt(int(math.Copysign(1, box.Left+box.Right)), 0)
	}
	return image.Pt(0, int(math.Copysign(1, box.Top+box.Bottom)))
}

// brush copies as much of the picture as the brush has passed.
func (a *actor) brush(direction image.Point) {
	whole := a.picture.Load()
	if a.partial == nil {
		a.partial = image.NewRGBA(whole.Rect)
	}
	size := whole.Rect.Size()
	for row := range size.Y {
		// Some hairs run ahead of others.
		hair := float64(uint32(row/(size.Y/48+1))*0x9E3779B1>>24) / 255
		left := min(a.brushed*(1+0.25*hair)-1, 0)
		if direction.X == 0 {
			left = a.brushed - 1
		}
		passed := whole.Rect.Add(image.Pt(int(left*float64(direction.X*size.X)), int(left*float64(direction.Y*size.Y))))
		if passed = passed.Intersect(image.Rect(0, row, size.X, row+1)); !passed.Empty() {
			from, to := whole.PixOffset(passed.Min.X, row), whole.PixOffset(passed.Max.X, row)
			copy(a.partial.Pix[from:to], whole.Pix[from:to])
		}
	}
	a.raster.Refresh()
}
