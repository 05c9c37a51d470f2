package chart

import (
	"image"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"

	"chuhe/screens/internal/ui"
)

const (
	curveHeight = 120
	// curveStep is what the top and the bottom of the scale are multiples of.
	curveStep = 100
)

// NewCurve returns the graph of a rating, which has two or more values. A dot marks the latest.
func NewCurve(values []int) fyne.CanvasObject {
	low, high := slices.Min(values)/curveStep*curveStep, (slices.Max(values)/curveStep+1)*curveStep
	depth := func(value int) float32 { return float32(high-value) / float32(high-low) }
	var rules, labels []fyne.CanvasObject
	for _, value := range []int{high, (high + low) / 2, low} {
		rules, labels = append(rules, ui.Divider()), append(labels, ui.NewLabel(strconv.Itoa(value), ui.Caption.Tight()).Trailing().AsOrnament())
	}
	line := canvas.NewRaster(func(width, height int) image.Image { return paintCurve(values, depth, width, height) })
	latest := &canvas.Circle{FillColor: ui.Accent.Color(), StrokeColor: ui.Surface.Color(), StrokeWidth: 2}
	objects := append(slices.Concat(rules, labels), line, latest)
	return ui.Arranged(func(width float32, place ui.Placer) float32 {
		scale, margin := ui.Scaled(34), ui.Scaled(8)
		left := scale + inset
		for i := range rules {
			y := margin + float32(i)*curveHeight/2
			place(labels[i], 0, y-margin, scale, 2*margin)
			place(rules[i], left, y, width-left-inset, 1)
		}
		place(line, left, margin, width-left-inset, curveHeight)
		place(latest, width-2*inset, margin+curveHeight*depth(values[len(values)-1])-inset, 2*inset, 2*inset)
		return curveHeight + 2*margin
	}, objects...)
}

// paintCurve draws a line through the values, with a wash below it.
func paintCurve(values []int, depth func(int) float32, width, height int) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	w, h := float64(width), float64(height)
	var path rasterx.Path
	path.Start(rasterx.ToFixedP(0, h*float64(depth(values[0]))))
	for i := 1; i < len(values); i++ {
		path.Line(rasterx.ToFixedP(w*float64(i)/float64(len(values)-1), h*float64(depth(values[i]))))
	}
	scanner, wash := rasterx.NewScannerGV(width, height, picture, picture.Rect), ui.Accent.Color()
	wash.A = 0x24
	area := slices.Clone(path)
	area.Line(rasterx.ToFixedP(w, h))
	area.Line(rasterx.ToFixedP(0, h))
	filler := rasterx.NewFiller(width, height, scanner)
	filler.SetColor(wash)
	area.AddTo(filler)
	filler.Draw()

	pen := rasterx.NewStroker(width, height, scanner)
	pen.SetStroke(fixed.Int26_6(2*64*h/curveHeight), 0, rasterx.RoundCap, rasterx.RoundCap, rasterx.RoundGap, rasterx.Round)
	pen.SetColor(ui.Accent.Color())
	path.AddTo(pen)
	pen.Draw()
	return picture
}
