package art

import "chuhe/rules"

// AppIcon is the red general on a lacquered board, or one layer of Android's adaptive icon.
type AppIcon struct{ Ground, Figure bool }

var gilt = rgb(0xF2C879).faded(0.42)

// Bounds is a square. A launcher shows only the middle two thirds of a layer, so the layers have a wider margin.
func (i AppIcon) Bounds() Box {
	if i.Ground && i.Figure {
		return square(0.62)
	}
	return square(0.88)
}

func (i AppIcon) draw(s *sheet) {
	if i.Ground {
		s.shade(s.box, func(x, y float64) paint {
			return rgb(0xD2472F).mixed(rgb(0x841A14), ramp(0, 1.55, length(x+0.3, y+0.55)))
		})
		for _, at := range []float64{-0.72, -0.36, 0, 0.36, 0.72} {
			s.rule(Box{-1, at, 1, at}, 0.012, gilt)
			s.rule(Box{at, -1, at, 1}, 0.012, gilt)
		}
	}
	if i.Figure {
		Piece{Piece: rules.NewPiece(rules.Red, rules.General)}.draw(s)
	}
}
