package poster

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"io"

	"golang.org/x/image/draw"
)

// FilmWidth is an animation's, in pixels.
const FilmWidth = Width / 2

// How long frames stay, in hundredths of a second.
const (
	firstDelay = 150
	moveDelay  = 100
	lastDelay  = 400
)

// Film is a game as an animation, which ends on its poster.
type Film struct {
	// Frames lead up to End. They have its title and players, but do not give away who won.
	Frames []Frame
	End    Poster
}

// Frame is one position, and the words under it.
type Frame struct {
	Board   func(width int) image.Image
	Caption string
}

// WriteGIF encodes the animation. Each frame holds only the pixels that change, which keeps the file small.
func (f Film) WriteGIF(w io.Writer) error {
	const boardWidth = FilmWidth - margin
	endBoard := f.End.Board(boardWidth)
	blank := func(width int) image.Image {
		return image.NewRGBA(image.Rect(0, 0, width, endBoard.Bounds().Dy()*width/boardWidth))
	}
	end := f.End
	end.Board = blank
	during := end
	during.Far.Award, during.Near.Award, during.Standing, during.Detail = "", "", "", ""
	backdrop := halved(during.Draw())

	last := withBoard(halved(end.Draw()), endBoard)
	frame := func(i int) *image.RGBA {
		page := withBoard(backdrop, f.Frames[i].Board(boardWidth))
		newLine(f.Frames[i].Caption, bold, 28, FilmWidth/2).draw(page, margin/2, page.Rect.Dy()-footerHeight/4, ink)
		return page
	}
	samples := []*image.RGBA{last}
	if len(f.Frames) > 0 {
		samples = append(samples, frame(0), frame(len(f.Frames)/2))
	}
	reel := reel{palette: paletteOf(samples), nearest: map[color.RGBA]uint8{}, shown: image.NewRGBA(last.Rect)}
	for i := range f.Frames {
		reel.add(frame(i), moveDelay)
	}
	reel.add(last, lastDelay)
	reel.gif.Delay[0] = max(reel.gif.Delay[0], firstDelay)
	reel.gif.Config = image.Config{ColorModel: reel.palette, Width: last.Rect.Dx(), Height: last.Rect.Dy()}
	return gif.EncodeAll(w, &reel.gif)
}

func halved(page *image.RGBA) *image.RGBA {
	small := image.NewRGBA(image.Rectangle{Max: page.Rect.Max.Div(2)})
	draw.BiLinear.Scale(small, small.Rect, page, page.Rect, draw.Src, nil)
	return small
}

func withBoard(backdrop *image.RGBA, board image.Image) *image.RGBA {
	page := image.NewRGBA(backdrop.Rect)
	copy(page.Pix, backdrop.Pix)
	draw.Draw(page, board.Bounds().Add(image.Pt(margin, headerHeight+playerHeight).Div(2)), board, image.Point{}, draw.Over)
	return page
}

type reel struct {
	gif     gif.GIF
	palette color.Palette // the first colour is transparent
	nearest map[color.RGBA]uint8
	shown   *image.RGBA
}

// add appends what has changed as one frame. The board and the caption lie far apart, so most of it is transparent.
func (r *reel) add(page *image.RGBA, delay int) {
	whole := image.NewPaletted(page.Rect, r.palette)
	var changed image.Rectangle
	for y := range page.Rect.Dy() {
		if row := y * page.Stride; bytes.Equal(page.Pix[row:][:page.Stride], r.shown.Pix[row:][:page.Stride]) {
			continue
		}
		for x := range page.Rect.Dx() {
			if c := page.RGBAAt(x, y); c != r.shown.RGBAAt(x, y) {
				whole.SetColorIndex(x, y, r.index(c))
				changed = changed.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if changed.Empty() {
		changed = image.Rect(0, 0, 1, 1)
	}
	frame := image.NewPaletted(changed, r.palette) // a copy, so that the rest can be freed
	for y := changed.Min.Y; y < changed.Max.Y; y++ {
		copy(frame.Pix[frame.PixOffset(changed.Min.X, y):][:changed.Dx()], whole.Pix[whole.PixOffset(changed.Min.X, y):])
	}
	r.shown, r.gif.Image, r.gif.Delay = page, append(r.gif.Image, frame), append(r.gif.Delay, delay)
	r.gif.Disposal = append(r.gif.Disposal, gif.DisposalNone)
}

func (r *reel) index(c color.RGBA) uint8 {
	i, known := r.nearest[c]
	if !known {
		i = uint8(r.palette[1:].Index(c) + 1)
		r.nearest[c] = i
	}
	return i
}
