// Package screenreader keeps a screen reader, such as TalkBack, in step with what is shown.
//
// After each frame it asks the widgets to describe themselves, publishes them as nodes, and
// announces the text that has changed. It does nothing while no screen reader is on.
package screenreader

import (
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"chuhe/internal/access"
	"chuhe/screens/internal/tapguard"
	"chuhe/screens/internal/ui"
)

// Device is the system's side. It may call act on any goroutine.
type Device interface {
	ScreenReaderOn() bool
	SetAccessible(screen access.Screen, act func(id int32, action access.Action))
	Announce(text string)
}

// Reader belongs to the UI goroutine.
type Reader struct {
	Device Device
	Canvas fyne.Canvas
	Text   ui.Translate
	Post   func(func())
	// Surfaces returns what can be reached: the page or sheet in front, and then anything above it.
	Surfaces func() []tapguard.Surface
	// SheetOpen reports whether the first surface is a sheet, whose text is read out when it opens.
	SheetOpen func() bool

	front   any
	stops   []stop
	screen  access.Screen
	lastID  int32
	waiting bool // a look has been posted
}

// Hook returns an invisible object to put in the window, through which the reader learns of each frame.
func (r *Reader) Hook() fyne.CanvasObject { return &fyne.Container{Layout: frameHook{r}} }

// frameHook is asked for its least size before each frame, when the layout may not yet be done.
type frameHook struct{ *Reader }

func (h frameHook) MinSize([]fyne.CanvasObject) fyne.Size {
	if !h.waiting && h.Device.ScreenReaderOn() {
		h.waiting = true
		h.Post(h.Look)
	}
	return fyne.Size{}
}

func (frameHook) Layout([]fyne.CanvasObject, fyne.Size) {}

// Look publishes the screen if it has changed, and announces what is new on it.
func (r *Reader) Look() {
	r.waiting = false
	surfaces := r.Surfaces()
	if len(surfaces) == 0 || !r.Device.ScreenReaderOn() {
		return
	}
	found := survey{text: r.Text}
	for _, surface := range surfaces {
		found.add(surface.Root, stop{surface: surface.ID, at: r.Canvas.Content().Position()}) // past a phone's status bar
	}
	before, opened := r.stops, surfaces[0].ID != r.front
	r.stops, r.front = found.stops, surfaces[0].ID
	r.number(before)

	screen := access.Screen{Title: r.screen.Title}
	if opened { // a title that followed the heading would have a game's status said twice
		screen.Title = r.title()
	}
	for _, s := range r.stops {
		if !s.Fleeting {
			screen.Nodes = append(screen.Nodes, s.node(r.Canvas))
		}
	}
	if screen.Title != r.screen.Title || !slices.Equal(screen.Nodes, r.screen.Nodes) {
		r.screen = screen
		r.Device.SetAccessible(screen, func(id int32, action access.Action) { r.Post(func() { r.act(id, action) }) })
	}
	if news := r.news(before, opened); news != "" {
		r.Device.Announce(news)
	}
}

func (r *Reader) title() string {
	if i := slices.IndexFunc(r.stops, func(s stop) bool { return s.Role == access.Heading }); i >= 0 {
		return r.stops[i].Name
	}
	return r.Text("menu.name")
}

// number gives each stop the ID that it had before, so that the reader's focus stays on it. A stop is
// known by its widget, or else by its key or name, since a page that is built again has new widgets.
func (r *Reader) number(before []stop) {
	type identity struct{ surface, what, key any }
	taken := map[int32]bool{}
	for _, identify := range []func(stop) identity{
		func(s stop) identity { return identity{s.surface, s.widget, s.Key} },
		func(s stop) identity {
			if s.Key != nil {
				return identity{s.surface, nil, s.Key}
			}
			return identity{s.surface, s.Name, nil}
		},
	} {
		free := map[identity][]int32{}
		for _, s := range before {
			if !taken[s.id] {
				free[identify(s)] = append(free[identify(s)], s.id)
			}
		}
		for i, s := range r.stops {
			if ids := free[identify(s)]; s.id == 0 && len(ids) > 0 {
				r.stops[i].id, taken[ids[0]], free[identify(s)] = ids[0], true, ids[1:]
			}
		}
	}
	for i := range r.stops {
		if r.stops[i].id == 0 {
			r.lastID++
			r.stops[i].id = r.lastID
		}
	}
}

// news returns the live text that is new. A page that has just opened is left for the player to explore.
func (r *Reader) news(before []stop, opened bool) string {
	known, scrolled := map[string]bool{}, map[*ui.Scroll]float32{}
	for _, s := range before {
		known[s.gist()] = true
		if s.scroll != nil {
			scrolled[s.scroll.Scroll] = s.scroll.offset
		}
	}
	var news []string
	for _, s := range r.stops {
		if !s.Live || known[s.gist()] || opened && s.surface == r.front && (!r.SheetOpen() || s.Name == r.screen.Title) {
			continue
		}
		if s.scroll != nil {
			if offset, ok := scrolled[s.scroll.Scroll]; ok && offset != s.scroll.offset {
				continue
			}
		}
		news = append(news, s.Name)
	}
	return strings.Join(news, "\n")
}

// gist leaves the digits out of a label, so that a count or a score that runs is not read out at every step.
func (s stop) gist() string {
	if _, isLabel := s.widget.(*ui.Label); !isLabel {
		return s.Name
	}
	return strings.Join(strings.FieldsFunc(s.Name, unicode.IsDigit), "#")
}

// act looks first, so that a control that has gone since it was published is not pressed.
func (r *Reader) act(id int32, action access.Action) {
	r.Look()
	i := slices.IndexFunc(r.stops, func(s stop) bool { return s.id == id })
	if i < 0 {
		return
	}
	const page = 0.8 // of the height, so that a little stays in sight
	switch s := r.stops[i]; {
	case action == access.Press && s.Press != nil:
		s.Press()
	case action == access.Reveal:
		s.reveal()
	case action == access.ScrollForward && s.scroll != nil:
		s.scroll.by(page * s.scroll.Size().Height)
	case action == access.ScrollBack && s.scroll != nil:
		s.scroll.by(-page * s.scroll.Size().Height)
	}
	r.Look()
}
