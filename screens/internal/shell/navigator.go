package shell

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"chuhe/screens/internal/screenreader"
	"chuhe/screens/internal/tapguard"
	"chuhe/screens/internal/ui"
	"chuhe/sound"
)

// Navigator is the stack of pages, with the home page at the bottom.
type Navigator struct {
	canvas   fyne.Canvas
	layer    *fyne.Container
	dialogs  *Dialogs
	guard    *tapguard.Guard
	setMusic func(sound.Music)
	now      func() time.Time

	stack        []*stackEntry
	active       Page // nil in the background, and while the pages change
	inBackground bool
	dragStolenAt time.Time
	builtFor     ui.Look
}

type stackEntry struct {
	page   Page
	scroll *ui.Scroll // of the latest build, whose offset the next one takes over
	sheet  *sheet     // that Interrupt has put aside
}

// Install gives env its Nav and Dialogs, and a window the content that they draw on.
// From then on, env.Post guards what the posted work brings up against taps that were meant for something else.
func Install(env *Env, window fyne.Window, setMusic func(sound.Music), resized func(fyne.Size)) {
	canvas, post := window.Canvas(), env.Post
	nav := &Navigator{canvas: canvas, layer: ui.Stack(), setMusic: setMusic, now: env.Clock.Now}
	nav.guard = tapguard.New(nav.surfaces, env.Clock.Now, post, env.Platform.Handheld())
	env.Post = func(f func()) { post(func() { nav.guard.Unprompted(f) }) }
	nav.dialogs = &Dialogs{env: env, canvas: canvas, guard: nav.guard, sheetLayer: ui.Stack(), toastLayer: ui.Stack(), toastTimer: env.NewTimer()}
	env.Nav, env.Dialogs = nav, nav.dialogs
	env.Reader = &screenreader.Reader{
		Device: env.Platform, Canvas: canvas, Text: env.Text, Post: post, Surfaces: nav.surfaces, SheetOpen: nav.dialogs.SheetOpen,
	}
	window.SetPadded(false)
	window.SetContent(ui.Window(resized, nav.layer, nav.dialogs.sheetLayer, nav.dialogs.toastLayer, nav.guard.Layer, env.Reader.Hook()))
	canvas.SetOnTypedKey(func(event *fyne.KeyEvent) {
		if ui.IsBackKey(event) {
			nav.Back()
		}
	})
}

// surfaces returns what takes touches: the sheet or else the page, and the toast.
func (n *Navigator) surfaces() []tapguard.Surface {
	if len(n.stack) == 0 {
		return nil
	}
	d, front := n.dialogs, tapguard.Surface{ID: n.stack[len(n.stack)-1], Root: n.layer}
	if d.SheetOpen() {
		front = tapguard.Surface{ID: d.sheet, Root: d.sheetLayer}
	}
	return []tapguard.Surface{front, {ID: d.toastCount, Root: d.toastLayer}}
}

// Layer returns the container that shows the page on top.
func (n *Navigator) Layer() *fyne.Container { return n.layer }

// Top returns the page that is shown.
func (n *Navigator) Top() Page { return n.stack[len(n.stack)-1].page }

// IsTop reports whether a page is the one that is shown.
func (n *Navigator) IsTop(p Page) bool { return n.Top() == p }

// IsActive reports whether a page is shown, with the app in the foreground.
func (n *Navigator) IsActive(p Page) bool { return n.active == p }

// Here returns a function that tells whether the present page is still on top.
func (n *Navigator) Here() (stillHere func() bool) {
	page := n.Top()
	return func() bool { return n.IsTop(page) }
}

// Open shows a page above the present one.
func (n *Navigator) Open(p Page) { n.navigate(len(n.stack), p) }

// Replace shows a page in place of the present one.
func (n *Navigator) Replace(p Page) { n.navigate(len(n.stack)-1, p) }

// OpenAbove closes the pages above one, and shows another there.
func (n *Navigator) OpenAbove(below, p Page) {
	if i := n.index(below); i >= 0 {
		n.navigate(i+1, p)
	}
}

