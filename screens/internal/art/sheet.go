package art

import (
	"image"
	"math"
)

// sheet is an image being drawn, addressed in cells.
type sheet struct {
	img            *image.RGBA
	box            Box
	scaleX, scaleY float64 // pixels per cell
}

func newSheet(box Box, width, height int) *sheet {
	return newSheetOn(image.NewRGBA(image.Rect(0, 0, width, height)), box)
}

// newSheetOn addresses an image as if it covered a box.
func newSheetOn(img *image.RGBA, box Box) *sheet {
	return &sheet{img: img, box: box, scaleX: float64(img.Rect.Dx()) / box.Width(), scaleY: float64(img.Rect.Dy()) / box.Height()}
}

func (s *sheet) toPixels(x, y float64) (float64, float64) {
	return (x - s.box.Left) * s.scaleX, (y - s.box.Top) * s.scaleY
}

// toCells returns the centre of a pixel.
func (s *sheet) toCells(column, row int) (x, y float64) {
	return s.box.Left + (float64(column)+0.5)/s.scaleX, s.box.Top + (float64(row)+0.5)/s.scaleY
}

// pixels returns every pixel that a box touches, on the sheet or off it.
func (s *sheet) pixels(b Box) image.Rectangle {
	left, top := s.toPixels(b.Left, b.Top)
	right, bottom := s.toPixels(b.Right, b.Bottom)
	return image.Rect(int(math.Floor(left))-1, int(math.Floor(top))-1, int(right)+2, int(bottom)+2)
}

// blend lays paint over one pixel.
func (s *sheet) blend(column, row int, p paint) {
	if p.a < 1.0/512 {
		return
	}
	pix := s.img.Pix[s.img.PixOffset(column, row):][:4]
	keep, add := 1-p.a, 255*p.a
	pix[0] = uint8(float64(pix[0])*keep + p.r*add + 0.5)
	pix[1] = uint8(float64(pix[1])*keep + p.g*add + 0.5)
	pix[2] = uint8(float64(pix[2])*keep + p.b*add + 0.5)
	pix[3] = uint8(float64(pix[3])*keep + add + 0.5)
}

// shade paints every pixel of a box with what the shader returns for its centre.
func (s *sheet) shade(b Box, shader func(x, y float64) paint) {
	area := s.pixels(b).Intersect(s.img.Rect)
	for row := area.Min.Y; row < area.Max.Y; row++ {
		for column := area.Min.X; column < area.Max.X; column++ {
			if p := shader(s.toCells(column, row)); p.a > 0 {
				s.blend(column, row, p)
			}
		}
	}
}

// cover returns how much of a pixel a shape covers, given how far outside the shape its centre lies.
func (s *sheet) cover(distance float64) float64 { return unit(0.5 - distance*s.scaleX) }

// fill paints a shape that lies within a box.
func (s *sheet) fill(b Box, outline shape, p paint) {
	s.shade(b, func(x, y float64) paint { return p.faded(s.cover(outline(x, y))) })
}

// glow paints a shape whose edge fades over a distance on either side.
func (s *sheet) glow(b Box, outline shape, softness float64, p paint) {
	s.shade(b, func(x, y float64) paint { return p.faded(ramp(softness, -softness, outline(x, y))) })
}

// rule paints a level or upright line on whole pixels, so that it is sharp at any size.
func (s *sheet) rule(line Box, thickness float64, p paint) {
	exact := thickness * s.scaleX
	whole := max(1, math.Round(exact))
	left, top := s.toPixels(line.Left, line.Top)
	right, bottom := s.toPixels(line.Right, line.Bottom)
	start := func(v float64) int { return int(math.Round(v - whole/2)) }
	area := image.Rect(start(left), start(top), start(right)+int(whole), start(bottom)+int(whole)).Intersect(s.img.Rect)
	p = p.faded(min(1, 0.3+0.7*exact/whole))
	for row := area.Min.Y; row < area.Max.Y; row++ {
		for column := area.Min.X; column < area.Max.X; column++ {
			s.blend(column, row, p)
		}
	}
}

// frame rules the four sides of a box.
func (s *sheet) frame(b Box, thickness float64, p paint) {
	s.rule(Box{b.Left, b.Top, b.Right, b.Top}, thickness, p)
	s.rule(Box{b.Left, b.Bottom, b.Right, b.Bottom}, thickness, p)
	s.rule(Box{b.Left, b.Top, b.Left, b.Bottom}, thickness, p)
	s.rule(Box{b.Right, b.Top, b.Right, b.Bottom}, thickness, p)
}

// fade makes all that has been drawn translucent.
func (s *sheet) fade(opacity float64) {
	for i, v := range s.img.Pix {
		s.img.Pix[i] = uint8(float64(v) * opacity)
	}
}

// trim erases what lies outside a shape, within a box.
func (s *sheet) trim(b Box, outline shape) {
	area := s.pixels(b).Intersect(s.img.Rect)
	for row := area.Min.Y; row < area.Max.Y; row++ {
		for column := area.Min.X; column < area.Max.X; column++ {
			s.erase(column, row, 1-s.cover(outline(s.toCells(column, row))))
		}
	}
}

// erase takes away a share of what is on one pixel.
func (s *sheet) erase(column, row int, share float64) {
	pix := s.img.Pix[s.img.PixOffset(column, row):][:4]
	for i, v := range pix {
		pix[i] = uint8(float64(v)*(1-share) + 0.5)
	}
}
