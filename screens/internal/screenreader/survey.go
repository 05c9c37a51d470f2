package screenreader

import (
	"image"
	"strings"

	"fyne.io/fyne/v2"

	"chuhe/internal/access"
	"chuhe/screens/internal/ui"
)

// stop is a part of a widget, with its place on the screen.
type stop struct {
	ui.Part
	id      int32
	surface any
	widget  fyne.CanvasObject
	at      fyne.Position // on the screen, even if it has been scrolled out of sight
	scroll  *scrolled     // that it is in, or that it is if its role is List; otherwise nil
}

type scrolled struct {
	*ui.Scroll
	at     fyne.Position
	offset float32 // when it was surveyed
}

// survey collects the stops of the screen in reading order.
type survey struct {
	text  ui.Translate
	stops []stop
}

// add adds a tree. outer has what its stops inherit, and the position of its parent.
func (s *survey) add(object fyne.CanvasObject, outer stop) {
	if !object.Visible() {
		return
	}
	outer.widget, outer.at = object, outer.at.Add(object.Position())
	if parts, ok := ui.Parts(object, s.text); ok {
		for _, part := range parts {
			s.addPart(part, outer)
		}
		return
	}
	switch o := object.(type) {
	case *fyne.Container:
		for _, child := range ui.InReadingOrder(o) {
			s.add(child, outer)
		}
	case *ui.Scroll:
		outer.scroll = &scrolled{o, outer.at, o.Offset.Y}
		if o.Content.Size().Height > o.Size().Height+1 {
			list := outer
			list.Part = ui.Part{Role: access.List, Size: o.Size()}
			s.stops = append(s.stops, list)
		}
		s.add(o.Content, outer)
	}
}

func (s *survey) addPart(part ui.Part, owner stop) {
	if part.Instead != nil {
		s.add(part.Instead, owner)
		return
	}
	if part.Name == "" {
		return
	}
	if part.Size.IsZero() {
		part.Size = owner.widget.Size()
	}
	part.Name = strings.ReplaceAll(part.Name, " · ", ", ") // a voice would say "dot"
	owner.Part, owner.at = part, owner.at.Add(part.Position)
	s.stops = append(s.stops, owner)
}

// node describes the stop in pixels. One that is scrolled out of sight keeps a sliver at the edge,
// since a screen reader skips what has no size, and so would never ask for it to be revealed.
func (s stop) node(canvas fyne.Canvas) access.Node {
	node := access.Node{ID: s.id, Role: s.Role, Name: s.Name, Pressable: s.Press != nil, Disabled: s.Disabled, Checked: s.Checked}
	top, bottom := s.at.Y, s.at.Y+s.Size.Height
	if in := s.scroll; in != nil {
		const sliver = 2
		first, last := in.at.Y, in.at.Y+in.Size().Height
		top, bottom = min(max(top, first), last-sliver), max(min(bottom, last), first+sliver)
		if s.Role == access.List {
			node.MoreBefore, node.MoreAfter = in.offset > 0, in.offset+in.Size().Height < in.Content.Size().Height-1
		}
	}
	pixel := func(x, y float32) image.Point { return image.Pt(canvas.PixelCoordinateForPosition(fyne.NewPos(x, y))) }
	node.Bounds = image.Rectangle{Min: pixel(s.at.X, top), Max: pixel(s.at.X+s.Size.Width, bottom)}
	return node
}

// reveal scrolls the stop into sight, with room to spare, so that a list makes its next row too.
func (s stop) reveal() {
	if s.scroll == nil || s.Role == access.List {
		return
	}
	height, top := s.scroll.Size().Height, s.at.Y-s.scroll.at.Y
	over := top + s.Size.Height + ui.TouchSize - height
	if top < ui.TouchSize {
		s.scroll.by(top - ui.TouchSize)
	} else if over > 0 {
		s.scroll.by(min(over, top))
	}
}

func (s *scrolled) by(distance float32) {
	end := s.Content.Size().Height - s.Size().Height
	s.ScrollToOffset(fyne.NewPos(0, max(min(s.offset+distance, end), 0)))
}
