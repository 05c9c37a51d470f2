package art

import "math"

// peak is a mountain's plan. Its place is a share of the painting's width; its sizes are shares of the height.
type peak struct{ at, halfWidth, height, ink float64 }

// mountain is a peak placed in a painting. It is darkest along its ridge, lost
// in mist at its foot, and faint again in the water.
type mountain struct {
	middle, foot, halfWidth, height float64
	seed                            float64
	colour                          paint
	margin                          func(x float64) float64
}

func (l Landscape) mountain(p peak, colour paint, foot float64) mountain {
	return mountain{
		middle: p.at * l.Aspect, foot: foot, halfWidth: p.halfWidth * math.Pow(l.Aspect, 0.7), height: p.height * l.scale(),
		seed: p.at * 91, colour: colour.faded(p.ink), margin: l.margin,
	}
}

func (m mountain) draw(s *sheet) {
	area := s.pixels(Box{m.middle - 2*m.halfWidth, 0, m.middle + 2*m.halfWidth, 1}).Intersect(s.img.Rect)
	ripples := make([]float64, area.Max.Y)
	for row := range ripples {
		ripples[row] = 0.18 + 0.09*noise(m.seed, 170*float64(row)/s.scaleY)
	}
	for column := area.Min.X; column < area.Max.X; column++ {
		x, _ := s.toCells(column, 0)
		across := (x - m.middle) / m.halfWidth
		rise, colour := m.height*m.ridge(across), m.colour.faded(m.margin(x))
		m.washColumn(s, column, across, m.foot-rise, colour)
		for row := int(m.foot * s.scaleY); row < min(int((m.foot+0.45*rise)*s.scaleY), area.Max.Y); row++ {
			below := float64(row)/s.scaleY - m.foot
			s.blend(column, row, colour.faded(ramp(0, 0.03, below)*ramp(0.45*rise, 0, below)*ripples[row]))
		}
	}
}

// ridge returns the outline, from 0 two half-widths from the middle to about 1 at the top.
func (m mountain) ridge(across float64) float64 {
	leaning := across + 0.3*noise(across*1.5+m.seed, m.seed)
	dome := 0.78*math.Exp(-math.Pow(math.Abs(leaning)*1.35, 2.5)) + 0.22*ramp(2, 0, math.Abs(across))
	return max(0, dome*(1+0.085*roughNoise(across*4.5+m.seed, 2.5, 4)))
}

// washColumn paints one column of pixels from the ridge down. The folds of the
// rock run downhill, so they are worked out only every few rows.
func (m mountain) washColumn(s *sheet, column int, across, top float64, colour paint) {
	const span = 8
	last := int(m.foot * s.scaleY)
	first := max(0, int(top*s.scaleY)-2)
	below := m.folds(across, float64(first)/s.scaleY, top)
	for ; first < last; first += span {
		above := below
		below = m.folds(across, float64(first+span)/s.scaleY, top)
		for row := first; row < min(first+span, last); row++ {
			y := (float64(row) + 0.5) / s.scaleY
			body := s.cover((top-y)*0.4) * ramp(0, 0.62*m.height, m.foot-y)
			wetEdge := 0.5 / (1 + math.Abs(y-top)*70)
			tooth := 0.035 * random(column, row)
			s.erase(column, row, unit(1.6*body))
			s.blend(column, row, colour.faded(unit(body*(lerp(above, below, float64(row-first)/span)+wetEdge+tooth))))
		}
	}
}

func (m mountain) folds(across, y, top float64) float64 {
	downhill := across*5.5/(1+2.5*math.Abs(y-top)) + 0.45*noise(across*3+m.seed, y*18)
	return 0.58 + 0.48*roughNoise(downhill+m.seed, y*10, 3) + 0.14*unit(across+0.5)
}
