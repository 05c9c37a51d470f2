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

	drag *drag // nil while no finger is dragging
	// tappedAt is where the latest drag was taken for a tap. The driver may still be coasting there.
	tappedAt *fyne.Position
}

// drag follows one finger.
type drag struct {
	latest  fyne.Position
	moved   fyne.Delta
	pressed *Button // nil once the finger has gone too far for a tap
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

// Dragged implements fyne.Draggable. After the finger has lifted, the mobile driver goes on sending
// smaller and smaller drags from the same position. They scroll, and are no part of the finger's way.
func (s *Scroll) Dragged(event *fyne.DragEvent) {
	switch {
	case s.tappedAt != nil && *s.tappedAt == event.Position:
		return
	case s.drag == nil:
		s.drag = &drag{moved: event.Dragged, pressed: buttonAt(s.body, event.Position.Subtract(event.Dragged))}
	case event.Position != s.drag.latest:
		step := event.Position.Subtract(s.drag.latest)
		s.drag.moved = fyne.NewDelta(s.drag.moved.DX+step.X, s.drag.moved.DY+step.Y)
	case s.drag.pressed != nil:
		lifted := event.Position
		s.DragEnd()
		s.tappedAt = &lifted
		return
	}
	s.drag.latest = event.Position
	if moved := s.drag.moved; max(moved.DX, -moved.DX, moved.DY, -moved.DY) > steadyDistance {
		s.drag.pressed = nil
	}
	if s.drag.pressed == nil {
		s.ScrollToOffset(fyne.NewPos(0, max(s.Offset.Y-event.Dragged.DY, 0)))
	}
}

// DragEnd implements fyne.Draggable.
func (s *Scroll) DragEnd() {
	ended := s.drag
	s.drag, s.tappedAt = nil, nil
	if ended != nil && ended.pressed != nil {
		ended.pressed.Tapped(nil)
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
