package art

import "image/color"

// Chop is the impression of a square seal of one to four characters, a cell high.
// As on a real one, they are stretched to fill it, and are read from the right.
type Chop struct {
	Text string
	Ink  color.NRGBA
	// Ground is what shows where there is no ink.
	Ground color.NRGBA
	// Relief inks the characters and the border, and not the field around them.
	Relief bool
}

// Bounds is the seal's square.
func (Chop) Bounds() Box { return square(0.52) }

// chopFields are the boxes of the characters, by their number.
var chopFields = [][]Box{
	1: {square(0.4)},
	2: {{-0.01, -0.4, 0.43, 0.4}, {-0.43, -0.4, 0.01, 0.4}},
	3: {{-0.01, -0.42, 0.43, 0.42}, {-0.43, -0.42, 0.01, 0.01}, {-0.43, -0.01, 0.01, 0.42}},
	4: {{-0.01, -0.42, 0.43, 0.01}, {-0.01, -0.01, 0.43, 0.42}, {-0.43, -0.42, 0.01, 0.01}, {-0.43, -0.01, 0.01, 0.42}},
}

func (c Chop) draw(s *sheet) {
	characters := []rune(c.Text)
	var cuts []stencil
	for i, field := range chopFields[len(characters)] {
		// A sheet on which the field is one cell square.
		stretched := *s
		stretched.scaleX, stretched.scaleY = s.scaleX*field.Width(), s.scaleY*field.Height()
		stretched.box.Left, stretched.box.Top = (s.box.Left-field.Left)/field.Width(), (s.box.Top-field.Top)/field.Height()
		cuts = append(cuts, stretched.letter(lettering{text: string(characters[i]), size: 1.04, weight: 0.016}, 0.5, 0.5))
	}
	stone, seed := roundedBox(square(0.5), 0.09), float64(characters[0]%97)
	paste, ground := paintOf(c.Ink), paintOf(c.Ground)
	s.shade(s.box, func(x, y float64) paint {
		edge := stone(x, y) + 0.012*roughNoise(x*11+seed, y*11, 2)
		column, row := s.toPixels(x, y)
		var cut float64
		for _, m := range cuts {
			cut = max(cut, m.at(int(column), int(row)))
		}
		inked := 1 - cut
		if c.Relief {
			inked = max(cut, 1-s.cover(edge+0.04))
		}
		inked *= 1 - 0.55*ramp(0.55, 0.9, noise(x*34+seed, y*34))*ramp(-0.3, 0, edge) - 0.05*(1+noise(x*5, y*5+seed))
		return ground.mixed(paste, inked).faded(s.cover(edge))
	})
}
