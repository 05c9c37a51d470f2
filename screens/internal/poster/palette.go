package poster

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"math"
	"slices"
)

// A shade is a colour, and how much it matters.
type shade struct {
	rgb    [3]uint8
	weight float64
}

// A box is the shades that one colour of the palette stands for.
type box struct {
	shades []shade
	mean   [3]float64
	spread [3]float64
}

func newBox(shades []shade) box {
	b, total := box{shades: shades}, 0.0
	for _, s := range shades {
		total += s.weight
		for i, value := range s.rgb {
			step := float64(value) - b.mean[i]
			b.mean[i] += step * s.weight / total
			b.spread[i] += s.weight * step * (float64(value) - b.mean[i])
		}
	}
	return b
}

func (b box) widest() float64 { return slices.Max(b.spread[:]) }

// paletteOf chooses a transparent colour and at most 255 others, by cutting the most varied box in two
// again and again. The standard library has only fixed palettes, in which wood turns blotchy.
func paletteOf(pages []*image.RGBA) color.Palette {
	boxes := []box{newBox(shadesOf(pages))}
	for len(boxes) < 255 {
		slices.SortFunc(boxes, func(a, b box) int { return cmp.Compare(b.widest(), a.widest()) })
		b := boxes[0]
		axis := slices.Index(b.spread[:], b.widest())
		slices.SortFunc(b.shades, func(x, y shade) int { return cmp.Compare(x.rgb[axis], y.rgb[axis]) })
		cut := slices.IndexFunc(b.shades, func(s shade) bool { return float64(s.rgb[axis]) > b.mean[axis] })
		if cut <= 0 {
			break
		}
		boxes = append(boxes[1:], newBox(b.shades[:cut]), newBox(b.shades[cut:]))
	}
	palette := color.Palette{color.RGBA{}}
	for _, b := range boxes {
		palette = append(palette, color.RGBA{R: uint8(b.mean[0] + 0.5), G: uint8(b.mean[1] + 0.5), B: uint8(b.mean[2] + 0.5), A: 0xFF})
	}
	return palette
}

// shadesOf weighs a colour by the root of its count, so that small marks hold their own against the paper.
func shadesOf(pages []*image.RGBA) (shades []shade) {
	counts := map[[3]uint8]int{}
	for _, page := range pages {
		for pixel := range slices.Chunk(page.Pix, 4) {
			counts[[3]uint8(pixel)]++
		}
	}
	for _, rgb := range slices.SortedFunc(maps.Keys(counts), func(a, b [3]uint8) int { return slices.Compare(a[:], b[:]) }) {
		shades = append(shades, shade{rgb, math.Sqrt(float64(counts[rgb]))})
	}
	return shades
}
