package board

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
)

const (
	slideTime  = 150 * time.Millisecond
	lingerTime = 700 * time.Millisecond // long enough for a slow disk to save a move
)

// motion is the one piece that is sliding or being carried.
type motion struct {
	figure    *figure
	animation *fyne.Animation // nil while it is carried
	taken     []*figure       // what it captures, which stays in view until it arrives
}

// Slide moves the piece on one point to another, in place of any piece there.
// It starts from wherever the piece is drawn, so one that was dragged only settles.
// Call it before SetScene with the move's result.
func (b *Board) Slide(from, to Point) {
	f := b.pieceAt(from)
	if f == nil {
		return
	}
	start := b.view.placeOf(from)
	if f.adrift != nil {
		start = *f.adrift
	}
	b.settle()
	if taken := b.pieceAt(to); taken != nil && taken != f {
		b.pieces = slices.DeleteFunc(b.pieces, func(other *figure) bool { return other == taken })
		b.motion.taken = []*figure{taken}
	}
	f.At, f.adrift = to, &start
	b.motion.figure = f
	arrive := func() {
		b.settle()
		b.arrange()
	}
	if b.lessMotion {
		arrive()
		return
	}
	b.glide(to, slideTime, arrive)
}

// Linger rests a piece that has just been dropped on a point, for an owner that
// needs a moment to accept the move. If no Slide follows soon, the piece goes back.
func (b *Board) Linger(on Point) {
	if f := b.carried(); f != nil && f.adrift != nil {
		b.glide(on, lingerTime, func() { b.Slide(f.At, f.At) })
	}
}

// glide takes the piece in motion to a point, and keeps it there for what remains of the time.
func (b *Board) glide(point Point, total time.Duration, then func()) {
	f := b.motion.figure
	from, to := *f.adrift, b.view.placeOf(point)
	animation := &fyne.Animation{Duration: total, Curve: fyne.AnimationLinear}
	animation.Tick = func(progress float32) {
		switch {
		case b.motion.animation != animation: // overtaken by another move
		case progress >= 1:
			then()
		default:
			share := float64(fyne.AnimationEaseOut(min(1, progress*float32(total)/float32(slideTime))))
			f.adrift = &place{from.x + (to.x-from.x)*share, from.y + (to.y-from.y)*share}
			b.position(f)
		}
	}
	b.motion.animation = animation
	b.arrange()
	animation.Start()
}

// Carry makes the piece on a point follow the finger that is down. Unless it is
// told to Slide elsewhere by then, it slides back when the touch ends.
func (b *Board) Carry(p Point) {
	if f := b.pieceAt(p); f != nil && b.pad.touch != nil {
		b.settle()
		b.motion.figure = f
		b.arrange()
	}
}

func (b *Board) carried() *figure {
	if b.motion.animation != nil {
		return nil
	}
	return b.motion.figure
}

func (b *Board) carryTo(at place) {
	if f := b.carried(); f != nil {
		f.adrift = &at
		b.position(f)
	}
}

func (b *Board) putBack() {
	switch f := b.carried(); {
	case f == nil:
	case f.adrift == nil:
		b.settle()
	default:
		b.Slide(f.At, f.At)
	}
}

// settle ends any motion at once. The caller arranges the board.
func (b *Board) settle() {
	if b.motion.animation != nil {
		b.motion.animation.Stop()
	}
	if b.motion.figure != nil {
		b.motion.figure.adrift = nil
	}
	b.spare = append(b.spare, b.motion.taken...)
	b.motion = motion{}
}

func (b *Board) forgetMotionUnlessIn(pieces []Item) {
	if f := b.motion.figure; f != nil && !slices.ContainsFunc(pieces, func(item Item) bool { return item.At == f.At }) {
		b.settle()
	}
}

func (b *Board) pieceAt(p Point) *figure {
	if i := slices.IndexFunc(b.pieces, func(f *figure) bool { return f.At == p }); i >= 0 {
		return b.pieces[i]
	}
	return nil
}
