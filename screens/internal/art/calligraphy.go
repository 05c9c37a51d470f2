package art

import "image/color"

// Calligraphy is one large character, a cell high, written with a loaded brush.
type Calligraphy struct {
	Character string
	Ink       color.NRGBA
}

// Bounds is the character's square.
func (Calligraphy) Bounds() Box { return square(0.55) }

func (c Calligraphy) draw(s *sheet) {
	colour := paintOf(c.Ink)
	strokes := s.letter(lettering{text: c.Character, size: 1.04, weight: 0.007}, 0, 0)
	s.shade(s.box, func(x, y float64) paint {
		// A hand writes uphill, and paper frays the edge of a stroke.
		column, row := s.toPixels(x, y+0.06*x)
		if strokes.between(column, row) == 0 && strokes.between(column-2, row-2) == 0 && strokes.between(column+2, row+2) == 0 {
			return paint{}
		}
		fray := 0.003 * s.scaleX
		cover := strokes.between(column+fray*roughNoise(x*36, y*36, 2), row+fray*roughNoise(x*36+9, y*36, 2))
		// The brush runs dry towards the lower right, where a character ends, and its hairs part.
		dryness := ramp(0.1, 0.9, 0.7*(x+y)+0.55*noise(x*5+3, y*5))
		hairs := ramp(0.1, 0.7, noise(x*7, (y-0.15*x)*120))
		return colour.faded(cover * (0.95 + 0.05*noise(x*9, y*9)) * (1 - 0.75*dryness*hairs))
	})
}

// Seal is the impression of a seal that reads 象棋, a cell high.
type Seal struct{ Ink color.NRGBA }

// Bounds is upright.
func (Seal) Bounds() Box { return Box{-0.3, -0.53, 0.3, 0.53} }

func (seal Seal) draw(s *sheet) {
	colour := paintOf(seal.Ink)
	stone := roundedBox(Box{-0.27, -0.5, 0.27, 0.5}, 0.07)
	s.shade(s.box, func(x, y float64) paint {
		worn := stone(x, y) + 0.008*roughNoise(x*14, y*14, 2)
		return colour.faded(s.cover(worn) * (0.93 + 0.07*noise(x*25, y*25)))
	})
	for i, character := range []string{"象", "棋"} {
		cut := s.letter(lettering{text: character, size: 0.45, weight: 0.012}, 0, 0.45*float64(i)-0.225)
		s.each(cut, func(column, row int) { s.erase(column, row, cut.at(column, row)) })
	}
}

func paintOf(c color.NRGBA) paint {
	return paint{float64(c.R) / 255, float64(c.G) / 255, float64(c.B) / 255, float64(c.A) / 255}
}
