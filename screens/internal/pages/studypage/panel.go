package studypage

import (
	"fyne.io/fyne/v2"

	"chuhe/screens/internal/ui"
)

// The least height under the board: for a comment, and for two rows of the explorer's moves.
const (
	notesHeight    = 2*ui.TouchSize + 16
	explorerHeight = ui.TouchSize + 132
)

// explorerPanel is the strip of moves above the rest. Where the explorer needs all the room, the strip gives way.
type explorerPanel struct{ strip, rest fyne.CanvasObject }

func (explorerPanel) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (l explorerPanel) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	ui.SetVisible(l.strip, size.Height >= ui.Scaled(explorerHeight+ui.TouchSize))
	top := ui.HeightFor(l.strip, size.Width)
	ui.Place(l.strip, 0, 0, size.Width, top)
	ui.Place(l.rest, 0, top, size.Width, size.Height-top)
}
