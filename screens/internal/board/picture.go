package board

import (
	"image"
	"image/draw"
	"math"
	"slices"

	"chuhe/screens/internal/art"
)

// Picture draws a scene on a whole surface, so many pixels wide. It needs no
// window, and may be called from any goroutine.
func Picture(surface art.Surface, flipped bool, scene Scene, width int) *image.RGBA {
	v := view{surface: surface, flipped: flipped}
	whole := v.bounds()
	cell := float64(width) / whole.Width()
	pixels := func(cells float64) int { return int(math.Round(cells * cell)) }
	picture := image.NewRGBA(image.Rect(0, 0, width, pixels(whole.Height())))
	stamp := func(sprite art.Sprite, at place) {
		box := sprite.Bounds()
		img := art.Render(sprite, pixels(box.Width()), pixels(box.Height()))
		corner := image.Pt(pixels(at.x+box.Left-whole.Left), pixels(at.y+box.Top-whole.Top))
		draw.Draw(picture, img.Rect.Add(corner), img, image.Point{}, draw.Over)
	}
	stamp(v.background(), place{})
	for _, item := range slices.Concat(scene.Under, scene.Pieces, scene.Over) {
		stamp(v.seen(item.Sprite), v.placeOf(item.At))
	}
	return picture
}
