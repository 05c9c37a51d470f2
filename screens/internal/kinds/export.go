package kinds

import (
	"image"

	"chuhe/internal/game"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/ui"
)

// Export is one form in which a record leaves the app.
type Export struct {
	Icon                     ui.Icon
	Title, Detail, Extension string
	OfPosition               bool // rather than of the whole record
	// Usual marks the one form that is shared unless the player asks for another.
	Usual bool
	// Binary marks one that is no text, and so cannot be copied.
	Binary bool
	// Write may be called on any goroutine.
	Write func() (string, error)
}

// Diagram is a position for a picture.
type Diagram struct {
	// Draw draws the board so many pixels wide. It may be called on any goroutine.
	Draw   func(width int) image.Image
	Tokens [2]art.Sprite // by side
	// Near is the side at the bottom.
	Near game.Side
}
