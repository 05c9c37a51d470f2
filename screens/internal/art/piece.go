package art

import (
	"math"
	"strconv"

	"chuhe/rules"
)

// Piece is a xiangqi piece: a disc with an engraved face.
type Piece struct {
	Piece   rules.Piece
	Set     PieceSet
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

func (p Piece) body() body { return bodies[p.Set][p.Piece.Color()] }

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
	rise, material := radius*0.05, p.body()
	body := square(radius).moved(x, y+rise)
	side := disc(radius).moved(x, y+rise)
	s.shade(body, func(px, py float64) paint {
		if length(px-x, py-y) < 0.85*radius { // under the top
			return paint{}
		}
		return material.side.lit(1 - 0.16*(px-x)/radius).faded(s.cover(side(px, py)))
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
		return material.topAt((px-x)/radius, (py-y)/radius, float64(p.Piece)).mixed(material.side, hairline).faded(cover)
	})
	p.drawFace(s, x, y, radius)
}

// topAt shades a disc of radius 1, flat in the middle and rounded at the rim.
func (b body) topAt(x, y, seed float64) paint {
	r := length(x, y)
	towardsLight := (-0.5*x - 0.86*y) / (r + 1e-9)
	slope := ramp(0.8, 1.04, r)
	grain := noise(x*1.3+seed, y*13+x*2+seed*5)
	p := b.top.mixed(b.shade, 0.36-0.36*towardsLight*r+b.grain*grain)
	p = p.mixed(b.side, slope*(0.42-0.36*towardsLight))
	gleam := ramp(0.09, 0, math.Abs(r-0.885)) * ramp(-0.1, 1, towardsLight)
	return p.mixed(white, b.gloss*gleam)
}

func (p Piece) drawFace(s *sheet, x, y, radius float64) {
	material := p.body()
	colour, depth, shine := material.ink, radius*0.034, 0.8
	if !material.pale() { // a bright lip would blur pale ink, and a deep cut would dim it
		depth, shine = depth/2, 0
	}
	engrave := func(outline shape, colour paint) {
		s.engrave(s.cut(square(radius).moved(x, y), outline.moved(x, y)), colour, depth, shine)
	}
	if !p.Picture {
		size := 1.2 * radius
		if tiny := radius*s.scaleX < 18; tiny && p.Pose == Token {
			size = 1.5 * radius
		} else {
			engrave(ring(0.79*radius, 0.036*radius), colour.faded(0.85))
		}
		face := lettering{characters[p.Piece.Color()][p.Piece.Kind()], size, 0.011, p.Turned}
		s.engrave(s.letter(face, x, y), colour, depth, shine)
		return
	}

	figure := s.picture(p.Piece.Kind(), square(0.73*radius).moved(x, y))
	if p.Turned {
		figure.turn()
	}
	if p.Piece.Color() == rules.Red || material.top != bodies[p.Set][rules.Red].top {
		engrave(ring(0.81*radius, 0.03*radius), colour.faded(0.85))
		s.engrave(figure, colour, depth, shine)
		return
	}
	// On like discs, Black's pictures are the negatives of Red's, which anyone can tell apart.
	engrave(disc(0.82*radius), colour.mixed(material.top, 0.04))
	s.print(figure, material.top.mixed(material.shade, 0.3))
}

// Count is a badge that says how many like pieces there are.
type Count struct {
	Number int
	Turned bool
}

// Bounds is a cell.
func (Count) Bounds() Box { return square(0.54) }

func (c Count) draw(s *sheet) {
	s.fill(s.box, disc(0.5), cream)
	s.fill(s.box, disc(0.45), rgb(0x3A302A))
	s.print(s.letter(lettering{strconv.Itoa(c.Number), 0.88, 0.022, c.Turned}, 0, 0), white)
}

// Sample is a small square of a board with a piece of each side on it, to choose a look by.
type Sample struct {
	Material Material
	Set      PieceSet
	Pictures bool
}

// Bounds is the corner of a palace.
func (Sample) Bounds() Box { return Box{2.35, 0.35, 4.65, 2.65} }

func (sample Sample) draw(s *sheet) {
	Board{Surface: Xiangqi{NoCoordinates, sample.Material}, Crop: s.box}.draw(s)
	for at, piece := range map[vertex]rules.Piece{{3, 1}: rules.NewPiece(rules.Black, rules.General), {4, 2}: rules.NewPiece(rules.Red, rules.Horse)} {
		Piece{Piece: piece, Set: sample.Set, Picture: sample.Pictures}.draw(newSheetOn(s.img, s.box.moved(-at.x, -at.y)))
	}
}
