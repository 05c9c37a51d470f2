package tapguard

import (
	"reflect"

	"fyne.io/fyne/v2"

	"chuhe/screens/internal/ui"
)

type box struct{ min, max fyne.Position }

func (b box) centre() fyne.Position { return fyne.NewPos((b.min.X+b.max.X)/2, (b.min.Y+b.max.Y)/2) }

func (b box) contains(p fyne.Position) bool {
	return p.X >= b.min.X && p.X <= b.max.X && p.Y >= b.min.Y && p.Y <= b.max.Y
}

func (b box) intersection(other box) box {
	return box{
		fyne.NewPos(max(b.min.X, other.min.X), max(b.min.Y, other.min.Y)),
		fyne.NewPos(min(b.max.X, other.max.X), min(b.max.Y, other.max.Y)),
	}
}

// identity is what makes two controls the same to the player, though a page that is built again makes them anew.
type identity struct {
	surface any
	kind    reflect.Type
	text    string
}

// control is something that may take a touch.
type control struct {
	identity
	visible  box
	scroll   *ui.Scroll // that it is in, or nil
	tappable bool       // it acts when the finger lifts, whether or not it saw the finger land
	shield   *Shield
}

// survey is the controls on the screen at one moment.
type survey struct {
	controls []control
	offsets  map[*ui.Scroll]fyne.Position
}

func take(surfaces []Surface) survey {
	s := survey{offsets: map[*ui.Scroll]fyne.Position{}}
	for _, surface := range surfaces {
		screen := box{max: fyne.Position{}.Add(surface.Root.Size())}
		s.add(surface.Root, fyne.Position{}, control{identity: identity{surface: surface.ID}, visible: screen})
	}
	return s
}

// add adds the controls of a tree. outer has what they inherit, and the part of the screen that they are clipped to.
func (s *survey) add(object fyne.CanvasObject, origin fyne.Position, outer control) {
	at := origin.Add(object.Position())
	visible := outer.visible.intersection(box{at, at.Add(object.Size())})
	if !object.Visible() || visible.max.X <= visible.min.X || visible.max.Y <= visible.min.Y {
		return
	}
	c := outer
	c.visible, c.kind = visible, reflect.TypeOf(object)
	switch o := object.(type) {
	case *fyne.Container:
		for _, child := range o.Objects {
			s.add(child, at, outer)
		}
	case *ui.Scroll:
		c.scroll, s.offsets[o] = o, o.Offset
		s.add(o.Content, at, c)
	case *ui.Button:
		c.text, c.tappable = o.Text(), true
		s.controls = append(s.controls, c)
	case *ui.Label, *ui.IconImage:
	case fyne.Widget:
		_, c.tappable = o.(*ui.TouchArea)
		s.controls = append(s.controls, c)
	}
}

// find returns the same control in the same place, or nil.
func (s survey) find(c *control) *control {
	for i := range s.controls {
		if old := &s.controls[i]; old.identity == c.identity && old.visible.contains(c.visible.centre()) && c.visible.contains(old.visible.centre()) {
			return old
		}
	}
	return nil
}

// scrolled reports whether a scroll, which may be nil, has moved since. What the player scrolls into sight is no surprise.
func (s survey) scrolled(scroll *ui.Scroll) bool {
	offset, known := s.offsets[scroll]
	return known && offset != scroll.Offset
}
