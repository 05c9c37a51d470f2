package shell

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/clock"
	"chuhe/screens/internal/tapguard"
	"chuhe/screens/internal/ui"
)

// ToastDuration is how long a toast stays.
const ToastDuration = 6 * time.Second

// Dialogs is what lies above the page: at most one sheet and one toast.
type Dialogs struct {
	env                    *Env
	canvas                 fyne.Canvas
	sheetLayer, toastLayer *fyne.Container
	guard                  *tapguard.Guard
	sheet                  *sheet // nil while none is open
	toastCount             int
	toastTimer             clock.Timer
}

// sheet is a question or a short list, over the page.
type sheet struct {
	build func() *fyne.Container
	// typing keeps a sheet clear of the keyboard. A touch outside then only puts the keyboard away.
	typing bool
	// turned has it face the far side of the table.
	turned bool
}

// Layers returns the containers that show the sheet and the toast.
func (d *Dialogs) Layers() (sheet, toast *fyne.Container) { return d.sheetLayer, d.toastLayer }

// SheetOpen reports whether a sheet covers the page.
func (d *Dialogs) SheetOpen() bool { return d.sheet != nil }

// Sheet shows a sheet, in place of any other. Like a page, it may be built again.
// build returns a ui.Column that ends with the buttons, as SheetBody does.
// A sheet that replaces another faces the same way.
func (d *Dialogs) Sheet(build func() *fyne.Container) { d.SheetFacing(d.turned(), build) }

// SheetFacing is Sheet for the player at the far side of the table, or for the near one.
func (d *Dialogs) SheetFacing(far bool, build func() *fyne.Container) {
	d.show(sheet{build: build, turned: far})
}

func (d *Dialogs) turned() bool { return d.SheetOpen() && d.sheet.turned }

func (d *Dialogs) show(s sheet) {
	d.sheet = &s
	d.rebuildSheet()
}

func (d *Dialogs) rebuildSheet() {
	if !d.SheetOpen() {
		return
	}
	where, touchedOutside := ui.AtFoot, d.CloseSheet
	switch {
	case d.sheet.typing:
		where, touchedOutside = ui.AtTop, d.canvas.Unfocus
	case d.env.Nav.board() != nil && !d.sheet.turned:
		where = ui.BesideBoard
	}
	panel := ui.Sheet(d.sheet.build(), where, touchedOutside)
	if d.sheet.turned {
		ui.Turn(panel)
	}
	ui.Replace(d.sheetLayer, panel)
	d.guard.Look()
}

// CloseSheet closes the sheet, if one is open.
func (d *Dialogs) CloseSheet() {
	if d.SheetOpen() {
		d.sheet = nil
		d.canvas.Unfocus()
		ui.Replace(d.sheetLayer)
		d.guard.Look()
	}
}

// AfterClosingSheet returns an action for a button on a sheet, which closes the sheet first.
func (d *Dialogs) AfterClosingSheet(action func()) func() {
	return func() {
		d.CloseSheet()
		action()
	}
}

// CloseButton closes the sheet that it is on.
func (d *Dialogs) CloseButton() *ui.Button {
	return ui.Secondary(ui.IconClose, d.env.Text("common.close"), d.CloseSheet)
}

// CancelButton is CloseButton for a sheet that asks something.
func (d *Dialogs) CancelButton() *ui.Button {
	return ui.Secondary(ui.IconClose, d.env.Text("common.cancel"), d.CloseSheet)
}

// Question is a sheet with two answers.
type Question struct {
	Title, Body string // the body may be empty
	Icon        ui.Icon
	Yes, No     string // an empty No is "Cancel"
	Accepted    func()
	ForFarSide  bool
}

// Ask shows a question.
func (d *Dialogs) Ask(q Question) {
	d.SheetFacing(q.ForFarSide || d.turned(), func() *fyne.Container {
		return SheetBody(q.Title, q.Body, ui.Grid(0, ui.Gap,
			ui.Secondary(ui.IconClose, cmp.Or(q.No, d.env.Text("common.cancel")), d.CloseSheet),
			ui.Primary(q.Icon, q.Yes, d.AfterClosingSheet(q.Accepted))))
	})
}

// Tell shows a message that stays until it is acknowledged.
func (d *Dialogs) Tell(title, body string) {
	d.Sheet(func() *fyne.Container {
		return SheetBody(title, body, ui.Primary(ui.IconCheck, d.env.Text("common.ok"), d.CloseSheet))
	})
}

// SheetBody is a title, a text unless that is empty, and then the parts.
func SheetBody(title, body string, parts ...fyne.CanvasObject) *fyne.Container {
	words := ui.Column(6, ui.NewLabel(title, ui.Heading).Abridged(3))
	if body != "" {
		words.Add(ui.NewLabel(body, ui.Body.In(ui.Muted)))
	}
	return ui.Column(14, append([]fyne.CanvasObject{words}, parts...)...)
}

// Toast shows a message for a few seconds.
func (d *Dialogs) Toast(text string) { d.showToast(text, nil) }

// ToastWithAction also offers one action, such as Undo.
func (d *Dialogs) ToastWithAction(text string, icon ui.Icon, word string, action func()) {
	d.showToast(text, ui.Tool(icon, word, func() {
		d.CloseToast()
		action()
	}))
}

func (d *Dialogs) showToast(text string, action fyne.CanvasObject) {
	d.toastCount++
	ui.Replace(d.toastLayer, ui.Toast(text, action, d.CloseToast))
	d.toastTimer.Set(ToastDuration, d.CloseToast)
}

// CloseToast takes the toast away.
func (d *Dialogs) CloseToast() {
	d.toastTimer.Stop()
	ui.Replace(d.toastLayer)
}
