package portrait

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/vector"
)

const radius = 100

// easel paints coats on a square of pixels. Each touches only the pixels that it spans.
type easel struct {
	picture *image.RGBA
	scale   float64 // pixels to a unit
	pen     vector.Rasterizer
}

func (d drawing) render(side int) *image.RGBA {
	e := easel{picture: image.NewRGBA(image.Rect(0, 0, side, side)), scale: float64(side) / (2 * radius)}
	for _, c := range d {
		e.paint(c)
	}
	e.finish()
	return e.picture
}

func (e *easel) toPixels(p point) (x, y float64) {
	return (p.x + radius) * e.scale, (p.y + radius) * e.scale
}

func (e *easel) toUnits(pixel int) float64 { return (float64(pixel)+0.5)/e.scale - radius }

func (e *easel) span(o outline) (area image.Rectangle) {
	for _, polygon := range o {
		for _, p := range polygon {
			x, y := e.toPixels(p)
			area = area.Union(image.Rect(int(x), int(y), int(x)+1, int(y)+1))
		}
	}
	return area.Intersect(e.picture.Rect)
}

// cover returns how much of each pixel of an area an outline covers.
func (e *easel) cover(o outline, area image.Rectangle) *image.Alpha {
	e.pen.Reset(area.Dx(), area.Dy())
	e.pen.DrawOp = draw.Src
	for _, polygon := range o {
		to := e.pen.MoveTo
		for _, p := range polygon {
			x, y := e.toPixels(p)
			to(float32(x)-float32(area.Min.X), float32(y)-float32(area.Min.Y))
			to = e.pen.LineTo
		}
		e.pen.ClosePath()
	}
	mask := image.NewAlpha(area)
	e.pen.Draw(mask, area, image.Opaque, image.Point{})
	return mask
}

func (e *easel) paint(c coat) {
	area := e.span(c.outline)
	if area.Empty() {
		return
	}
	mask := e.cover(c.outline, area)
	if c.clip != nil {
		for i, kept := range e.cover(c.clip, area).Pix {
			mask.Pix[i] = uint8(int(mask.Pix[i]) * int(kept) / 255)
		}
	}
	ink := [3]int{int(c.colour >> 16), int(c.colour >> 8 & 255), int(c.colour & 255)}
	for i, cover := range mask.Pix {
		if cover == 0 {
			continue
		}
		column, row, share := area.Min.X+i%mask.Stride, area.Min.Y+i/mask.Stride, int(cover)
		if c.opacity != nil {
			share = int(float64(cover) * c.opacity(math.Abs(e.toUnits(column)), e.toUnits(row)))
		}
		pixel := e.picture.Pix[e.picture.PixOffset(column, row):]
		for channel, value := range ink {
			pixel[channel] = uint8((int(pixel[channel])*(255-share) + value*share + 127) / 255)
		}
	}
}

// finish cuts the picture to its circle, and gives it the tooth of silk.
func (e *easel) finish() {
	side := e.picture.Rect.Dx()
	for row := range side {
		for column := range side {
			x, y := e.toUnits(column), e.toUnits(row)
			cover := min(max((radius-math.Sqrt(x*x+y*y))*e.scale, 0), 1)
			thread := uint32(column)*0x9E3779B1 ^ uint32(row)*0x85EBCA77
			light := cover * (1 - 0.045*float64((thread^thread>>15)*0x2C1B3C6D>>24)/255)
			pixel := e.picture.Pix[e.picture.PixOffset(column, row):][:4]
			for channel := range 3 {
				pixel[channel] = uint8(float64(pixel[channel]) * light)
			}
			pixel[3] = uint8(255 * cover)
		}
	}
}
