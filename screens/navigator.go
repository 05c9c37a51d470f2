package screens

import (
	"fyne.io/fyne/v2"

	"chuhe/screens/internal/ui"
	"chuhe/sound"
)

// page is one screen. It is built each time it comes to the top, and again
// when the language or theme changes, so it keeps its state outside its widgets.
type page interface {
	build() fyne.CanvasObject
}

// pageFunc is a page with no state of its own.
type pageFunc func() fyne.CanvasObject

func (f pageFunc) build() fyne.CanvasObject { return f() }

// A page may also be any of these.
type (
	// activePage works only while it is on top and the app is in the foreground. The calls alternate.
	activePage interface {
		enter()
		leave()
	}
	// closingPage is told when it is gone for good.
	closingPage interface{ close() }
	// backPage is asked first about Back, and reports whether it has dealt with it.
	backPage interface{ handleBack() bool }
	// musicalPage has other music than the menus.
	musicalPage interface{ music() sound.Music }
)

type visit struct {
	page   page
	scroll *ui.Scroll // of the latest build, whose offset the next one takes over
}

type navigator struct {
	pageLayer    *fyne.Container
	visits       []*visit
	active       activePage
	inBackground bool
	builtDark    bool
}

func (n *navigator) top() page { return n.visits[len(n.visits)-1].page }

// open shows a page above the present one.
func (a *app) open(p page) { a.navigate(len(a.visits), p) }

// replace shows a page in place of the present one.
func (a *app) replace(p page) { a.navigate(len(a.visits)-1, p) }

// openFromMenu shows a page from which Back leads to the menu.
func (a *app) openFromMenu(p page) { a.navigate(1, p) }

// pop returns to the page below.
func (a *app) pop() { a.navigate(max(len(a.visits)-1, 1), nil) }

// back is the Back key and the Back button.
func (a *app) back() {
	if a.sheetOpen() {
		a.dismissSheet()
	} else if p, ok := a.top().(backPage); !ok || !p.handleBack() {
		a.pop()
	}
}

// navigate keeps so many pages, and puts next, unless it is nil, on top of them.
func (a *app) navigate(keep int, next page) {
	a.deactivate()
	a.closeSheet()
	for len(a.visits) > keep {
		closed := a.top()
		a.visits[len(a.visits)-1] = nil
		a.visits = a.visits[:len(a.visits)-1]
		if p, ok := closed.(closingPage); ok {
			p.close()
		}
	}
	if next != nil {
		a.visits = append(a.visits, &visit{page: next})
	}
	a.rebuild()
	music := sound.MenuMusic
	if p, ok := a.top().(musicalPage); ok {
		music = p.music()
	}
	a.sound.SetMusic(music)
	a.updateActivity()
}

// rebuild draws the present page afresh, scrolled as it was.
func (a *app) rebuild() {
	a.window.Canvas().Unfocus()
	a.builtDark = ui.IsDark()
	v := a.visits[len(a.visits)-1]
	content, previous := v.page.build(), v.scroll
	ui.Replace(a.pageLayer, content)
	if v.scroll = ui.FindScroll(content); v.scroll != nil && previous != nil {
		v.scroll.ScrollToOffset(previous.Offset)
	}
}

// followTheme rebuilds the page when the device or the player has changed between light and dark.
func (a *app) followTheme() {
	if len(a.visits) > 0 && a.builtDark != ui.IsDark() {
		a.rebuild()
		a.rebuildSheet()
	}
}

func (a *app) updateActivity() {
	if a.inBackground {
		a.deactivate()
	} else if p, ok := a.top().(activePage); ok && a.active == nil {
		a.active = p
		p.enter()
	}
}

func (n *navigator) deactivate() {
	if p := n.active; p != nil {
		n.active = nil
		p.leave()
	}
}

// bar is the top of a page: Back, a title, and a tool at the end unless that is nil.
func (a *app) bar(title string, end fyne.CanvasObject) fyne.CanvasObject {
	return ui.Bar(a.backTool(), ui.NewLabel(title, ui.Heading).Centered().Abridged(2), end)
}

func (a *app) backTool() *ui.Button { return ui.Tool(ui.IconBack, a.text("common.back"), a.back) }