// OpenFromHome shows a page from which Back leads home, unless the player then refuses to close one of the others.
func (n *Navigator) OpenFromHome(p Page) {
	open := func() { n.restart(p) }
	for _, entry := range n.stack {
		if confirmer, ok := entry.page.(CloseConfirmer); ok && confirmer.ConfirmClose(open) {
			return
		}
	}
	open()
}

// Home closes every page but the home page, and asks nothing.
func (n *Navigator) Home() { n.restart(nil) }

func (n *Navigator) restart(next Page) {
	n.stack[0].sheet = nil // the player has moved on
	n.navigate(1, next)
}

// Pop returns to the page below.
func (n *Navigator) Pop() { n.navigate(max(len(n.stack)-1, 1), nil) }

// PopTo closes the pages above one. It does nothing if that has been closed itself.
func (n *Navigator) PopTo(p Page) { n.OpenAbove(p, nil) }

// Close closes a page, and all above it.
func (n *Navigator) Close(p Page) {
	if i := n.index(p); i > 0 {
		n.navigate(i, nil)
	}
}

func (n *Navigator) index(p Page) int {
	return slices.IndexFunc(n.stack, func(entry *stackEntry) bool { return entry.page == p })
}

// Back is the Back key and the Back button.
func (n *Navigator) Back() {
	if n.backIsADrag() {
		return
	}
	if n.dialogs.SheetOpen() {
		n.dialogs.CloseSheet()
	} else if p, ok := n.Top().(BackHandler); !ok || !p.HandleBack() {
		n.Pop()
	}
}

// navigate keeps so many pages, and puts next, unless it is nil, on top of them.
func (n *Navigator) navigate(keep int, next Page) {
	n.Deactivate()
	n.dialogs.CloseSheet()
	for len(n.stack) > keep {
		closed := n.Top()
		n.stack = slices.Delete(n.stack, len(n.stack)-1, len(n.stack))
		if p, ok := closed.(Closer); ok {
			p.Close()
		}
	}
	if next != nil {
		n.stack = append(n.stack, &stackEntry{page: next})
	}
	n.Rebuild()
	music := sound.MenuMusic
	if p, ok := n.Top().(MusicChooser); ok {
		music = p.Music()
	}
	n.setMusic(music)
	n.restoreSheet()
	n.activate()
}

// Rebuild draws the present page afresh, scrolled as it was.
func (n *Navigator) Rebuild() {
	n.canvas.Unfocus()
	n.builtFor = ui.CurrentLook()
	entry := n.stack[len(n.stack)-1]
	content, previous := entry.page.Build(), entry.scroll
	ui.Replace(n.layer, content)
	entry.scroll = ui.FindScroll(content)
	if entry.scroll != nil && previous != nil {
		entry.scroll.ScrollToOffset(previous.Offset)
	}
	n.guard.Look()
}

// ScrollToTop shows the beginning of the present page.
func (n *Navigator) ScrollToTop() {
	if scroll := n.stack[len(n.stack)-1].scroll; scroll != nil {
		scroll.ScrollToTop()
	}
}

// PutKeyboardAway takes the focus from a text field.
func (n *Navigator) PutKeyboardAway() { n.canvas.Unfocus() }

// FollowTheme rebuilds what is shown if the device or the player has changed the colours or the size of text.
func (n *Navigator) FollowTheme() {
	if len(n.stack) > 0 && n.builtFor != ui.CurrentLook() {
		n.Rebuild()
		n.dialogs.rebuildSheet()
	}
}

// SetForeground stops the page while the app is out of sight.
func (n *Navigator) SetForeground(foreground bool) {
	n.inBackground = !foreground
	if foreground {
		n.activate()
	} else {
		n.Deactivate()
	}
	for _, entry := range slices.Clone(n.stack) {
		if p, ok := entry.page.(ForegroundFollower); ok {
			p.SetForeground(foreground)
		}
	}
}

func (n *Navigator) activate() {
	if n.inBackground || n.active != nil {
		return
	}
	n.active = n.Top()
	if p, ok := n.active.(Enterer); ok {
		p.Enter()
	}
}

// Deactivate has the present page stop its work, as it must before the app ends.
func (n *Navigator) Deactivate() {
	active := n.active
	n.active = nil
	if p, ok := active.(Leaver); ok {
		p.Leave()
	}
}
