package art

import (
	"image"
	"image/draw"
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"chuhe/res"
)

var brushFace = sync.OnceValue(func() *sfnt.Font {
	face, err := sfnt.Parse(res.BoldFont().Content())
	if err != nil {
		panic("art: the embedded font is damaged: " + err.Error())
	}
	return face
})

// em is the size at which outlines are read, large enough to lose no detail.
const em = fixed.Int26_6(1024 << 6)

// lettering is a line of text, placed by the centre of its ink.
type lettering struct {
	text   string
	size   float64 // the height of a Chinese character's square
	weight float64 // added all round each stroke, as a share of the size
	turned bool
}

// outline returns the text's curves, with an em as the unit. A character that
// the font lacks is left out; a test sees to it that there is none.
func (l lettering) outline() (curves sfnt.Segments) {
	var buffer sfnt.Buffer
	var pen fixed.Int26_6
	for _, character := range l.text {
		glyph, _ := brushFace().GlyphIndex(&buffer, character)
		segments, _ := brushFace().LoadGlyph(&buffer, glyph, em, nil)
		for _, segment := range segments {
			for i := range segment.Args {
				segment.Args[i].X += pen
			}
			curves = append(curves, segment)
		}
		advance, _ := brushFace().GlyphAdvance(&buffer, glyph, em, font.HintingNone)
		pen += advance
	}
	return curves
}

// width returns that of the text's ink, in cells.
func (l lettering) width() float64 {
	extent := l.outline().Bounds()
	return float64(extent.Max.X-extent.Min.X) * l.size / float64(em)
}

// letter returns the stencil of some lettering centred on a place.
func (s *sheet) letter(l lettering, x, y float64) stencil {
	curves := l.outline()
	extent := curves.Bounds()
	perUnit := l.size / float64(em)
	halfWidth, halfHeight := float64(extent.Max.X-extent.Min.X)*perUnit/2, float64(extent.Max.Y-extent.Min.Y)*perUnit/2
	area := s.pixels(Box{-halfWidth, -halfHeight, halfWidth, halfHeight}.grown(l.size*(l.weight+0.04)).moved(x, y))
	if l.turned {
		perUnit = -perUnit
	}
	middle := extent.Min.Add(extent.Max).Div(fixed.I(2))

	m := stencil{image.NewAlpha(area)}
	pass := image.NewAlpha(area)
	var pen vector.Rasterizer
	for _, nudge := range nib(l.weight * l.size) {
		pen.Reset(area.Dx(), area.Dy())
		pen.DrawOp = draw.Src
		trace(&pen, curves, func(p fixed.Point26_6) (float32, float32) {
			p = p.Sub(middle)
			column, row := s.toPixels(x+nudge.x+float64(p.X)*perUnit, y+nudge.y+float64(p.Y)*perUnit)
			return float32(column) - float32(area.Min.X), float32(row) - float32(area.Min.Y)
		})
		pen.Draw(pass, area, image.Opaque, image.Point{})
		for i, cover := range pass.Pix {
			m.Pix[i] = max(m.Pix[i], cover)
		}
	}
	return m
}

// nib returns the offsets at which to repeat an outline to thicken it. They form
// an ellipse, since a brush makes its upright strokes broader than its level ones.
func nib(radius float64) []vertex {
	if radius == 0 {
		return []vertex{{}}
	}
	offsets := make([]vertex, 8)
	for i := range offsets {
		sin, cos := math.Sincos(float64(i) * math.Pi / 4)
		offsets[i] = vertex{radius * 1.25 * cos, radius * (0.6*sin + 0.25*cos)}
	}
	return offsets
}

func trace(pen *vector.Rasterizer, curves sfnt.Segments, place func(fixed.Point26_6) (float32, float32)) {
	for _, segment := range curves {
		ax, ay := place(segment.Args[0])
		bx, by := place(segment.Args[1])
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			pen.MoveTo(ax, ay)
		case sfnt.SegmentOpLineTo:
			pen.LineTo(ax, ay)
		case sfnt.SegmentOpQuadTo:
			pen.QuadTo(ax, ay, bx, by)
		case sfnt.SegmentOpCubeTo:
			cx, cy := place(segment.Args[2])
			pen.CubeTo(ax, ay, bx, by, cx, cy)
		}
	}
}
