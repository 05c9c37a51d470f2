package homepage

import (
	"fyne.io/fyne/v2"

	"chuhe/screens/internal/splash"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

// Locked is all that a second copy of the app shows, while the first has the data folder.
func Locked(w *words.Words, folder string, exit func()) fyne.CanvasObject {
	notice := ui.Card(ui.Column(ui.Gap,
		ui.NewLabel(w.Text("storage.locked_title"), ui.Heading),
		ui.NewLabel(w.Text("storage.locked"), ui.Body),
		ui.NewLabel(folder, ui.Caption).Abridged(4)))
	return ui.Cover(splash.NewHeader(), notice, ui.Pad(0, ui.Gap, ui.Primary(ui.IconExit, w.Text("menu.exit"), exit)))
}
