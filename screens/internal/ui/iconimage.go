package ui

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// IconImage shows an Icon in the middle of its box. Fyne's SVG image would
// parse the drawing again at every layout, which costs more than the rest of a page.
type IconImage struct {
	widget.BaseWidget
	icon   Icon
	color  color.NRGBA
	side   float32
	turned bool
}

// Image draws the icon in a square.
func (i Icon) Image(side float32, tint Tint) *IconImage {
	picture := &IconImage{icon: i, color: tint.Color(), side: side}
	picture.ExtendBaseWidget(picture)
	return picture
}

// MinSize implements fyne.CanvasObject.
func (p *IconImage) MinSize() fyne.Size { return fyne.NewSquareSize(p.side) }

// CreateRenderer implements fyne.Widget.
func (p *IconImage) CreateRenderer() fyne.WidgetRenderer {
	raster := canvas.NewRaster(func(width, _ int) image.Image { return iconDrawing{p.icon, p.color, width, p.turned}.image() })
	raster.ScaleMode = canvas.ImageScaleFastest
	return widget.NewSimpleRenderer(Sized(p.side, p.side, raster))
}

type iconDrawing struct {
	icon   Icon
	color  color.NRGBA
	pixels int
	turned bool
}

// drawnIcons stays small, as icons, tints and sizes are all few. Only the UI goroutine paints.
var drawnIcons = map[iconDrawing]*image.RGBA{}

func (d iconDrawing) image() *image.RGBA {
	const grid, strokeWidth = 24, 1.7
	if drawn, ok := drawnIcons[d]; ok {
		return drawn
	}
	drawn := image.NewRGBA(image.Rect(0, 0, d.pixels, d.pixels))
	drawnIcons[d] = drawn
	var cursor oksvg.PathCursor
	if d.pixels == 0 || cursor.CompilePath(string(d.icon)) != nil {
		return drawn
	}
	scale := float64(d.pixels) / grid
	pen := rasterx.NewStroker(d.pixels, d.pixels, rasterx.NewScannerGV(d.pixels, d.pixels, drawn, drawn.Rect))
	pen.SetStroke(fixed.Int26_6(strokeWidth*scale*64), 0, rasterx.RoundCap, rasterx.RoundCap, rasterx.RoundGap, rasterx.Round)
	pen.SetColor(d.color)
	cursor.Path.AddTo(&rasterx.MatrixAdder{Adder: pen, M: rasterx.Identity.Scale(scale, scale)})
	pen.Draw()
	if d.turned {
		upsideDown(drawn)
	}
	return drawn
}
