package art

import "math"

// Landscape is an ink-wash painting of mountains by a river, on nothing, so that
// it suits any paper. It is one cell high. The middle of its sky is left for a title.
type Landscape struct {
	Aspect   float64 // width divided by height
	Dark     bool    // pale ink and a moon, for dark paper
	Vignette bool    // it fades out before either side, for a place that does not span the screen
}

// horizon is where the mountains meet the water.
const horizon = 0.8

var (
	farPeaks = []peak{
		{0.47, 0.16, 0.15, 0.13},
		{0.62, 0.13, 0.21, 0.14},
		{0.33, 0.13, 0.25, 0.15},
		{0.97, 0.15, 0.46, 0.17},
		{0.73, 0.13, 0.3, 0.2},
		{0.03, 0.16, 0.56, 0.2},
		{0.22, 0.12, 0.35, 0.26},
	}
	nearPeaks = []peak{
		{0.87, 0.135, 0.37, 0.5},
		{0.11, 0.135, 0.45, 0.56},
		{0.765, 0.1, 0.17, 0.6},
		{0.245, 0.11, 0.19, 0.66},
		{0.97, 0.13, 0.22, 0.8},
		{0.03, 0.14, 0.25, 0.86},
	}
)

// Bounds starts at the top left corner.
func (l Landscape) Bounds() Box { return Box{Right: l.Aspect, Bottom: 1} }

func (l Landscape) inks() (far, near paint) {
	if l.Dark {
		return rgb(0x8FB0BE), rgb(0xB9C4BE).faded(0.7)
	}
	return rgb(0x3A6670), rgb(0x232B2B)
}

func (l Landscape) draw(s *sheet) {
	far, near := l.inks()
	l.drawSun(s)
	for _, p := range farPeaks {
		l.mountain(p, far, horizon-0.02).draw(s)
	}
	l.drawGeese(s, near)
	for _, p := range nearPeaks {
		l.mountain(p, far.mixed(near, p.ink+0.1), horizon+0.07*(p.ink-0.4)).draw(s)
	}
	l.drawRipples(s, near)
	l.drawBoat(s, near)
}

// scale shrinks the mountains of a narrow painting, which would crowd the title.
func (l Landscape) scale() float64 { return min(1, l.Aspect/1.05) }

func (l Landscape) margin(x float64) float64 {
	if !l.Vignette {
		return 1
	}
	return ramp(0, 0.09*l.Aspect, min(x, l.Aspect-x))
}

func (l Landscape) drawSun(s *sheet) {
	colour := rgb(0xD8553A).faded(0.8)
	if l.Dark {
		colour = rgb(0xF1DFAE).faded(0.9)
	}
	x, y, radius := 0.8*l.Aspect, horizon-0.345*l.scale(), 0.066*l.scale()
	s.shade(square(2*radius).moved(x, y), func(px, py float64) paint {
		distance := length(px-x, py-y) - radius
		body := s.cover(distance) * (0.88 + 0.05*noise(px*24, py*70) - 0.14*(py-y)/radius)
		return colour.faded(unit(max(body, 0.1*ramp(radius, -radius/2, distance))))
	})
}

func (l Landscape) drawRipples(s *sheet, colour paint) {
	for i := range 16 {
		near := float64(i) / 15
		x, y := l.Aspect*(0.5+0.36*random(i, 12)), horizon+0.02+0.16*near
		reach := (0.05 + 0.07*near + 0.025*random(i, 5)) * math.Sqrt(l.Aspect)
		s.shade(Box{-reach, -0.008, reach, 0.008}.moved(x, y), func(px, py float64) paint {
			taper := ramp(reach, 0, math.Abs(px-x))
			wave := y + 0.0022*math.Sin(px*48+float64(i))
			return colour.faded(0.3 * taper * l.margin(px) * s.cover(math.Abs(py-wave)-0.0013*taper))
		})
	}
}

// drawBoat draws a fisherman's sampan, in lengths of half its hull.
func (l Landscape) drawBoat(s *sheet, colour paint) {
	size := 0.075 * l.scale()
	x, y := 0.63*l.Aspect, horizon+0.055
	hull := polygon(vertex{-1, -0.2}, vertex{-0.6, -0.07}, vertex{0.55, -0.07}, vertex{1, -0.24},
		vertex{0.75, 0}, vertex{0.45, 0.09}, vertex{-0.5, 0.09}, vertex{-0.8, 0})
	awning := roundedBox(Box{-0.1, -0.33, 0.5, 0.05}, 0.17)
	cloak := polygon(vertex{-0.7, -0.08}, vertex{-0.62, -0.52}, vertex{-0.52, -0.52}, vertex{-0.43, -0.05})
	hat := polygon(vertex{-0.77, -0.54}, vertex{-0.58, -0.69}, vertex{-0.38, -0.56})
	pole := stroke(vertex{-0.3, -0.85}, vertex{-1.15, 0.2}, 0.025)
	s.fill(square(1.3*size).moved(x, y), func(px, py float64) float64 {
		px, py = (px-x)/size, (py-y)/size
		return size * min(hull(px, py), awning(px, py), cloak(px, py), hat(px, py), pole(px, py))
	}, colour.faded(0.9))
	s.glow(square(size).moved(x, y), stroke(vertex{x - 0.6*size, y + 0.22*size}, vertex{x + 0.6*size, y + 0.22*size}, 0.1*size),
		0.1*size, colour.faded(0.2))
}

func (l Landscape) drawGeese(s *sheet, colour paint) {
	for i, at := range []vertex{{0, 0}, {0.045, -0.03}, {0.07, 0.012}} {
		size := (0.017 - 0.003*float64(i)) * l.scale()
		x, y := 0.3*l.Aspect+at.x, horizon-0.37*l.scale()+at.y
		s.shade(square(size).moved(x, y), func(px, py float64) paint {
			out := math.Abs(px-x) / size
			wing := y - size*(0.42*math.Sin(out*2.2)+0.18*(px-x)/size)
			return colour.faded(0.7 * ramp(1, 0.8, out) * s.cover(math.Abs(py-wing)-size*0.12*(1-out)))
		})
	}
}
