package splash

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Header is the still picture. It fits any box, and follows the theme.
type Header struct {
	widget.BaseWidget
	inscription string
}

// NewHeader returns the picture for the top or the side of the menu.
func NewHeader() *Header { return NewInscribed(title) }

// NewInscribed returns the picture with two other characters in place of the app's name.
func NewInscribed(characters string) *Header {
	h := &Header{inscription: characters}
	h.ExtendBaseWidget(h)
	return h
}

// CreateRenderer is for Fyne.
func (h *Header) CreateRenderer() fyne.WidgetRenderer {
	r := &headerRenderer{h, newPainting(h.inscription)}
	r.Refresh()
	return r
}

type headerRenderer struct {
	header   *Header
	painting *painting
}

func (r *headerRenderer) Layout(size fyne.Size) {
	// The mountains run off the edges of the screen, but fade out before any other edge.
	c := fyne.CurrentApp().Driver().CanvasForObject(r.header)
	r.painting.vignette = c == nil || size.Width < c.Size().Width-1

	// In a tall box the title rises into the sky above the landscape, and the two are centred together.
	whole := min(size.Height, 1.2*size.Width)
	land := min(whole, max(0.78*whole, 0.55*size.Width))
	top := (size.Height - whole) / 2
	r.painting.landscape.Resize(fyne.NewSize(size.Width, land))
	r.painting.landscape.Move(fyne.NewPos(0, top+whole-land))
	r.painting.placeTitle(fyne.NewPos(size.Width/2, top+0.27*whole), min(0.285*whole, 0.25*size.Width))
}

func (r *headerRenderer) MinSize() fyne.Size           { return fyne.NewSize(120, 64) }
func (r *headerRenderer) Refresh()                     { r.painting.setPalette(paletteOf(r.header)) }
func (r *headerRenderer) Objects() []fyne.CanvasObject { return r.painting.objects() }
func (r *headerRenderer) Destroy()                     {}
