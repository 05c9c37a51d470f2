package art

import "math"

// timber is the look of a kind of wood.
type timber struct {
	light, dark paint
	ringsAcross float64 // growth rings over the whole board
	figure      float64 // how far the rings wander, in rings
	grain       float64 // how strongly the rings and the pores show
	cloud       float64 // darkness that comes in patches
}

const (
	grainSteps = 64 // entries of the grain table per ring
	grainTable = 1 << 13
	grainSpan  = 24 // rows between two exact samples of the slow variations
)

// plank covers the sheet with upright grain. The board, which may reach beyond
// the sheet, sets the pattern's scale, so a diagram shows a part of the same wood.
//
// A million pixels leave no time for noise at each. What varies slowly is worked
// out every few rows and interpolated, and the rings come from a table.
func (s *sheet) plank(wood timber, board Box) {
	rings := wood.rings(board.Width() * s.scaleX / wood.ringsAcross)
	var tones [256][4]uint8
	for i := range tones {
		p := wood.light.mixed(wood.dark, float64(i)/255)
		tones[i] = [4]uint8{uint8(p.r * 255), uint8(p.g * 255), uint8(p.b * 255), 255}
	}
	width, height := s.img.Rect.Dx(), s.img.Rect.Dy()
	above, below := make([]fibre, width), make([]fibre, width)
	s.sampleFibres(below, wood, board, 0)
	for top := 0; top < height; top += grainSpan {
		above, below = below, above
		s.sampleFibres(below, wood, board, top+grainSpan)
		for row := top; row < min(top+grainSpan, height); row++ {
			share := float32(row-top) / grainSpan
			line := s.img.Pix[row*s.img.Stride:]
			for column, a := range above {
				b := below[column]
				tone := rings[int(a.ring+(b.ring-a.ring)*share)&(grainTable-1)] + a.tone + (b.tone-a.tone)*share
				*(*[4]uint8)(line[4*column:]) = tones[min(max(int(tone), 0), 255)]
			}
		}
	}
}

// fibre is the wood at one pixel: its place in the table of rings, and a darkness to add.
type fibre struct{ ring, tone float32 }

func (s *sheet) sampleFibres(fibres []fibre, wood timber, board Box, row int) {
	for column := range fibres {
		x, y := s.toCells(column, row)
		x, y = (x-board.Left)/board.Width(), (y-board.Top)/board.Width()
		wander := noise(x*2.6+3.1, y*0.9+8.4) + 0.22*noise(x*7, y*2.6)
		edge := (x-0.45)*(x-0.45) + (y-0.48)*(y-0.48)
		pores := random(column, (row/grainSpan+column*7%3)/2)
		fibres[column] = fibre{
			ring: float32((x*wood.ringsAcross + wood.figure*wander + 20) * grainSteps),
			tone: float32(42 + 26*noise(x*5+1.7, y*0.7) + 120*edge + 13*pores*wood.grain + wood.cloud*roughNoise(x*5, y*5, 2)),
		}
	}
}

// rings returns the darkness across the grain: each year darkens slowly and ends sharply.
func (wood timber) rings(pixelsPerRing float64) *[grainTable]float32 {
	var table [grainTable]float32
	end := min(0.5, max(0.14, 1.6/pixelsPerRing))
	for i := range table {
		at := float64(i) / grainSteps
		year, season := math.Modf(at + 0.45*noise(at*0.6, 0.5) + 1)
		late := ramp(0.15, 1-end, season) * ramp(1, 1-end, season)
		table[i] = float32(wood.grain * (late*late*(42+26*random(int(year), 1)) + 12*noise(at*0.45, 4.5) + 7*noise(at*3.1, 9.5)))
	}
	return &table
}

// stainOutside darkens the wood around a box, so that the margin reads as a frame.
func (s *sheet) stainOutside(b Box, keep [3]float64) {
	inner := s.pixels(b).Inset(1)
	for row := range s.img.Rect.Dy() {
		line := s.img.Pix[row*s.img.Stride:][:s.img.Stride]
		if row < inner.Min.Y || row >= inner.Max.Y {
			stain(line, keep)
			continue
		}
		stain(line[:4*max(0, inner.Min.X)], keep)
		stain(line[min(len(line), 4*inner.Max.X):], keep)
	}
}

func stain(pix []uint8, keep [3]float64) {
	for i := 0; i < len(pix); i += 4 {
		for channel, share := range keep {
			pix[i+channel] = uint8(float64(pix[i+channel]) * share)
		}
	}
}

// scatterFibres lays short hairs over a board, as in handmade paper.
func (s *sheet) scatterFibres(board Box) {
	size := board.Width()
	for i := range 420 {
		from := vertex{lerp(board.Left, board.Right, 0.5+random(i, 11)/2), lerp(board.Top, board.Bottom, 0.5+random(i, 12)/2)}
		to := vertex{from.x + 0.016*size*random(i, 13), from.y + 0.016*size*random(i, 14)}
		colour := white.faded(0.4)
		if i%3 == 0 {
			colour = burnt.faded(0.13)
		}
		s.fill(Box{min(from.x, to.x), min(from.y, to.y), max(from.x, to.x), max(from.y, to.y)}, stroke(from, to, 0.0012*size), colour)
	}
}

// finishEdges rounds the sheet's corners and bevels those of its edges that are the board's own.
func (s *sheet) finishEdges(board Box) {
	size := board.Width()
	radius, bevel := size*0.02, size*0.009
	slab := roundedBox(board, radius)
	shader := func(x, y float64) paint {
		depth := -slab(x, y)
		if depth > bevel {
			return paint{}
		}
		towardsLight := (slab(x-0.0005, y-0.001) + depth) / 0.0011
		rim := umber.faded(0.5).mixed(rgb(0xFFEFC8).faded(0.5), 0.5+0.75*towardsLight)
		rim = rim.faded(ramp(bevel, bevel*0.35, depth))
		return rim.mixed(burnt.faded(0.6), s.cover(depth-size*0.0022))
	}
	for _, strip := range []Box{
		{board.Left, board.Top, board.Right, board.Top + radius},
		{board.Left, board.Bottom - radius, board.Right, board.Bottom},
		{board.Left, board.Top + radius + 3/s.scaleY, board.Left + bevel, board.Bottom - radius - 3/s.scaleY},
		{board.Right - bevel, board.Top + radius + 3/s.scaleY, board.Right, board.Bottom - radius - 3/s.scaleY},
	} {
		s.shade(strip, shader)
	}
	outline := roundedBox(s.box, radius)
	for _, x := range []float64{s.box.Left, s.box.Right} {
		for _, y := range []float64{s.box.Top, s.box.Bottom} {
			s.trim(square(radius).moved(x, y), outline)
		}
	}
}
