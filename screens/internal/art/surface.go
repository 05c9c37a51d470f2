package art

// Surface is an empty board. Its top left point, as it is seen, is the origin.
type Surface interface {
	// Points returns how many points there are across and down.
	Points() (files, ranks int)
	// Bounds returns the whole board, with its margins.
	Bounds() Box
	drawLines(s *sheet, flipped bool)
	finish() finish
}

// Board is the sprite of a surface, or of a part of it.
type Board struct {
	Surface Surface
	Flipped bool
	Crop    Box // the part to draw; zero is all of it
}

// Bounds returns the part that is drawn.
func (b Board) Bounds() Box {
	if b.Crop == (Box{}) {
		return b.Surface.Bounds()
	}
	return b.Crop
}

func (b Board) draw(s *sheet) {
	finish := b.Surface.finish()
	s.plank(finish.timber, b.Surface.Bounds())
	if finish.fibres {
		s.scatterFibres(b.Surface.Bounds())
	}
	b.Surface.drawLines(s, b.Flipped)
	s.finishEdges(b.Surface.Bounds())
}

// label writes a coordinate in a board's margin.
func (s *sheet) label(text string, size, x, y float64, colour paint) {
	s.print(s.letter(lettering{text: text, size: size, weight: 0.008}, x, y), colour.lit(0.88))
}

// fromBottom returns the file and rank, counted from the first player's left corner, of a column and row on the screen.
func fromBottom(surface Surface, flipped bool, column, row int) (file, rank int) {
	files, ranks := surface.Points()
	if flipped {
		return files - 1 - column, row
	}
	return column, ranks - 1 - row
}
