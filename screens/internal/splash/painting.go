// Package splash is the app's title picture: mountains, a river and 楚河, in
// motion for the welcome and at rest for the menu.
package splash

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"chuhe/screens/internal/art"
	"chuhe/screens/internal/board"
)

const title = "楚河"

// A wash is soft, and loses nothing by being drawn on no more pixels than these.
const maxLandscapePixels = 450_000

// palette is the theme's colours, as the painting uses them.
type palette struct {
	ink, seal color.NRGBA
	dark      bool
}

func paletteOf(w fyne.Widget) palette {
	named := func(name fyne.ThemeColorName) color.NRGBA {
		return color.NRGBAModel.Convert(theme.ColorForWidget(name, w)).(color.NRGBA)
	}
	return palette{named(theme.ColorNameForeground), named(theme.ColorNamePrimary), named(theme.ColorNameBackground).G < 128}
}

// painting is the landscape, the title and the seal.
type painting struct {
	palette  palette
	vignette bool

	landscape, chu, he, seal *canvas.Raster
}

func newPainting(inscription string) *painting {
	p, characters := &painting{}, []rune(inscription)
	p.landscape = canvas.NewRaster(p.drawLandscape)
	p.landscape.ScaleMode = canvas.ImageScaleFastest
	p.chu = board.NewRaster(func() art.Sprite { return art.Calligraphy{Character: string(characters[0]), Ink: p.palette.ink} })
	p.he = board.NewRaster(func() art.Sprite { return art.Calligraphy{Character: string(characters[1]), Ink: p.palette.ink} })
	p.seal = board.NewRaster(func() art.Sprite { return art.Seal{Ink: p.palette.seal} })
	return p
}

func (p *painting) drawLandscape(width, height int) image.Image {
	width, height = max(width, 1), max(height, 1)
	scene := art.Landscape{Aspect: float64(width) / float64(height), Dark: p.palette.dark, Vignette: p.vignette}
	for width*height > maxLandscapePixels {
		width, height = width*7/8, height*7/8
	}
	return art.Render(scene, width, height)
}

func (p *painting) objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{p.landscape, p.chu, p.he, p.seal}
}

func (p *painting) setPalette(colours palette) {
	p.palette = colours
	for _, object := range p.objects() {
		object.Refresh()
	}
}

// placeTitle centres the two characters, each of the given height, with the seal after them.
func (p *painting) placeTitle(centre fyne.Position, height float32) {
	place(p.chu, art.Calligraphy{}, centre.AddXY(-0.56*height, 0), height)
	place(p.he, art.Calligraphy{}, centre.AddXY(0.44*height, 0), height)
	place(p.seal, art.Seal{}, centre.AddXY(1.09*height, 0.22*height), 0.44*height)
}

// place puts the object that shows a sprite on a position, at so many units to the cell.
func place(object fyne.CanvasObject, sprite art.Sprite, at fyne.Position, cell float32) {
	box := sprite.Bounds()
	object.Resize(fyne.NewSize(float32(box.Width())*cell, float32(box.Height())*cell))
	object.Move(at.AddXY(float32(box.Left)*cell, float32(box.Top)*cell))
}
