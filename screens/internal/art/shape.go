package art

import "math"

// shape returns how far outside it a place lies; inside, that is negative.
type shape func(x, y float64) float64

type vertex struct{ x, y float64 }

func disc(radius float64) shape {
	return func(x, y float64) float64 { return length(x, y) - radius }
}

func ring(radius, thickness float64) shape { return disc(radius).outlined(thickness) }

// stroke is a straight line with round ends.
func stroke(from, to vertex, thickness float64) shape {
	return func(x, y float64) float64 { return distanceToSegment(x, y, from, to) - thickness/2 }
}

func distanceToSegment(x, y float64, from, to vertex) float64 {
	x, y = x-from.x, y-from.y
	dx, dy := to.x-from.x, to.y-from.y
	along := unit((x*dx + y*dy) / (dx*dx + dy*dy + 1e-12))
	return length(x-dx*along, y-dy*along)
}

func roundedBox(b Box, radius float64) shape {
	b = b.grown(-radius)
	return func(x, y float64) float64 {
		dx, dy := max(b.Left-x, x-b.Right), max(b.Top-y, y-b.Bottom)
		if dx > 0 && dy > 0 {
			return length(dx, dy) - radius
		}
		return max(dx, dy) - radius
	}
}

func polygon(corners ...vertex) shape {
	return func(x, y float64) float64 {
		nearest, sign := math.Inf(1), 1.0
		from := corners[len(corners)-1]
		for _, to := range corners {
			nearest = min(nearest, distanceToSegment(x, y, from, to))
			if (from.y > y) != (to.y > y) && x < lerp(from.x, to.x, (y-from.y)/(to.y-from.y)) {
				sign = -sign
			}
			from = to
		}
		return sign * nearest
	}
}

// star has one of its points straight up.
func star(points int, outer, inner float64) shape {
	sector := math.Pi / float64(points)
	tip, notch := vertex{outer, 0}, vertex{inner * math.Cos(sector), inner * math.Sin(sector)}
	return func(x, y float64) float64 {
		// By symmetry, every place can be folded in between one tip and the next notch.
		sin, cos := math.Sincos(math.Abs(math.Remainder(math.Atan2(x, -y), 2*sector)))
		x, y = length(x, y)*cos, length(x, y)*sin
		side := (x-tip.x)*notch.y - y*(notch.x-tip.x)
		return math.Copysign(distanceToSegment(x, y, tip, notch), side)
	}
}

func (s shape) moved(dx, dy float64) shape {
	return func(x, y float64) float64 { return s(x-dx, y-dy) }
}

func (s shape) grown(by float64) shape {
	return func(x, y float64) float64 { return s(x, y) - by }
}

func (s shape) outlined(thickness float64) shape {
	return func(x, y float64) float64 { return math.Abs(s(x, y)) - thickness/2 }
}

// mirrored repeats the lower right quarter in the other three.
func (s shape) mirrored() shape {
	return func(x, y float64) float64 { return s(math.Abs(x), math.Abs(y)) }
}
