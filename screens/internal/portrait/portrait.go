// Package portrait draws the opponents as the opera would dress and paint them, each on a round medallion.
package portrait

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// drawings are by ladder.Figure's Key.
var drawings = map[string]func() drawing{
	"xiong_xin": xiongXin, "fan_kuai": fanKuai, "peng_yue": pengYue, "yu_ji": yuJi, "xiao_he": xiaoHe,
	"ying_bu": yingBu, "liu_bang": liuBang, "fan_zeng": fanZeng, "xiang_yu": xiangYu, "han_xin": hanXin,
}

// New returns a figure's portrait, which fills the square that it is given.
func New(key string) fyne.CanvasObject {
	raster := canvas.NewRaster(func(width, _ int) image.Image { return picture(key, max(width, 1)) })
	raster.ScaleMode = canvas.ImageScaleFastest
	return raster
}

type pictureKey struct {
	figure string
	side   int
}

// maxPictures holds every figure at each size that the pages use. Only resizing a window asks for more.
const maxPictures = 64

// pictures belongs to the UI goroutine, which alone paints.
var pictures = map[pictureKey]*image.RGBA{}

func picture(figure string, side int) *image.RGBA {
	key := pictureKey{figure, side}
	if pictures[key] == nil {
		if len(pictures) >= maxPictures {
			clear(pictures)
		}
		pictures[key] = layers(drawings[figure](), rim()).render(side)
	}
	return pictures[key]
}
