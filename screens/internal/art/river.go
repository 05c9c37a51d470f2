package art

import (
	"cmp"
	"math"
	"slices"
)

// RiverStops is how many places the path along a River joins.
const RiverStops = 10

// Stop is a place beside a River.
type Stop struct{ X, Y float64 }

// River is an ink-wash painting, on nothing, of a river that runs down between
// mountains. A path joins the stops on its banks, over a bridge wherever it must cross.
type River struct {
	Width, Height float64
	Stops         [RiverStops]Stop // from the top
	// Walked is the number of stops that the path has reached. So far it is red.
	Walked int
	Dark   bool
}

const riverHalfWidth = 0.105

// Bounds starts at the top left corner.
func (r River) Bounds() Box { return Box{Right: r.Width, Bottom: r.Height} }

func (r River) draw(s *sheet) {
	scenery := Landscape{Aspect: 1.05, Dark: r.Dark}
	far, near := scenery.inks()
	scenery.drawSun(s.shifted(r.Width/2+0.06-0.84, 0.13-0.455))
	r.drawMountains(s, far, near)
	r.drawWater(s, far)
	for _, y := range []float64{(r.Stops[1].Y + r.Stops[2].Y) / 2, (r.Stops[7].Y + r.Stops[8].Y) / 2, r.Height - 0.22} {
		scenery.drawBoat(s.shifted(r.middle(y)-0.66, y-0.855), near)
	}
	scenery.drawGeese(s.shifted(r.Width/2-0.5, 0.1-0.43), near)
	for i := 1; i < RiverStops; i++ {
		colour := near.faded(0.5)
		if i < r.Walked {
			colour = rgb(0xD0452F)
		}
		r.drawLeg(s, r.Stops[i-1], r.Stops[i], colour)
	}
}

// shifted returns the same sheet with its origin at another place.
func (s *sheet) shifted(x, y float64) *sheet {
	moved := *s
	moved.box = s.box.moved(-x, -y)
	return &moved
}

// middle returns where the river is at a height. It bends away from each stop.
func (r River) middle(y float64) float64 {
	x := r.Width / 2
	for _, stop := range r.Stops {
		away := (y - stop.Y - 0.06) / 0.26
		x -= math.Copysign(0.085, stop.X-r.Width/2) * math.Exp(-away*away)
	}
	return x
}

func (r River) drawWater(s *sheet, colour paint) {
	const source = 0.24 // it rises out of the mist
	for row := int(source * s.scaleY); row < s.img.Rect.Max.Y; row++ {
		_, y := s.toCells(0, row)
		middle, presence := r.middle(y), ramp(source, source+0.2, y)*ramp(r.Height, r.Height-0.2, y)
		half := riverHalfWidth*(0.35+0.65*ramp(source, source+0.5, y)) + 0.25*ramp(r.Height-0.5, r.Height+0.2, y)
		left, right := middle-half+0.016*roughNoise(y*9, 3, 3), middle+half+0.016*roughNoise(y*9, 40, 3)
		for column := max(int(left*s.scaleX)-2, 0); column < min(int(right*s.scaleX)+3, s.img.Rect.Max.X); column++ {
			x, _ := s.toCells(column, row)
			shore := min(x-left, right-x)
			body := presence * s.cover(-shore)
			ripple := ramp(0.55, 0.85, noise(x*16, y*130+1.2*math.Sin(x*90)))
			s.erase(column, row, body)
			s.blend(column, row, colour.faded(body*(0.17+0.05*noise(x*7, y*5)+0.34/(1+max(shore, 0)*130)+0.2*ripple)))
		}
	}
}

