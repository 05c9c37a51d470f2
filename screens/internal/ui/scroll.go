package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// A phone calls a touch a drag after 4 units, which an unsteady finger passes
// without meaning to. Within this distance it still presses the button under it.
const steadyDistance = 14

// Scroll scrolls flowing content up and down.
type Scroll struct {
	container.Scroll
	body *fyne.Container
	// moved, if set, is called when another part of the content may have come into sight.
	moved func()

	dragging bool
	pressed  *Button
	travel   float32
}

// NewScroll returns a scroll whose content is at least as tall as itself.
func NewScroll(content fyne.CanvasObject) *Scroll {
	s := &Scroll{}
	s.body = arrange(&scrollBody{}, content)
	s.Content, s.Direction = s.body, container.ScrollVerticalOnly
	s.ExtendBaseWidget(s)
	return s
}

// Resize implements fyne.CanvasObject.
func (s *Scroll) Resize(size fyne.Size) {
	s.body.Layout.(*scrollBody).width = size.Width
	s.Scroll.Resize(size)
	s.tellMoved()
}

// ScrollToOffset scrolls so that a position of the content is at the top.
func (s *Scroll) ScrollToOffset(offset fyne.Position) {
	s.Scroll.ScrollToOffset(offset)
	s.tellMoved()
}

func (s *Scroll) tellMoved() {
	if s.moved != nil {
		s.moved()
	}
}

// Reflow lays the content out again after its height has changed.
func (s *Scroll) Reflow() {
	s.body.Resize(s.Size().Max(s.body.MinSize()))
	Relayout(s.body)
	s.Scroll.ScrollToOffset(fyne.NewPos(0, min(s.Offset.Y, s.body.Size().Height-s.Size().Height)))
	s.Base.Refresh()
	s.tellMoved()
}

// HeightFor returns the height at which nothing would need scrolling.
func (s *Scroll) HeightFor(width float32) float32 { return HeightFor(s.body.Objects[0], width) }

// Dragged implements fyne.Draggable.
func (s *Scroll) Dragged(event *fyne.DragEvent) {
	if !s.dragging {
		s.dragging, s.travel = true, 0
		s.pressed = buttonAt(s.body, event.Position.Subtract(event.Dragged))
	}
	if s.travel += max(event.Dragged.DX, -event.Dragged.DX, event.Dragged.DY, -event.Dragged.DY); s.travel > steadyDistance {
		s.pressed = nil
	}
	if s.pressed == nil {
		s.ScrollToOffset(fyne.NewPos(0, max(s.Offset.Y-event.Dragged.DY, 0)))
	}
}

// DragEnd implements fyne.Draggable.
func (s *Scroll) DragEnd() {
	pressed := s.pressed
	s.dragging, s.pressed = false, nil
	if pressed != nil {
		pressed.Tapped(nil)
	}
}

// buttonAt finds the button at a position in the coordinates of the object's parent.
func buttonAt(object fyne.CanvasObject, at fyne.Position) *Button {
	at = at.Subtract(object.Position())
	if size := object.Size(); !object.Visible() || at.X < 0 || at.Y < 0 || at.X > size.Width || at.Y > size.Height {
		return nil
	}
	if c, ok := object.(*fyne.Container); ok {
		for _, child := range c.Objects {
			if button := buttonAt(child, at); button != nil {
				return button
			}
		}
	}
	button, _ := object.(*Button)
	return button
}

// FindScroll returns the first Scroll in a tree of containers, or nil.
func FindScroll(object fyne.CanvasObject) *Scroll {
	if c, ok := object.(*fyne.Container); ok {
		for _, child := range c.Objects {
			if scroll := FindScroll(child); scroll != nil {
				return scroll
			}
		}
	}
	scroll, _ := object.(*Scroll)
	return scroll
}

type scrollBody struct {
	padding
	width float32
}

func (b *scrollBody) MinSize(objects []fyne.CanvasObject) fyne.Size {
	if b.width == 0 {
		return fyne.Size{}
	}
	return fyne.NewSize(0, b.heightFor(objects, b.width))
}
