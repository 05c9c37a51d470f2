package art

import (
	"math"

	"chuhe/rules"
)

// Piece is a xiangqi piece: an ivory disc with an engraved face.
type Piece struct {
	Piece   rules.Piece
	Picture bool // a picture in place of the character
	Turned  bool // facing the far side of the table
	Pose    Pose
}

// Pose is the way in which a piece is shown.
type Pose uint8

// A piece is Resting unless it is in play.
const (
	Resting Pose = iota
	Lifted       // larger, above its shadow
	Ghost        // translucent, where it may come to stand
	Token        // off the board: it fills its bounds, and is legible when tiny
)

const (
	pieceRadius = 0.455
	liftedScale = 1.13
)

// Red's characters all differ from Black's, so that colour is never the only sign.
var characters = [2][rules.NumKinds]string{
	rules.Red:   {"帥", "仕", "相", "傌", "俥", "炮", "兵"},
	rules.Black: {"將", "士", "象", "馬", "車", "砲", "卒"},
}

var (
	ivory     = rgb(0xFBF1D9)
	oldIvory  = rgb(0xEBD7AE)
	ivorySide = rgb(0xB48F58)
)

// Bounds leaves room for the shadow.
func (p Piece) Bounds() Box {
	switch p.Pose {
	case Lifted:
		return Box{-0.68, -0.68, 0.8, 0.8}
	case Token:
		return square(0.5)
	}
	return square(0.64)
}

func (p Piece) draw(s *sheet) {
	radius, height := pieceRadius, 0.0
	switch p.Pose {
	case Resting:
		s.glow(s.box, disc(radius).moved(0.025, 0.075), 0.1, umber.faded(0.42))
		s.glow(s.box, disc(radius).moved(0.005, 0.04), 0.03, umber.faded(0.45))
	case Lifted:
		radius, height = radius*liftedScale, 0.07
		s.glow(s.box, disc(radius).moved(0.07, 0.12), 0.16, umber.faded(0.5))
	case Token:
		s.glow(s.box, disc(radius).moved(0, 0.02), 0.025, umber.faded(0.4))
	}
	p.drawAt(s, 0, -height, radius)
	if p.Pose == Ghost {
		s.fade(0.66)
	}
}

// drawAt draws the piece itself, without its shadow.
func (p Piece) drawAt(s *sheet, x, y, radius float64) {
	// Seen a little from the front, the top stands above the middle and the side shows below it.
	rise := radius * 0.05
	body := square(radius).moved(x, y+rise)
	side := disc(radius).moved(x, y+rise)
	s.shade(body, func(px, py float64) paint {
		if length(px-x, py-y) < 0.85*radius { // under the top
			return paint{}
		}
		return ivorySide.lit(1 - 0.16*(px-x)/radius).faded(s.cover(side(px, py)))
	})
	y -= rise
	s.shade(square(radius).moved(x, y), func(px, py float64) paint {
		distance := length(px-x, py-y) - radius
		cover := s.cover(distance)
		if cover == 0 {
			return paint{}
		}
		// A hairline keeps the lit edge from melting into pale paper.
		hairline := 0.5 * s.cover(-distance-0.02*radius)
		return ivoryTop((px-x)/radius, (py-y)/radius, float64(p.Piece)).mixed(ivorySide, hairline).faded(cover)
	})
	p.drawFace(s, x, y, radius)
}

// ivoryTop shades a disc of radius 1, flat in the middle and rounded at the rim.
func ivoryTop(x, y, seed float64) paint {
	r := length(x, y)
	towardsLight := (-0.5*x - 0.86*y) / (r + 1e-9)
	slope := ramp(0.8, 1.04, r)
	grain := noise(x*1.3+seed, y*13+x*2+seed*5)
	p := ivory.mixed(oldIvory, 0.36-0.36*towardsLight*r+0.07*grain)
	p = p.mixed(ivorySide, slope*(0.42-0.36*towardsLight))
	gleam := ramp(0.09, 0, math.Abs(r-0.885)) * ramp(-0.1, 1, towardsLight)
	return p.mixed(white, 0.85*gleam)
}

func (p Piece) drawFace(s *sheet, x, y, radius float64) {
	colour := vermilion
	if p.Piece.Color() == rules.Black {
		colour = ink
	}
	depth := radius * 0.034
	engrave := func(outline shape, colour paint) {
		s.engrave(s.cut(square(radius).moved(x, y), outline.moved(x, y)), colour, depth, 0.8)
	}
	if !p.Picture {
		size := 1.2 * radius
		if tiny := radius*s.scaleX < 18; tiny && p.Pose == Token {
			size = 1.5 * radius
		} else {
			engrave(ring(0.79*radius, 0.036*radius), colour.faded(0.85))
		}
		face := lettering{characters[p.Piece.Color()][p.Piece.Kind()], size, 0.011, p.Turned}
		s.engrave(s.letter(face, x, y), colour, depth, 0.8)
		return
	}

	figure := s.picture(p.Piece.Kind(), square(0.73*radius).moved(x, y))
	if p.Turned {
		figure.turn()
	}
	if p.Piece.Color() == rules.Red {
		engrave(ring(0.81*radius, 0.03*radius), colour.faded(0.85))
		s.engrave(figure, colour, depth, 0.8)
		return
	}
	// Black's pictures are light on dark and Red's dark on light, which anyone can tell apart.
	engrave(disc(0.82*radius), rgb(0x2A2624))
	s.print(figure, ivory.mixed(oldIvory, 0.3))
}
