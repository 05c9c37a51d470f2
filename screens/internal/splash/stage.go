package splash

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"chuhe/rules"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/board"
)

// The two armies meet in the middle, their generals first.
var cast = []rules.Piece{
	rules.NewPiece(rules.Red, rules.Cannon), rules.NewPiece(rules.Red, rules.General),
	rules.NewPiece(rules.Black, rules.General), rules.NewPiece(rules.Black, rules.Horse),
}

// entrance is how one picture comes on: it fades in while it drifts to its place.
type entrance struct {
	raster     *canvas.Raster
	start, end float32    // in seconds
	from       fyne.Delta // as shares of the stage's shorter side
	home       fyne.Position
}

// stage is the welcome's objects, and where each is at a given time.
type stage struct {
	painting  *painting
	pieces    []*canvas.Raster
	subtitle  *canvas.Text
	entrances []entrance
	objects   []fyne.CanvasObject
	unit      float32
	now       float32

	subtitleFits bool
}

func newStage(subtitle string) *stage {
	p := newPainting(title)
	s := &stage{painting: p, subtitle: canvas.NewText(subtitle, color.Transparent)}
	s.subtitle.Alignment = fyne.TextAlignCenter
	s.entrances = []entrance{
		{raster: p.landscape, start: 0.05, end: 1.3, from: fyne.NewDelta(0, 0.04)},
		{raster: p.chu, start: 0.25, end: 0.95, from: fyne.NewDelta(0, -0.03)},
		{raster: p.he, start: 0.45, end: 1.15, from: fyne.NewDelta(0, -0.03)},
		{raster: p.seal, start: 1.15, end: 1.4, from: fyne.NewDelta(0.015, -0.03)},
	}
	for i, piece := range cast {
		raster := board.NewRaster(func() art.Sprite { return art.Piece{Piece: piece} })
		outwards := fromMiddle(i)
		start := 0.7 + 0.2*max(outwards, -outwards)
		s.pieces = append(s.pieces, raster)
		s.entrances = append(s.entrances, entrance{raster: raster, start: start, end: start + 0.8, from: fyne.NewDelta(0.2*outwards, 0)})
	}
	for _, e := range s.entrances {
		s.objects = append(s.objects, e.raster)
	}
	s.objects = append(s.objects, s.subtitle)
	s.showAt(0)
	return s
}

// fromMiddle returns how many places to the right of the row's middle a piece stands.
func fromMiddle(i int) float32 { return float32(i) - float32(len(cast)-1)/2 }

func (s *stage) layout(size fyne.Size) {
	s.unit = min(size.Width, size.Height)
	whole := min(size.Height, 1.75*size.Width)
	top := (size.Height - whole) / 2
	land := min(0.875*whole, size.Width)
	s.painting.landscape.Resize(fyne.NewSize(size.Width, land))
	s.painting.landscape.Move(fyne.NewPos(0, top+0.875*whole-land))

	title := min(0.29*size.Width, 0.27*whole)
	centre := fyne.NewPos(size.Width/2, top+0.21*whole)
	s.painting.placeTitle(centre, title)
	s.placeSubtitle(size.Width, centre.Y+0.62*title, 0.17*title)

	cell := 0.135 * s.unit
	for i, raster := range s.pieces {
		place(raster, art.Piece{}, fyne.NewPos(size.Width/2+1.15*cell*fromMiddle(i), top+0.9*whole), cell)
	}
	for i := range s.entrances {
		s.entrances[i].home = s.entrances[i].raster.Position()
	}
	s.showAt(s.now)
}

func (s *stage) placeSubtitle(width, top, textSize float32) {
	s.subtitle.TextSize, s.subtitleFits = textSize, false
	s.subtitle.Resize(fyne.NewSize(width, 1.5*textSize))
	s.subtitle.Move(fyne.NewPos(0, top))
}

// fitSubtitle waits until the words appear: measuring them parses the fonts, which would delay the first frame.
func (s *stage) fitSubtitle() {
	room := 0.9 * s.subtitle.Size().Width
	if wanted := fyne.MeasureText(s.subtitle.Text, s.subtitle.TextSize, fyne.TextStyle{}).Width; wanted > room {
		s.subtitle.TextSize *= room / wanted
	}
	s.subtitleFits = true
}

// showAt only moves and fades. A picture stays hidden until its time, which spreads the work of drawing them.
func (s *stage) showAt(seconds float32) {
	s.now = seconds
	for _, e := range s.entrances {
		left := remaining(seconds, e.start, e.end)
		e.raster.Hidden = left == 1
		e.raster.Translucency = float64(left)
		e.raster.Move(e.home.AddXY(e.from.DX*s.unit*left, e.from.DY*s.unit*left))
	}
	// Each colour of a text costs a texture, so it fades in a few steps.
	ink := s.painting.palette.ink
	ink.A = 24 * uint8(8*(1-remaining(seconds, 0.9, 1.7)))
	if s.subtitle.Hidden = ink.A == 0; !s.subtitle.Hidden && !s.subtitleFits {
		s.fitSubtitle()
	}
	if s.subtitle.Color != ink {
		s.subtitle.Color = ink
		s.subtitle.Refresh()
	}
}

// remaining falls from 1 at the start to 0 at the end, ever more gently.
func remaining(now, start, end float32) float32 {
	left := min(max((end-now)/(end-start), 0), 1)
	return left * left
}

func (s *stage) setPalette(colours palette) {
	s.painting.setPalette(colours)
	s.showAt(s.now)
}
