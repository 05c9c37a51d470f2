package art

import (
	"image"
	"math"
	"slices"
)

// stencil says how much of each pixel of a sheet a figure covers.
type stencil struct{ *image.Alpha }

// at returns the cover of a pixel, from 0 to 1.
func (m stencil) at(column, row int) float64 { return float64(m.AlphaAt(column, row).A) / 255 }

// between returns the cover at a place that may lie between pixels.
func (m stencil) between(x, y float64) float64 {
	left, top := math.Floor(x), math.Floor(y)
	i, j := int(left), int(top)
	if !image.Pt(i, j).In(image.Rectangle{Min: m.Rect.Min, Max: m.Rect.Max.Sub(image.Pt(1, 1))}) {
		return 0 // every stencil has an empty border
	}
	pix := m.Pix[m.PixOffset(i, j):]
	a, b, c, d := pix[0], pix[1], pix[m.Stride], pix[m.Stride+1]
	if a|b|c|d == 0 {
		return 0
	}
	return lerp(lerp(float64(a), float64(b), x-left), lerp(float64(c), float64(d), x-left), y-top) / 255
}

// turn rotates the figure by half a turn, within its own rectangle.
func (m stencil) turn() { slices.Reverse(m.Pix) }

// each calls visit for every pixel of the sheet that the stencil spans.
func (s *sheet) each(m stencil, visit func(column, row int)) {
	area := m.Rect.Intersect(s.img.Rect)
	for row := area.Min.Y; row < area.Max.Y; row++ {
		for column := area.Min.X; column < area.Max.X; column++ {
			visit(column, row)
		}
	}
}

// print paints a figure flat.
func (s *sheet) print(m stencil, p paint) {
	s.each(m, func(column, row int) { s.blend(column, row, p.faded(m.at(column, row))) })
}

// engrave cuts a figure into the surface and fills it with paint. The light comes
// from the upper left, so that wall of the cut is dark and the far lip shines.
func (s *sheet) engrave(m stencil, p paint, depth, shine float64) {
	dy := depth * s.scaleY
	dx := dy / 2
	s.each(m, func(column, row int) {
		here, upwards := m.at(column, row), m.between(float64(column)-dx, float64(row)-dy)
		if here == 0 && upwards == 0 {
			return
		}
		s.blend(column, row, white.faded(shine*upwards*(1-here)))
		s.blend(column, row, p.lit(lerp(0.62, 1.06, upwards)).faded(here))
	})
}

// cut returns the stencil of a shape that lies within a box.
func (s *sheet) cut(b Box, outline shape) stencil {
	m := stencil{image.NewAlpha(s.pixels(b))}
	s.each(m, func(column, row int) {
		m.Pix[m.PixOffset(column, row)] = uint8(255 * s.cover(outline(s.toCells(column, row))))
	})
	return m
}
