package screens

import (
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/clock"
	"chuhe/screens/internal/ui"
)

const toastDuration = 6 * time.Second

// sheet is a question or a short list, over the page.
type sheet struct {
	build func() fyne.CanvasObject
	// typing keeps a sheet clear of the keyboard. A touch outside then only puts the keyboard away.
	typing bool
	// dismissed, if set, is called when the player leaves by Back or by touching outside.
	dismissed func()
}

// overlays is what lies above the page: at most one sheet and one toast.
type overlays struct {
	sheetLayer, toastLayer *fyne.Container
	sheet                  sheet
	toastTimer             clock.Timer
}

func (o *overlays) sheetOpen() bool { return o.sheet.build != nil }

func (a *app) showSheet(s sheet) {
	a.sheet = s
	a.rebuildSheet()
}

func (a *app) rebuildSheet() {
	if !a.sheetOpen() {
		return
	}
	touchedOutside := a.dismissSheet
	if a.sheet.typing {
		touchedOutside = a.window.Canvas().Unfocus
	}
	ui.Replace(a.sheetLayer, ui.Sheet(a.sheet.build(), a.sheet.typing, touchedOutside))
}

func (a *app) closeSheet() {
	if a.sheetOpen() {
		a.sheet = sheet{}
		a.window.Canvas().Unfocus()
		ui.Replace(a.sheetLayer)
	}
}

func (a *app) dismissSheet() {
	dismissed := a.sheet.dismissed
	a.closeSheet()
	if dismissed != nil {
		dismissed()
	}
}

// closing returns an action for a button on a sheet: it closes the sheet first.
func (a *app) closing(action func()) func() {
	return func() {
		a.closeSheet()
		action()
	}
}

// question is a sheet with two answers.
type question struct {
	title, body string // the body may be empty
	icon        ui.Icon
	yes, no     string // an empty no is "Cancel"
	accepted    func()
	declined    func() // may be nil
}

func (a *app) ask(q question) {
	if q.no == "" {
		q.no = a.text("common.cancel")
	}
	a.showSheet(sheet{dismissed: q.declined, build: func() fyne.CanvasObject {
		return sheetBody(q.title, q.body, ui.Grid(0, ui.Gap,
			ui.Secondary(ui.IconClose, q.no, a.dismissSheet), ui.Primary(q.icon, q.yes, a.closing(q.accepted))))
	}})
}

// tell shows a message that stays until it is acknowledged.
func (a *app) tell(title, body string) {
	a.showSheet(sheet{build: func() fyne.CanvasObject {
		return sheetBody(title, body, ui.Primary(ui.IconCheck, a.text("common.ok"), a.closeSheet))
	}})
}

// askText asks for a text of so many lines, and passes on what was typed.
func (a *app) askText(title, text string, lines int, typed func(string)) {
	var entry *ui.Entry
	a.showSheet(sheet{typing: true, build: func() fyne.CanvasObject {
		entry = ui.NewEntry(text, "", lines)
		entry.OnChanged = func(changed string) { text = changed }
		done := a.closing(func() { typed(text) })
		if lines == 1 {
			entry.OnSubmitted = func(string) { done() }
		}
		return sheetBody(title, "", entry, ui.Grid(0, ui.Gap,
			ui.Secondary(ui.IconClose, a.text("common.cancel"), a.dismissSheet), ui.Primary(ui.IconCheck, a.text("common.ok"), done)))
	}})
	a.window.Canvas().Focus(entry)
}

// sheetBody is a title, a text unless that is empty, and then the parts.
func sheetBody(title, body string, parts ...fyne.CanvasObject) fyne.CanvasObject {
	words := ui.Column(6, ui.NewLabel(title, ui.Heading).Abridged(3))
	if body != "" {
		words.Add(ui.NewLabel(body, ui.Body.In(ui.Muted)))
	}
	return ui.Column(14, append([]fyne.CanvasObject{words}, parts...)...)
}

// toast shows a message for a few seconds.
func (a *app) toast(text string) { a.showToast(text, nil) }

// toastWithAction also offers one action, such as Undo.
func (a *app) toastWithAction(text string, icon ui.Icon, word string, action func()) {
	a.showToast(text, ui.Tool(icon, word, func() {
		a.closeToast()
		action()
	}))
}

func (a *app) showToast(text string, action fyne.CanvasObject) {
	ui.Replace(a.toastLayer, ui.Toast(text, action, a.closeToast))
	a.toastTimer.Set(toastDuration, a.closeToast)
}

func (a *app) closeToast() {
	a.toastTimer.Stop()
	ui.Replace(a.toastLayer)
}
