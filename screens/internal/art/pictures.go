package art

import (
	"bytes"
	"embed"
	"image"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"

	"chuhe/rules"
)

// Each picture is black on nothing, with white for what is cut out of it, in a
// box of 100 by 100. It keeps within the circle that fills that box.
//
//go:embed pictures/*.svg
var pictures embed.FS

// picture returns the stencil of a kind's picture, filling a box.
func (s *sheet) picture(kind rules.Kind, b Box) stencil {
	// A file that is missing reads as empty, which fails to parse.
	source, _ := pictures.ReadFile("pictures/" + kind.String() + ".svg")
	icon, err := oksvg.ReadIconStream(bytes.NewReader(source), oksvg.StrictErrorMode)
	if err != nil {
		panic("art: the picture of the " + kind.String() + " is damaged: " + err.Error())
	}
	area := s.pixels(b)
	width, height := area.Dx(), area.Dy()
	side := b.Width() * s.scaleX
	icon.SetTarget((float64(width)-side)/2, (float64(height)-side)/2, side, side)
	drawn := image.NewRGBA(image.Rect(0, 0, width, height))
	icon.Draw(rasterx.NewDasher(width, height, rasterx.NewScannerGV(width, height, drawn, drawn.Rect)), 1)

	m := stencil{image.NewAlpha(area)}
	for i := range m.Pix {
		m.Pix[i] = drawn.Pix[4*i+3] - drawn.Pix[4*i]
	}
	return m
}
