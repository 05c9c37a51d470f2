package gomokuview

import (
	"fyne.io/fyne/v2"

	"chuhe/rules/gomoku"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/board"
)

// NewStone returns a picture of one stone off the board, at least so many units wide and high.
func NewStone(stone gomoku.Stone, side float32) fyne.CanvasObject {
	return board.NewIcon(art.Stone{White: stone == gomoku.White, Pose: art.Token}, side)
}
