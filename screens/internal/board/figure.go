package board

import (
	"image"
	"slices"

	"fyne.io/fyne/v2/canvas"

	"chuhe/screens/internal/art"
)

// NewRaster returns a canvas object that draws whichever sprite the function
// returns, stretched to the object's size. Refresh it when that sprite changes.
func NewRaster(sprite func() art.Sprite) *canvas.Raster {
	raster := canvas.NewRaster(func(width, height int) image.Image { return art.Render(sprite(), width, height) })
	raster.ScaleMode = canvas.ImageScaleFastest
	return raster
}

// figure is an item with the canvas object that shows it.
type figure struct {
	Item
	raster *canvas.Raster
	drawn  art.Sprite // what the raster holds
	adrift *place     // where it is while it slides or is carried
}

func newFigure() *figure {
	f := &figure{}
	f.raster = NewRaster(func() art.Sprite { return f.drawn })
	return f
}

// show puts a sprite at a place. Only a new sprite or size costs a new texture.
func (f *figure) show(sprite art.Sprite, at place, p projection) {
	changed := f.drawn != sprite
	f.drawn = sprite
	box := sprite.Bounds()
	f.raster.Move(p.position(place{at.x + box.Left, at.y + box.Top}))
	if size := p.size(box); size != f.raster.Size() {
		f.raster.Resize(size)
	} else if changed {
		f.raster.Refresh()
	}
}

// stock holds the figures that are not in use, for they keep their textures.
type stock []*figure

// take returns a spare figure, if possible one that already shows the sprite.
func (s *stock) take(sprite art.Sprite) *figure {
	if len(*s) == 0 {
		return newFigure()
	}
	i := max(0, slices.IndexFunc(*s, func(f *figure) bool { return f.Sprite == sprite }))
	f := (*s)[i]
	*s = slices.Delete(*s, i, i+1)
	f.adrift = nil
	return f
}

// assign returns figures for items, in their order. It keeps those of the old
// figures that are the same by the given test, and exchanges the rest with the stock.
func (s *stock) assign(old []*figure, items []Item, same func(a, b Item) bool) []*figure {
	figures := make([]*figure, len(items))
	for i, item := range items {
		if j := slices.IndexFunc(old, func(f *figure) bool { return same(f.Item, item) }); j >= 0 {
			figures[i] = old[j]
			old = slices.Delete(old, j, j+1)
		}
	}
	*s = append(*s, old...)
	for i, item := range items {
		if figures[i] == nil {
			figures[i] = s.take(item.Sprite)
		}
		figures[i].Item = item
	}
	return figures
}
