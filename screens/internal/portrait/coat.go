package portrait

import (
	"math"
	"slices"
)

// colour is 0xRRGGBB.
type colour uint32

// coat is one colour, laid on within an outline.
type coat struct {
	outline outline
	colour  colour
	// opacity is given a place, with x measured from the middle line in either direction. Nil is opaque.
	opacity func(x, y float64) float64
	// clip, unless it is nil, keeps the coat within another outline too.
	clip outline
}

// drawing is coats, the lowest first. It lies in a circle of radius 100 about the origin, with y running down.
type drawing []coat

func layers(parts ...drawing) drawing { return slices.Concat(parts...) }

// both draws parts on either side of the middle line.
func both(parts ...drawing) drawing {
	d := layers(parts...)
	for i := range d {
		d[i].outline = d[i].outline.mirrored()
	}
	return d
}

// within keeps parts inside a shape, of which path is the right half.
func within(path string, parts ...drawing) drawing {
	d, clip := layers(parts...), trace(path).mirrored()
	for i := range d {
		d[i].clip = clip
	}
	return d
}

func (d drawing) faded(opacity float64) drawing {
	for i := range d {
		d[i].opacity = func(_, _ float64) float64 { return opacity }
	}
	return d
}

// fading makes a drawing go from an opacity at one height to nothing at another.
func (d drawing) fading(opacity, from, to float64) drawing {
	for i := range d {
		d[i].opacity = func(_, y float64) float64 { return opacity * smooth((y-to)/(from-to)) }
	}
	return d
}

func smooth(share float64) float64 {
	share = min(max(share, 0), 1)
	return share * share * (3 - 2*share)
}

func fill(c colour, path string) drawing { return drawing{{outline: trace(path), colour: c}} }

// edged is a fill with a line along its path.
func edged(c, edge colour, width float64, path string) drawing {
	return layers(fill(c, path), line(edge, width, path))
}

func line(c colour, width float64, path string) drawing {
	return drawing{{outline: trace(path).widened(func(float64) float64 { return width }), colour: c}}
}

// brush is a line that swells to its width, and comes to a point at either end.
func brush(c colour, width float64, path string) drawing {
	swell := func(share float64) float64 { return width * math.Pow(max(math.Sin(share*math.Pi), 0), 0.7) }
	return drawing{{outline: trace(path).widened(swell), colour: c}}
}

func oval(c colour, x, y, halfWidth, halfHeight float64) drawing {
	return drawing{{outline: ellipse(x, y, halfWidth, halfHeight), colour: c}}
}

func dot(c colour, x, y, radius float64) drawing { return oval(c, x, y, radius, radius) }

// glow is an oval that fades from its centre to its edge.
func glow(c colour, opacity, x, y, halfWidth, halfHeight float64) drawing {
	d := oval(c, x, y, halfWidth, halfHeight)
	d[0].opacity = func(px, py float64) float64 {
		return opacity * smooth(1-math.Hypot((px-math.Abs(x))/halfWidth, (py-y)/halfHeight))
	}
	return d
}

// dots strings dots along a path.
func dots(c colour, radius, gap float64, path string) drawing {
	var all outline
	for _, p := range trace(path).spaced(gap) {
		all = append(all, ellipse(p.x, p.y, radius, radius)...)
	}
	return drawing{{outline: all, colour: c}}
}
