package ui

import (
	"image"
	"image/color"
	"slices"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"chuhe/res"
)

// Turner is a widget that can face the far side of the table. Turning it twice is the same as once.
type Turner interface{ Turn() }

// Turn makes an object face the far side of the table, for good, and returns it. Fyne cannot
// rotate, so each container lays its children out the other way round, and text and icons draw
// themselves upside down. Buttons stay buttons, and labels keep their words.
func Turn[T fyne.CanvasObject](object T) T {
	switch o := fyne.CanvasObject(object).(type) {
	case *fyne.Container:
		if _, turned := o.Layout.(turnedLayout); !turned && o.Layout != nil {
			o.Layout = turnedLayout{o.Layout}
			o.Layout.Layout(o.Objects, o.Size())
		}
	case Turner:
		o.Turn()
	}
	return object
}

type turnedLayout struct{ upright fyne.Layout }

// ownLayout is a container's layout as it was before any Turn.
func ownLayout(c *fyne.Container) fyne.Layout {
	if turned, ok := c.Layout.(turnedLayout); ok {
		return turned.upright
	}
	return c.Layout
}

func (l turnedLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return l.upright.MinSize(objects)
}

func (l turnedLayout) heightFor(objects []fyne.CanvasObject, width float32) float32 {
	return HeightFor(&fyne.Container{Layout: l.upright, Objects: objects}, width)
}

func (l turnedLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	for _, object := range objects {
		Turn(object) // it may be new
	}
	l.upright.Layout(objects, size)
	for _, object := range objects {
		object.Move(fyne.Position{}.Add(size).Subtract(object.Position()).Subtract(object.Size()))
	}
}

// Turn implements Turner.
func (b *Button) Turn() { Turn(b.content) }

// Turn implements Turner.
func (c *PlayerCard) Turn() { Turn(c.parts) }

// Turn implements Turner.
func (a *TouchArea) Turn() { Turn(a.content) }

// Turn implements Turner for a strip of OnlyRemarks.
func (s *MoveStrip) Turn() { s.remark.Turn() }

// Turn implements Turner. What is in it still scrolls with the finger.
func (s *Scroll) Turn() { Turn(s.body.Objects[0]) }

// Turn implements Turner.
func (p *IconImage) Turn() {
	if !p.turned {
		p.turned = true
		p.Refresh()
	}
}

// Turn implements Turner. It suits the app's own words, since it has no font for other characters.
func (l *Label) Turn() {
	if !l.turned {
		l.turned = true
		l.Refresh()
	}
}

// Turned reports whether the label is upside down.
func (l *Label) Turned() bool { return l.turned }

var ownBoldGlyphs = sync.OnceValue(func() *sfnt.Font {
	font, _ := sfnt.Parse(res.BoldFont().Content()) // the tests of res parse it too
	return font
})

// turnedLine is the picture of one line of a turned label.
type turnedLine struct {
	*canvas.Raster
	shown lineLook
}

type lineLook struct {
	text  string
	size  float32
	bold  bool
	color color.NRGBA
}

func newTurnedLine() *turnedLine {
	line := &turnedLine{}
	line.Raster = canvas.NewRaster(line.draw)
	line.ScaleMode = canvas.ImageScaleFastest
	return line
}

// follow stands in for an upright text, in a box of the given size.
func (t *turnedLine) follow(text *canvas.Text, ink color.NRGBA, box fyne.Size) {
	size := text.MinSize().AddWidthHeight(2, 0) // for the two shapers may differ by a hair
	spare := box.Width - size.Width
	x := map[fyne.TextAlign]float32{fyne.TextAlignLeading: spare + 1, fyne.TextAlignCenter: spare / 2, fyne.TextAlignTrailing: -1}[text.Alignment]
	Place(t.Raster, x, box.Height-text.Position().Y-size.Height, size.Width, size.Height)
	if look := (lineLook{text.Text, text.TextSize, text.TextStyle.Bold, ink}); look != t.shown {
		t.shown = look
		t.Refresh()
	}
}

func (t *turnedLine) draw(width, height int) image.Image {
	picture, glyphs := image.NewRGBA(image.Rect(0, 0, width, height)), ownGlyphs()
	if t.shown.bold {
		glyphs = ownBoldGlyphs()
	}
	scale := float32(height) / t.Size().Height
	face, err := opentype.NewFace(glyphs, &opentype.FaceOptions{Size: float64(t.shown.size * scale), DPI: 72})
	if err != nil {
		return picture
	}
	_, baseline := fyne.CurrentApp().Driver().RenderedTextSize(t.shown.text, t.shown.size, fyne.TextStyle{Bold: t.shown.bold}, nil)
	pen := font.Drawer{Dst: picture, Src: image.NewUniform(t.shown.color), Face: face}
	pen.Dot = fixed.Point26_6{X: (fixed.I(width) - pen.MeasureString(t.shown.text)) / 2, Y: fixed.I(int(baseline*scale + 0.5))}
	pen.DrawString(t.shown.text)
	return upsideDown(picture)
}

// upsideDown turns a picture in place.
func upsideDown(picture *image.RGBA) *image.RGBA {
	slices.Reverse(picture.Pix)
	for pixel := range slices.Chunk(picture.Pix, 4) {
		slices.Reverse(pixel)
	}
	return picture
}
