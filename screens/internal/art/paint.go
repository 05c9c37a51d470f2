package art

import "math"

// paint is a colour whose channels run from 0 to 1, not multiplied by its opacity.
type paint struct{ r, g, b, a float64 }

func rgb(hex uint32) paint {
	return paint{float64(hex>>16) / 255, float64(hex>>8&255) / 255, float64(hex&255) / 255, 1}
}

var (
	white     = rgb(0xFFFFFF)
	cream     = rgb(0xFFF8E6)
	vermilion = rgb(0xB5291C)
	ink       = rgb(0x201C1B)
	umber     = rgb(0x2E1805) // shadows on wood
	burnt     = rgb(0x54301A) // lines cut into wood
	jade      = rgb(0x15705A)
	indigo    = rgb(0x1F5FA8)
	slate     = rgb(0x27496B)
	gold      = rgb(0xFFC629)
)

func (p paint) faded(opacity float64) paint {
	p.a *= opacity
	return p
}

func (p paint) lit(light float64) paint {
	return paint{min(p.r*light, 1), min(p.g*light, 1), min(p.b*light, 1), p.a}
}

func (p paint) mixed(with paint, share float64) paint {
	share = unit(share)
	return paint{lerp(p.r, with.r, share), lerp(p.g, with.g, share), lerp(p.b, with.b, share), lerp(p.a, with.a, share)}
}

func lerp(from, to, share float64) float64 { return from + (to-from)*share }

// unit clamps to the range 0 to 1. The built-in min and max are slower, as they mind NaNs.
func unit(v float64) float64 {
	switch {
	case v < 0:
		return 0
	case v > 1:
		return 1
	}
	return v
}

// ramp rises smoothly from 0 at one value to 1 at another, which may be the lower.
func ramp(from, to, v float64) float64 {
	t := unit((v - from) / (to - from))
	return t * t * (3 - 2*t)
}

func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

// random returns a fixed, patternless value from -1 to 1 for a pair of numbers.
func random(x, y int) float64 {
	h := uint32(x)*0x9E3779B1 ^ uint32(y)*0x85EBCA77
	h = (h ^ h>>15) * 0x2C1B3C6D
	h = (h ^ h>>13) * 0x297A2D39
	return float64(int32(h^h>>16)) / (1 << 31)
}

// noise wanders smoothly between -1 and 1, turning about once per unit.
func noise(x, y float64) float64 {
	left, top := math.Floor(x), math.Floor(y)
	i, j := int(left), int(top)
	u, v := x-left, y-top
	u, v = u*u*(3-2*u), v*v*(3-2*v)
	return lerp(lerp(random(i, j), random(i+1, j), u), lerp(random(i, j+1), random(i+1, j+1), u), v)
}

// roughNoise adds ever finer and fainter layers of noise.
func roughNoise(x, y float64, layers int) float64 {
	sum, weight := 0.0, 0.6
	for range layers {
		sum += weight * noise(x, y)
		x, y, weight = x*2.1+7.3, y*2.1+3.7, weight*0.5
	}
	return sum
}
