package art

import (
	"math"
	"strconv"
)

// Gomoku is the surface of a gomoku board.
type Gomoku struct {
	Size        int  // points along each side
	Coordinates bool // letters below, from a, and numbers on the left, from 1
	Material    Material
}

// Points returns the size twice.
func (g Gomoku) Points() (files, ranks int) { return g.Size, g.Size }

// Bounds has wider margins where there are coordinates.
func (g Gomoku) Bounds() Box {
	last := float64(g.Size - 1)
	b := Box{0, 0, last, last}.grown(0.56 + 0.012*last)
	if g.Coordinates {
		b.Left -= g.labelSize() * 1.2
		b.Bottom += g.labelSize()
	}
	return b
}

// labelSize grows with the number of lines, to stay legible as the cells shrink.
func (g Gomoku) labelSize() float64 { return 0.1 + 0.022*float64(g.Size) }

func (g Gomoku) finish() finish {
	f := finishes[g.Material]
	if g.Material == Wood {
		f.timber, f.line = timber{light: rgb(0xEDC886), dark: rgb(0xC48F4A), ringsAcross: 52, figure: 1.6, grain: 1}, rgb(0x4A2E18)
	}
	return f
}

func (g Gomoku) drawLines(s *sheet, flipped bool) {
	last := float64(g.Size - 1)
	thickness := 0.0024 * float64(g.Size)
	lacquer := g.finish().line
	for i := 1.0; i < last; i++ {
		s.rule(Box{0, i, last, i}, thickness, lacquer)
		s.rule(Box{i, 0, i, last}, thickness, lacquer)
	}
	s.frame(Box{0, 0, last, last}, 2*thickness, lacquer)
	for _, at := range g.starPoints() {
		s.fill(square(0.2).moved(at.x, at.y), disc(0.06+1.3*thickness).moved(at.x, at.y), lacquer)
	}
	if !g.Coordinates {
		return
	}
	away := 0.52 + g.labelSize()*0.56
	for i := range g.Size {
		file, rank := fromBottom(g, flipped, i, i)
		s.label(string(rune('a'+file)), g.labelSize(), float64(i), last+away, lacquer)
		s.label(strconv.Itoa(rank+1), g.labelSize(), -away-0.03, float64(i), lacquer)
	}
}

func (g Gomoku) starPoints() []vertex {
	near, middle := 3.0, float64(g.Size-1)/2
	if g.Size < 12 {
		near = 2
	}
	far := 2*middle - near
	points := []vertex{{near, near}, {far, near}, {near, far}, {far, far}}
	if g.Size%2 == 1 {
		points = append(points, vertex{middle, middle})
	}
	if g.Size%2 == 1 && g.Size > 15 {
		points = append(points, vertex{near, middle}, vertex{far, middle}, vertex{middle, near}, vertex{middle, far})
	}
	return points
}

// Stone is a gomoku stone of black slate or white shell.
type Stone struct {
	White  bool
	Number int  // written on it, unless 0
	Latest bool // it bears the mark of the last move: a dot, or a ring round its number
	Pose   Pose // Resting, Ghost or Token
	Edged  bool // it has a pale edge, for a dark board
}

const stoneRadius = 0.475

// Bounds leaves room for the shadow.
func (st Stone) Bounds() Box {
	if st.Pose == Token {
		return square(0.66)
	}
	return square(0.68)
}

func (st Stone) draw(s *sheet) {
	switch st.Pose {
	case Resting:
		s.glow(s.box, disc(stoneRadius-0.01).moved(0.045, 0.085), 0.11, umber.faded(0.5))
	case Token: // on a wooden lid, since slate is lost on a dark page and shell on a light one
		s.fill(s.box, disc(0.6), rgb(0xDDB270))
		s.glow(s.box, disc(stoneRadius+0.01).moved(0, 0.012), 0.03, umber.faded(0.55))
	}
	s.shade(square(stoneRadius), func(x, y float64) paint {
		cover := s.cover(length(x, y) - stoneRadius)
		if cover == 0 {
			return paint{}
		}
		return st.surface(x/stoneRadius, y/stoneRadius).faded(cover)
	})
	if st.Edged {
		s.fill(square(stoneRadius), ring(stoneRadius-0.015, 0.035), rgb(0xB9AE9A).faded(0.75))
	}
	st.drawMarkings(s)
	if st.Pose == Ghost {
		s.fade(0.65)
	}
}

// surface shades a lens of radius 1.
func (st Stone) surface(x, y float64) paint {
	r := length(x, y)
	facing := -0.33*x - 0.45*y + 0.75*math.Sqrt(unit(1-0.8*r*r))
	fromGleam := length(x+0.32, y+0.42)
	// The board throws warm light back on the edge that is turned from the lamp.
	bounce := ramp(0.7, 1, r) * ramp(0.2, 1, 0.55*x+0.83*y)
	if st.White {
		bands := math.Sin(26*length(x-2.6, y+1.3) + 2*noise(x*2, y*2))
		p := rgb(0xB4AEA2).mixed(rgb(0xFDFBF5), 0.3+0.88*facing+0.028*bands)
		return p.mixed(white, ramp(0.55, 0, fromGleam)).mixed(rgb(0xDCC49A), 0.4*bounce)
	}
	p := rgb(0x08090B).mixed(rgb(0x2B2E33), facing)
	p = p.mixed(rgb(0x9BA3AD), 0.5*math.Exp(-fromGleam*fromGleam*7)+0.22*math.Exp(-fromGleam*fromGleam*45))
	return p.mixed(rgb(0x57452F), 0.45*bounce)
}

func (st Stone) drawMarkings(s *sheet) {
	colour, accent := cream, rgb(0xFF6F57)
	if st.White {
		colour, accent = ink, vermilion
	}
	if st.Number == 0 {
		if st.Latest {
			s.fill(square(0.2), disc(0.15), accent)
		}
		return
	}
	if st.Latest {
		s.fill(square(stoneRadius), ring(0.44, 0.075), accent)
	}
	text := strconv.Itoa(st.Number)
	size := min(0.52, 1.15/float64(len(text)))
	s.print(s.letter(lettering{text: text, size: size, weight: 0.008}, 0, 0), colour)
}

// Forbidden marks a point on which Black may not play, with two characters that say why.
type Forbidden string

// Bounds is a little smaller than a stone.
func (Forbidden) Bounds() Box { return square(0.46) }

func (f Forbidden) draw(s *sheet) {
	s.sign(roundedBox(square(0.37), 0.12), vermilion)
	s.print(s.letter(lettering{text: string(f), size: 0.52, weight: 0.014}, 0, 0), white)
}
