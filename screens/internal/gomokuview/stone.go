package gomokuview

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"chuhe/rules/gomoku"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/board"
)

var lidWood = color.NRGBA{R: 0xDD, G: 0xB2, B: 0x70, A: 0xFF}

// NewStone returns a picture of one stone, off the board. It lies on a wooden
// lid, since slate is lost on a dark page and shell on a light one.
func NewStone(stone gomoku.Stone, side float32) fyne.CanvasObject {
	icon := board.NewIcon(art.Stone{White: stone == gomoku.White, Pose: art.Token}, side*0.82)
	return container.NewGridWrap(fyne.NewSquareSize(side), container.NewStack(canvas.NewCircle(lidWood), container.NewCenter(icon)))
}
