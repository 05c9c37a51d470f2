package art

import "math"

// Tone is the colour of an arrow or a line.
type Tone uint8

// Each tone has one meaning throughout the app.
const (
	Advice Tone = iota // indigo: a hint, or an engine's line
	Good               // jade: a better move, or one about to be made
	Bad                // vermilion: a mistake, a threat, or the line that won
)

func (t Tone) paint() paint { return [...]paint{indigo, jade, vermilion}[t] }

// Arrow points from its point to another.
type Arrow struct {
	Files, Ranks int // how far it reaches, to the right and up the board
	Tone         Tone
	Weight       float64 // up to 1, for the boldest; 0 is taken as 1
}

// Bounds spans both ends.
func (a Arrow) Bounds() Box { return span(a.Files, a.Ranks).grown(0.36) }

// Turned returns the arrow as it looks from the other side.
func (a Arrow) Turned() Sprite {
	a.Files, a.Ranks = -a.Files, -a.Ranks
	return a
}

func (a Arrow) draw(s *sheet) {
	dx, dy := float64(a.Files), -float64(a.Ranks)
	reach := length(dx, dy)
	if reach == 0 {
		return
	}
	weight := 1.0
	if a.Weight > 0 {
		weight = unit(a.Weight)
	}
	// It starts at the rim of the piece, so as not to hide the character.
	tail, tip := 0.3, reach-0.06
	shaft, barb := lerp(0.03, 0.085, weight), lerp(0.14, 0.25, weight)
	neck := tip - 1.55*barb
	outline := polygon(
		vertex{tail, -shaft * 0.55}, vertex{neck + 0.04, -shaft}, vertex{neck, -barb}, vertex{tip, 0},
		vertex{neck, barb}, vertex{neck + 0.04, shaft}, vertex{tail, shaft * 0.55},
	).grown(0.015)
	s.sign(func(x, y float64) float64 {
		along, across := (x*dx+y*dy)/reach, (y*dx-x*dy)/reach
		// Most pixels are plainly outside, and need no exact distance.
		if aside := math.Abs(across); aside > barb+0.08 || aside > shaft+0.08 && along < neck-0.08 {
			return 1
		}
		return outline(along, across)
	}, a.Tone.paint())
	s.fade(lerp(0.55, 0.9, weight))
}

// Line joins its point to another: a row of five, or one of a pair of cross-hairs.
type Line struct {
	Files, Ranks int // how far it reaches, to the right and up the board
	Tone         Tone
	Thin         bool
}

// Bounds spans both ends.
func (l Line) Bounds() Box { return span(l.Files, l.Ranks).grown(0.14) }

// Turned returns the line as it looks from the other side.
func (l Line) Turned() Sprite {
	l.Files, l.Ranks = -l.Files, -l.Ranks
	return l
}

func (l Line) draw(s *sheet) {
	thickness := 0.15
	if l.Thin {
		thickness = 0.08
	}
	s.sign(stroke(vertex{}, vertex{float64(l.Files), -float64(l.Ranks)}, thickness), l.Tone.paint())
}

func span(files, ranks int) Box {
	x, y := float64(files), -float64(ranks)
	return Box{min(x, 0), min(y, 0), max(x, 0), max(y, 0)}
}
