package ui

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"chuhe/internal/access"
)

// Translate returns a text in the player's language.
type Translate func(key string, values ...any) string

// Describer is a widget that a screen reader can read. The layout tests fail on any other that shows words or takes touches.
type Describer interface {
	Describe(text Translate) []Part
}

// Part is one thing that a screen reader stops at.
type Part struct {
	Role access.Role
	Name string
	// Key tells the parts of one widget apart while their names change. It must be comparable.
	Key any
	// Position and Size are within the widget. A zero Size means the whole of it.
	Position fyne.Position
	Size     fyne.Size

	Press             func() // may be nil
	Disabled, Checked bool
	// Live text is said whenever it changes.
	Live bool
	// Fleeting text is only said, if it is Live, and the reader does not stop at it.
	Fleeting bool

	// Instead, unless it is nil, is a child of the widget that is read in place of this part.
	Instead fyne.CanvasObject
}

// Described gives a picture, or anything else without words of its own, a name for screen readers.
func Described(name string, picture fyne.CanvasObject) *fyne.Container {
	return arrange(described{name: name}, picture)
}

type described struct {
	padding
	name string
}

// ReadTogether makes one stop, for a screen reader, of all the words in an object.
func ReadTogether(object fyne.CanvasObject) *fyne.Container { return arrange(together{}, object) }

type together struct{ padding }

// Parts returns what an object says of itself. A container says nothing, unless it is Described or ReadTogether.
func Parts(object fyne.CanvasObject, text Translate) (parts []Part, ok bool) {
	if c, isContainer := object.(*fyne.Container); isContainer {
		if _, ok := ownLayout(c).(together); ok {
			return []Part{{Name: NameOf(c.Objects[0], text), Live: true}}, true
		}
		layout, ok := ownLayout(c).(described)
		return []Part{{Name: layout.name}}, ok
	}
	if describer, ok := object.(Describer); ok {
		return describer.Describe(text), true
	}
	return nil, false
}

// InReadingOrder returns a container's visible objects from top to bottom, and those side by side from left to right.
func InReadingOrder(c *fyne.Container) []fyne.CanvasObject {
	above := func(a, b fyne.CanvasObject) bool { return a.Position().Y+a.Size().Height <= b.Position().Y+1 }
	objects := slices.Clone(visible(c.Objects))
	slices.SortStableFunc(objects, func(a, b fyne.CanvasObject) int {
		switch {
		case above(a, b):
			return -1
		case above(b, a):
			return 1
		default:
			return int(a.Position().X - b.Position().X)
		}
	})
	return objects
}

// NameOf joins the names of all that is in an object.
func NameOf(object fyne.CanvasObject, text Translate) string {
	var names []string
	if parts, ok := Parts(object, text); ok {
		for _, part := range parts {
			if part.Instead != nil {
				part.Name = NameOf(part.Instead, text)
			}
			names = append(names, part.Name)
		}
	} else if c, ok := object.(*fyne.Container); ok {
		for _, child := range InReadingOrder(c) {
			names = append(names, NameOf(child, text))
		}
	}
	return JoinNames(names...)
}

// JoinNames makes one name of those that are not empty, with a pause after each.
func JoinNames(names ...string) string {
	return strings.Join(slices.DeleteFunc(names, func(name string) bool { return name == "" }), ", ")
}

// Describe implements Describer.
func (l *Label) Describe(Translate) []Part {
	switch {
	case l.ornament:
		return nil
	case l.style.size >= headingSize:
		return []Part{{Role: access.Heading, Name: l.text, Live: true}}
	default:
		return []Part{{Name: l.text, Live: true}}
	}
}

// Ornament reports whether the label is only a picture of words, which a screen reader passes over.
func (l *Label) Ornament() bool { return l.ornament }

// AsOrnament makes it one, such as a number on the scale of a graph that is Described.
func (l *Label) AsOrnament() *Label {
	l.ornament = true
	return l
}

// Describe implements Describer.
func (b *Button) Describe(text Translate) []Part {
	part := Part{Role: access.Button, Name: NameOf(b.content, text), Disabled: b.disabled, Press: func() { b.Tapped(nil) }}
	if !strings.Contains(part.Name, b.Text()) {
		part.Name = JoinNames(b.Text(), part.Name)
	}
	if b.switchedOn != nil {
		part.Role, part.Checked = access.Switch, *b.switchedOn
	} else if b.chosen || b.option {
		part.Role, part.Checked = access.Option, b.chosen
	}
	return []Part{part}
}

// Describe implements Describer. An area without words, such as the veil behind a sheet, is passed over.
func (a *TouchArea) Describe(text Translate) []Part {
	if a.tapped == nil {
		return []Part{{Instead: a.content}}
	}
	part := Part{Role: access.Button, Name: NameOf(a.content, text), Press: a.tapped, Live: true}
	if a.chosen {
		part.Role, part.Checked = access.Option, true
	}
	return []Part{part}
}

// Describe implements Describer.
func (e *Entry) Describe(text Translate) []Part {
	name := JoinNames(e.PlaceHolder, e.Text)
	if name == "" {
		name = text("access.empty_field")
	}
	return []Part{{Role: access.Field, Name: name, Press: func() {
		if c := fyne.CurrentApp().Driver().CanvasForObject(e); c != nil {
			c.Focus(e)
		}
	}}}
}

// Describe implements Describer.
func (p *ProgressBar) Describe(Translate) []Part {
	return []Part{{Name: fmt.Sprintf("%.0f%%", 100*min(max(p.done, 0), 1))}}
}

// Describe implements Describer. A card is one stop, and its clock is not read out as it ticks.
func (c *PlayerCard) Describe(text Translate) []Part { return []Part{{Name: NameOf(c.parts, text)}} }

// Describe implements Describer. The moves are not live, since the board announces each in full.
func (s *MoveStrip) Describe(text Translate) []Part {
	if remark := s.remark.Text(); remark != "" {
		return []Part{{Name: remark, Live: true}}
	}
	if len(s.pairs) == 0 {
		return nil
	}
	return []Part{{Role: access.Button, Name: JoinNames(text("game.moves"), NameOf(s.grid, text)), Press: s.area.tapped}}
}
