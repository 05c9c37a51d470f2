// Package chart is the graph of a game's winning chances.
package chart

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"
	"golang.org/x/image/vector"

	"chuhe/screens/internal/ui"
)

// inset keeps the marks at the ends and the edges inside the plate.
const inset = 6

// Mark is a dot on the graph. A grave one is larger, and filled.
type Mark struct {
	Ply   int
	Grave bool
}

// Chart shows Red's chances above its middle line and Black's below.
type Chart struct {
	widget.BaseWidget

	plies, at int
	chances   []float64
	marks     []Mark
	onTouch   func(ply int)

	plate, middle, cursor *canvas.Rectangle
	curve                 *canvas.Raster
	dots, content         *fyne.Container
}

// New returns an empty graph of a game's length. A touch or a slide calls onTouch with the nearest ply.
func New(plies int, onTouch func(ply int)) *Chart {
	c := &Chart{
		plies: max(plies, 1), onTouch: onTouch, plate: ui.Plate(), dots: &fyne.Container{},
		middle: canvas.NewRectangle(ui.Rule.Color()), cursor: canvas.NewRectangle(ui.Ink.Color()),
	}
	c.curve = canvas.NewRaster(c.paint)
	c.content = &fyne.Container{Layout: layout{c}, Objects: []fyne.CanvasObject{c.plate, c.middle, c.curve, c.cursor, c.dots}}
	c.ExtendBaseWidget(c)
	return c
}

// Set gives Red's chances, from 0 to 1, at the start and after each ply so far.
func (c *Chart) Set(chances []float64, marks []Mark) {
	c.chances, c.marks = chances, marks
	dots := make([]fyne.CanvasObject, len(marks))
	for i, mark := range marks {
		dots[i] = &canvas.Circle{FillColor: ui.Surface.Color(), StrokeColor: ui.Caution.Color(), StrokeWidth: 1.5}
		if mark.Grave {
			dots[i] = &canvas.Circle{FillColor: ui.Accent.Color(), StrokeColor: ui.Surface.Color(), StrokeWidth: 1}
		}
	}
	c.dots.Objects = dots
	ui.Relayout(c.content)
	c.curve.Refresh()
}

// SetPly moves the cursor.
func (c *Chart) SetPly(ply int) {
	c.at = ply
	ui.Relayout(c.content)
}

// CreateRenderer implements fyne.Widget.
func (c *Chart) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(c.content) }

// TouchDown implements mobile.Touchable. Raw touches, unlike taps and drags, may be slow and do not coast.
func (c *Chart) TouchDown(e *mobile.TouchEvent) { c.touch(e.Position) }

// TouchMoved implements mobile.Movable.
func (c *Chart) TouchMoved(e *mobile.TouchEvent) { c.touch(e.Position) }

// TouchUp implements mobile.Touchable.
func (*Chart) TouchUp(*mobile.TouchEvent) {}

// TouchCancel implements mobile.Touchable.
func (*Chart) TouchCancel(*mobile.TouchEvent) {}

// MouseDown implements desktop.Mouseable.
func (c *Chart) MouseDown(e *desktop.MouseEvent) { c.touch(e.Position) }

// MouseUp implements desktop.Mouseable.
func (*Chart) MouseUp(*desktop.MouseEvent) {}

func (c *Chart) touch(pos fyne.Position) {
	share := float64((pos.X - inset) / (c.Size().Width - 2*inset))
	c.onTouch(min(max(int(math.Round(share*float64(c.plies))), 0), c.plies))
}

// paint fills the area between the curve and the middle line, in the colour of the side that leads.
func (c *Chart) paint(width, height int) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	if len(c.chances) == 0 || width == 0 || height == 0 {
		return picture
	}
	w, h := float32(width), float32(height)
	x := func(ply int) float32 { return w * float32(ply) / float32(c.plies) }
	area := vector.NewRasterizer(width, height)
	area.MoveTo(0, h/2)
	for ply, chance := range c.chances {
		area.LineTo(x(ply), h*float32(1-chance))
	}
	area.LineTo(x(len(c.chances)-1), h/2)
	area.ClosePath()
	area.Draw(picture, picture.Bounds(), halves{picture.Bounds(), faded(ui.Accent), faded(ui.Ink)}, image.Point{})
	return picture
}

func faded(tint ui.Tint) color.Color {
	c := tint.Color()
	c.A = 0x98
	return c
}

// halves is an image of one colour above its middle and another below.
type halves struct {
	image.Rectangle
	upper, lower color.Color
}

func (h halves) ColorModel() color.Model { return color.NRGBAModel }

func (h halves) At(_, y int) color.Color {
	if 2*y < h.Dy() {
		return h.upper
	}
	return h.lower
}

type layout struct{ *Chart }

func (layout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSquareSize(ui.TouchSize) }

func (l layout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	width, height := size.Width-2*inset, size.Height-2*inset
	x := func(ply int) float32 { return inset + width*float32(ply)/float32(l.plies) }
	l.plate.Resize(size)
	l.dots.Resize(size)
	ui.Place(l.curve, inset, inset, width, height)
	ui.Place(l.middle, inset, size.Height/2-0.5, width, 1)
	ui.Place(l.cursor, x(l.at)-1, 3, 2, size.Height-6)
	for i, mark := range l.marks {
		var radius float32 = 3.5
		if mark.Grave {
			radius = 5
		}
		ui.Place(l.dots.Objects[i], x(mark.Ply)-radius, inset+height*float32(1-l.chances[mark.Ply])-radius, 2*radius, 2*radius)
	}
}