// drawMountains ranges them down either bank. Away from the river they are ever larger and fewer, and at last paler.
func (r River) drawMountains(s *sheet, far, near paint) {
	var mountains []mountain
	for out, size := 0.27, 1.0; out < r.Width/2+0.3; out, size = out+0.3*size, 1.3*(out+0.3*size)+0.26 {
		for _, side := range []float64{-1, 1} {
			for row := 0; 0.3+0.24*size*float64(row) < r.Height; row++ {
				chance := func(salt int) float64 { return random(row*31+int(out*24)+salt, int(side)*(salt+3)) }
				m := mountain{
					middle: r.Width/2 + side*(out+0.08*size*size*chance(1)), foot: min(0.32*size+size*(0.24*float64(row)+0.05*size*chance(2)), r.Height-0.01),
					halfWidth: size * (0.125 + 0.025*chance(3)), height: size * (0.14 + 0.2*min(out, 0.6) + 0.05*chance(4)), seed: 50 * chance(5),
				}
				ink := (0.2 + 0.45*min(out, 0.6) + 0.16*chance(6)) * (0.4 + 0.6*ramp(0.15, 0.4, r.clearance(m.middle, m.foot-m.height/2)))
				ink *= 1 - 0.55*ramp(0.9, 2, out)
				m.colour = far.mixed(near, ink).faded(ink)
				if row == 0 || chance(7) > -0.45 {
					mountains = append(mountains, m)
				}
			}
		}
	}
	slices.SortStableFunc(mountains, func(a, b mountain) int { return cmp.Compare(a.foot, b.foot) })
	for _, m := range mountains {
		m.drawOnLand(s)
	}
}

// clearance returns the distance to the nearest stop.
func (r River) clearance(x, y float64) float64 {
	nearest := math.Inf(1)
	for _, stop := range r.Stops {
		nearest = min(nearest, length(x-stop.X, y-stop.Y-0.08))
	}
	return nearest
}

// drawOnLand draws the mountain with no reflection.
func (m mountain) drawOnLand(s *sheet) {
	area := s.pixels(Box{m.middle - 1.5*m.halfWidth, 0, m.middle + 1.5*m.halfWidth, m.foot}).Intersect(s.img.Rect)
	for column := area.Min.X; column < area.Max.X; column++ {
		x, _ := s.toCells(column, 0)
		across := (x - m.middle) / m.halfWidth
		m.washColumn(s, column, across, m.foot-m.height*m.ridge(across), m.colour)
	}
}

// drawLeg draws the footsteps from one stop to the next.
func (r River) drawLeg(s *sheet, from, to Stop, colour paint) {
	const stride, steps = 0.034, 200
	midX, midY := (from.X+to.X)/2, (from.Y+to.Y)/2
	crosses := (from.X < r.Width/2) != (to.X < r.Width/2)
	place := func(u float64) vertex { // u runs from -1 to 1
		if crosses {
			return vertex{midX + (to.X-midX)*u, midY + (to.Y-midY)*u*u*u}
		}
		return vertex{midX + math.Copysign(0.07, r.Width/2-midX)*(1-u*u), midY + (to.Y-midY)*u}
	}
	bridge, last := r.middle(midY), place(-1)
	for i := range steps {
		at := place(2*float64(i)/steps - 1)
		if length(at.x-last.x, at.y-last.y) < stride {
			continue
		}
		last = at
		if !crosses || math.Abs(at.x-bridge) > riverHalfWidth+0.04 {
			s.fill(square(0.012).moved(at.x, at.y), disc(0.0085).moved(at.x, at.y), colour)
		}
	}
	if crosses {
		drawBridge(s.shifted(bridge, midY), colour.mixed(colour.faded(1/colour.a), 0.6))
	}
}

// drawBridge draws an arch with a railing, from the side.
func drawBridge(s *sheet, colour paint) {
	const half = riverHalfWidth + 0.025
	s.shade(Box{-half, -0.08, half, 0.05}, func(x, y float64) paint {
		deck := -0.036 * math.Cos(x/half*math.Pi/2)
		body := max(deck-y, y-0.014, 0.062-length(x*0.8, y-0.04))
		rail := math.Abs(y-deck+0.022) - 0.0022
		posts := max(math.Abs(math.Remainder(x, half/4.1))-0.0024, y-deck, deck-0.03-y)
		return colour.faded(s.cover(max(min(body, rail, posts), math.Abs(x)-half)))
	})
}
