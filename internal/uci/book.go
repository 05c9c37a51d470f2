package uci

import "chuhe/internal/book"

// listBook prints the position's book moves, the most played first.
func (s *server) listBook() {
	defer s.say("bookok")
	if s.line == nil {
		s.complain(errNoPosition)
		return
	}
	for _, m := range book.Moves(s.line.Position()) {
		s.sayf("book %s %d", s.notation().format(m.Move), m.Games())
	}
}
