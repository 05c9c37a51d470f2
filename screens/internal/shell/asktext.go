package shell

import (
	"fyne.io/fyne/v2"

	"chuhe/screens/internal/ui"
)

// AskText asks for a text of so many lines, and passes on what was typed.
func (d *Dialogs) AskText(title, text string, lines int, typed func(string)) {
	var entry *ui.Entry
	d.show(sheet{typing: true, build: func() fyne.CanvasObject {
		entry = ui.NewEntry(text, "", lines)
		entry.OnChanged = func(changed string) { text = changed }
		done := d.AfterClosingSheet(func() { typed(text) })
		if lines == 1 {
			entry.OnSubmitted = func(string) { done() }
		}
		return SheetBody(title, "", entry, ui.Grid(0, ui.Gap, d.CancelButton(), ui.Primary(ui.IconCheck, d.env.Text("common.ok"), done)))
	}})
	d.canvas.Focus(entry)
}
