package portrait

import (
	"math"
	"slices"

	"github.com/fyne-io/oksvg"
	"golang.org/x/image/math/fixed"
)

type point struct{ x, y float64 }

// outline is polygons, or the lines that a brush follows.
type outline [][]point

// curveSteps is how many straight pieces stand for a curve.
const curveSteps = 14

// trace flattens the data of an SVG path.
func trace(path string) outline {
	var cursor oksvg.PathCursor
	if err := cursor.CompilePath(path); err != nil {
		panic("portrait: " + path + ": " + err.Error()) // it is part of the program, and the tests draw all of it
	}
	var t tracer
	cursor.Path.AddTo(&t)
	return t.outline
}

// tracer implements rasterx.Adder.
type tracer struct{ outline outline }

func pointOf(p fixed.Point26_6) point { return point{float64(p.X) / 64, float64(p.Y) / 64} }

func (t *tracer) Start(a fixed.Point26_6)            { t.outline = append(t.outline, []point{pointOf(a)}) }
func (t *tracer) Line(b fixed.Point26_6)             { t.curve(pointOf(b)) }
func (t *tracer) QuadBezier(b, c fixed.Point26_6)    { t.curve(pointOf(b), pointOf(c)) }
func (t *tracer) CubeBezier(b, c, d fixed.Point26_6) { t.curve(pointOf(b), pointOf(c), pointOf(d)) }
func (t *tracer) Stop(bool)                          {}

// curve adds a Bézier curve of any degree, by de Casteljau's method.
func (t *tracer) curve(controls ...point) {
	line := &t.outline[len(t.outline)-1]
	controls = append([]point{(*line)[len(*line)-1]}, controls...)
	for step := 1; step <= curveSteps; step++ {
		share, p := float64(step)/curveSteps, slices.Clone(controls)
		for n := len(p) - 1; n > 0; n-- {
			for i := range n {
				p[i] = point{p[i].x + (p[i+1].x-p[i].x)*share, p[i].y + (p[i+1].y-p[i].y)*share}
			}
		}
		*line = append(*line, p[0])
	}
}

func ellipse(x, y, halfWidth, halfHeight float64) outline {
	corners := make([]point, 16+int(max(halfWidth, halfHeight)))
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(corners)))
		corners[i] = point{x + halfWidth*cos, y + halfHeight*sin}
	}
	return outline{corners}
}

// mirrored adds the image in the middle line. It runs the same way round, so that two halves join without a seam.
func (o outline) mirrored() outline {
	both := slices.Clone(o)
	for _, line := range o {
		image := make([]point, len(line))
		for i, p := range line {
			image[len(line)-1-i] = point{-p.x, p.y}
		}
		both = append(both, image)
	}
	return both
}

// widened returns the marks of a brush, given its width at each share of the way along a line.
func (o outline) widened(width func(share float64) float64) (marks outline) {
	for _, line := range o {
		mark := make([]point, 2*len(line))
		for i, p := range line {
			before, after := line[max(i-1, 0)], line[min(i+1, len(line)-1)]
			sin, cos := math.Sincos(math.Atan2(after.y-before.y, after.x-before.x))
			half := width(float64(i)/float64(len(line)-1)) / 2
			mark[i], mark[len(mark)-1-i] = point{p.x - half*sin, p.y + half*cos}, point{p.x + half*sin, p.y - half*cos}
		}
		marks = append(marks, mark)
	}
	return marks
}

// spaced returns points at even distances along each line, with one at either end.
func (o outline) spaced(gap float64) (places []point) {
	for _, line := range o {
		along := make([]float64, len(line))
		for i := 1; i < len(line); i++ {
			along[i] = along[i-1] + math.Hypot(line[i].x-line[i-1].x, line[i].y-line[i-1].y)
		}
		count := max(math.Round(along[len(line)-1]/gap), 1)
		for n := 0.0; n <= count; n++ {
			distance := along[len(line)-1] * n / count
			i, _ := slices.BinarySearch(along, distance)
			i = min(max(i, 1), len(line)-1)
			share := (distance - along[i-1]) / (along[i] - along[i-1])
			places = append(places, point{line[i-1].x + (line[i].x-line[i-1].x)*share, line[i-1].y + (line[i].y-line[i-1].y)*share})
		}
	}
	return places
}
