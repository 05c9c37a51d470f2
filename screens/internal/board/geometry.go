package board

import (
	"math"

	"fyne.io/fyne/v2"

	"chuhe/screens/internal/art"
)

// Point is a crossing of lines, counted from 0 at the bottom left of a board that is not flipped.
type Point struct{ File, Rank int }

// Region is a rectangle of points, both corners included. The zero Region is the whole board.
type Region struct{ Min, Max Point }

func (r Region) contains(p Point) bool {
	return r.Min.File <= p.File && p.File <= r.Max.File && r.Min.Rank <= p.Rank && p.Rank <= r.Max.Rank
}

// place is a position in cells, as the board is seen: from the top left point, with y running down.
type place struct{ x, y float64 }

func (p place) distance(to place) float64 { return math.Hypot(to.x-p.x, to.y-p.y) }

// cutMargin is how far a cropped board reaches beyond its last point.
const cutMargin = 0.6

// view is the part of a surface that is shown, and which way up.
type view struct {
	surface art.Surface
	flipped bool
	crop    Region
}

func (v view) region() Region {
	if v.crop != (Region{}) {
		return v.crop
	}
	files, ranks := v.surface.Points()
	return Region{Max: Point{files - 1, ranks - 1}}
}

func (v view) placeOf(p Point) place {
	files, ranks := v.surface.Points()
	if v.flipped {
		return place{float64(files - 1 - p.File), float64(p.Rank)}
	}
	return place{float64(p.File), float64(ranks - 1 - p.Rank)}
}

func (v view) nearest(at place) Point {
	// Placing is its own inverse.
	back := v.placeOf(Point{int(math.Round(at.x)), int(math.Round(at.y))})
	r := v.region()
	return Point{min(max(int(back.x), r.Min.File), r.Max.File), min(max(int(back.y), r.Min.Rank), r.Max.Rank)}
}

// bounds returns what is drawn: the region, with the board's own margin where it reaches an edge.
func (v view) bounds() art.Box {
	box := v.surface.Bounds()
	files, ranks := v.surface.Points()
	a, b := v.placeOf(v.region().Min), v.placeOf(v.region().Max)
	if left := min(a.x, b.x); left > 0 {
		box.Left = left - cutMargin
	}
	if top := min(a.y, b.y); top > 0 {
		box.Top = top - cutMargin
	}
	if right := max(a.x, b.x); right < float64(files-1) {
		box.Right = right + cutMargin
	}
	if bottom := max(a.y, b.y); bottom < float64(ranks-1) {
		box.Bottom = bottom + cutMargin
	}
	return box
}

func (v view) background() art.Sprite {
	return art.Board{Surface: v.surface, Flipped: v.flipped, Crop: v.bounds()}
}

// seen returns a sprite as it looks on this view.
func (v view) seen(sprite art.Sprite) art.Sprite {
	if directed, ok := sprite.(art.Directed); ok && v.flipped {
		return directed.Turned()
	}
	return sprite
}

// projection turns cells into Fyne's units.
type projection struct {
	origin fyne.Position // of the top left point
	cell   float64
	scale  float64 // pixels per unit
}

// fit makes a box as large as a size allows, and centres it.
func fit(box art.Box, size fyne.Size, scale float64) projection {
	width, height := float64(size.Width), float64(size.Height)
	cell := max(0, min(width/box.Width(), height/box.Height()))
	x, y := (width-box.Width()*cell)/2-box.Left*cell, (height-box.Height()*cell)/2-box.Top*cell
	return projection{fyne.NewPos(float32(x), float32(y)), cell, scale}
}

func (p projection) position(at place) fyne.Position {
	return p.origin.AddXY(float32(at.x*p.cell), float32(at.y*p.cell))
}

func (p projection) place(pos fyne.Position) place {
	return place{float64(pos.X-p.origin.X) / p.cell, float64(pos.Y-p.origin.Y) / p.cell}
}

// size returns the size of a box in whole pixels, so that its picture is never stretched.
func (p projection) size(box art.Box) fyne.Size {
	whole := func(cells float64) float32 { return float32(math.Round(cells*p.cell*p.scale) / p.scale) }
	return fyne.NewSize(whole(box.Width()), whole(box.Height()))
}

// pixelScale returns how many pixels make a unit where an object is shown.
func pixelScale(object fyne.CanvasObject) float64 {
	const far = 10000
	if c := fyne.CurrentApp().Driver().CanvasForObject(object); c != nil {
		if pixels, _ := c.PixelCoordinateForPosition(fyne.NewPos(far, 0)); pixels > 0 {
			return float64(pixels) / far
		}
	}
	return 1
}
