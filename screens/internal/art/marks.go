package art

import "math"

// Mark is a sign on one point. Each has a shape of its own, not only a colour.
type Mark uint8

// The comments say whether a mark goes under the pieces or over them.
const (
	Dot       Mark = iota // over: a piece may go here
	Ring                  // over: it may take this piece
	Chosen                // under: this piece is lifted
	Aim                   // under: a dragged piece would land here
	Origin                // under: the last move began here
	Arrival               // under: it ended here
	Check                 // under: this general is in check
	Fault                 // over: this is why a move or a position is refused
	Hint                  // over: look at this piece or point
	Star                  // over: a lesson's goal
	StarBadge             // over: a lesson's goal that leaves the piece on it in view
	Cross                 // over: this point is forbidden
	Halo                  // under: one of the stones that won
	Danger                // over: this piece can be taken
	Holder                // under: this piece has a part in the mate
	Barred                // over: the mated general cannot step here
	Splash                // over: a piece is struck here
	Gleam                 // over: a stone lights up
)

// Bounds is as small as the mark allows, since every pixel of it is painted in every frame.
func (m Mark) Bounds() Box {
	switch m {
	case Dot:
		return square(0.2)
	case Splash:
		return square(1.2)
	case Origin, Cross, Barred:
		return square(0.36)
	case Chosen, Aim, Check, Halo, Gleam:
		return square(0.86)
	}
	return square(0.62)
}

func (m Mark) draw(s *sheet) { markPainters[m](s) }

var markPainters = [...]func(*sheet){
	Dot:    func(s *sheet) { s.sign(disc(0.125), jade) },
	Ring:   func(s *sheet) { s.sign(ring(0.49, 0.08), jade) },
	Chosen: func(s *sheet) { s.glow(s.box, disc(0.63).moved(0, -0.05), 0.13, rgb(0x17A07C).faded(0.8)) },
	Aim: func(s *sheet) {
		s.fill(s.box, disc(0.78), jade.faded(0.22))
		s.fill(s.box, ring(0.78, 0.025), jade.faded(0.6))
	},
	Origin: func(s *sheet) {
		s.fill(s.box, disc(0.3), cream.faded(0.5))
		s.fill(s.box, ring(0.3, 0.04), slate)
	},
	Arrival: func(s *sheet) {
		s.fill(s.box, roundedBox(square(0.5), 0.12), cream.faded(0.55))
		s.fill(s.box, corners(0.5, 0.25, 0.05), slate)
	},
	Check: func(s *sheet) {
		s.glow(s.box, disc(0.62), 0.24, rgb(0xE42410))
		s.fill(s.box, ring(0.53, 0.04), rgb(0xFFE2B0))
		s.fill(s.box, ring(0.63, 0.022), rgb(0xFFE2B0).faded(0.75))
	},
	Fault: func(s *sheet) {
		s.sign(ring(0.49, 0.08), vermilion)
		s.sign(disc(0.19).moved(0.36, -0.36), vermilion)
		s.fill(s.box, saltire(0.075, 0.055).moved(0.36, -0.36), white)
	},
	Hint:      func(s *sheet) { s.sign(dashedRing(0.53, 0.085, 10), indigo) },
	Star:      func(s *sheet) { s.goldStar(0, 0.02, 0.33) },
	StarBadge: func(s *sheet) { s.goldStar(0.32, -0.3, 0.22) },
	Cross:     func(s *sheet) { s.sign(saltire(0.21, 0.12), vermilion) },
	Danger:    (*sheet).warningSign,
	Holder:    func(s *sheet) { s.sign(disc(0.54).moved(0, 0.01), rgb(0xCF2A17)) },
	Barred:    func(s *sheet) { s.sign(saltire(0.16, 0.1), rgb(0xCF2A17)) },
	Splash:    (*sheet).splash,
	Gleam:     func(s *sheet) { s.glow(s.box, ring(0.56, 0.16), 0.14, rgb(0xFFF3B8)) },
	Halo:      func(s *sheet) { s.glow(s.box, disc(0.62), 0.2, rgb(0xFFFBE0)) },
}

// sign paints a shape with a pale edge, which sets it off from wood, lines and pieces alike.
func (s *sheet) sign(outline shape, p paint) {
	s.shade(s.box, func(x, y float64) paint {
		distance := outline(x, y)
		cover := s.cover(distance - 0.022)
		if cover == 0 {
			return paint{}
		}
		return cream.faded(0.7).mixed(p, s.cover(distance)).faded(cover)
	})
}

// warningSign is a small amber triangle on a piece's shoulder.
func (s *sheet) warningSign() {
	const x, y = 0.33, -0.31
	triangle := polygon(vertex{0, -0.17}, vertex{0.17, 0.13}, vertex{-0.17, 0.13}).grown(0.04).moved(x, y)
	s.sign(triangle.grown(0.02), rgb(0x6B3A05))
	s.fill(s.box, triangle, gold)
	s.fill(s.box, stroke(vertex{x, y - 0.09}, vertex{x, y + 0.02}, 0.055), ink)
	s.fill(s.box, disc(0.032).moved(x, y+0.105), ink)
}

func (s *sheet) goldStar(x, y, radius float64) {
	outline := star(5, radius, radius*0.48).grown(0.02).moved(x, y)
	s.glow(s.box, outline.moved(0.01, 0.035), 0.05, umber.faded(0.45))
	s.fill(s.box, outline.grown(0.02), rgb(0x8A4B08))
	s.shade(s.box, func(px, py float64) paint {
		return rgb(0xFFF1A8).mixed(gold, 0.7+(py-y)/radius).faded(s.cover(outline(px, py)))
	})
}

func saltire(reach, thickness float64) shape {
	return stroke(vertex{}, vertex{reach, reach}, thickness).mirrored()
}

// corners is the four rounded corners of a square.
func corners(radius, arm, thickness float64) shape {
	outline := roundedBox(square(radius), 0.12).outlined(thickness)
	return func(x, y float64) float64 {
		return max(outline(x, y), radius-arm-min(math.Abs(x), math.Abs(y)))
	}
}

func dashedRing(radius, thickness float64, dashes int) shape {
	period := 2 * math.Pi / float64(dashes)
	return func(x, y float64) float64 {
		beyond := max(0, math.Abs(math.Remainder(math.Atan2(y, x), period))-period*0.24)
		return length(beyond*radius, length(x, y)-radius) - thickness/2
	}
}
