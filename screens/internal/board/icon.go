package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"chuhe/screens/internal/art"
)

// Icon shows one sprite off the board, such as a piece or a stone in the art.Token
// pose. It is as large as its size allows, and takes no touches.
type Icon struct {
	widget.BaseWidget
	sprite art.Sprite
	side   float32
	figure *figure
}

// NewIcon returns an icon whose minimum size is a square of the given side.
func NewIcon(sprite art.Sprite, side float32) *Icon {
	icon := &Icon{sprite: sprite, side: side, figure: newFigure()}
	icon.ExtendBaseWidget(icon)
	return icon
}

// SetSprite changes what is shown.
func (i *Icon) SetSprite(sprite art.Sprite) {
	if sprite != i.sprite {
		i.sprite = sprite
		i.Refresh()
	}
}

// Turn implements ui.Turner for an icon of a piece. Stones look the same from either side.
func (i *Icon) Turn() {
	if piece, ok := i.sprite.(art.Piece); ok {
		piece.Turned = true
		i.SetSprite(piece)
	}
}

// Sprite returns what is shown.
func (i *Icon) Sprite() art.Sprite { return i.sprite }

// CreateRenderer is for Fyne.
func (i *Icon) CreateRenderer() fyne.WidgetRenderer {
	r := iconRenderer{i}
	r.Refresh()
	return r
}

type iconRenderer struct{ *Icon }

func (r iconRenderer) Layout(size fyne.Size) {
	r.figure.show(r.sprite, place{}, fit(r.sprite.Bounds(), size, pixelScale(r.Icon)))
}

func (r iconRenderer) Refresh() {
	r.Layout(r.Size())
	r.figure.raster.Refresh()
}

func (r iconRenderer) MinSize() fyne.Size           { return fyne.NewSquareSize(r.side) }
func (r iconRenderer) Objects() []fyne.CanvasObject { return []fyne.CanvasObject{r.figure.raster} }
func (r iconRenderer) Destroy()                     {}
