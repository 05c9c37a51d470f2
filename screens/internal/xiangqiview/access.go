package xiangqiview

import (
	"slices"

	"chuhe/rules"
	"chuhe/screens/internal/board"
	"chuhe/screens/internal/ui"
)

// PointName names a point as the player at the bottom counts: files from their right, and ranks from their side.
func (v *View) PointName(text ui.Translate, pt rules.Point) string {
	file, rank := rules.NumFiles-pt.File(), pt.Rank()+1
	if v.state.flipped {
		file, rank = pt.File()+1, rules.NumRanks-pt.Rank()
	}
	return text("access.point", file, rank)
}

func pieceName(text ui.Translate, piece rules.Piece) string {
	return text("editor." + piece.Color().String() + "_" + piece.Kind().String())
}

// Describe implements ui.Describer.
func (v *View) Describe(text ui.Translate) []ui.Part {
	notes := v.notes(text)
	parts := v.board.Parts(v.summary(text), func(p board.Point) string {
		pt := fromBoard(p)
		var occupant string
		if piece := v.state.pieces[pt]; piece != rules.NoPiece {
			occupant = pieceName(text, piece)
		}
		return ui.JoinNames(append([]string{occupant, v.PointName(text, pt)}, notes[pt]...)...)
	})
	return append(parts, ui.Part{Name: v.news(text), Key: "news", Live: true, Fleeting: true})
}

// summary lists each side's pieces, so that the whole position can be heard at once.
func (v *View) summary(text ui.Translate) string {
	names := []string{text("access.board")}
	for _, color := range []rules.Color{rules.Red, rules.Black} {
		for kind := range rules.Kind(rules.NumKinds) {
			for i, piece := range v.state.pieces {
				if pt := rules.Point(i); piece == rules.NewPiece(color, kind) && v.board.Shows(toBoard(pt)) {
					names = append(names, text("access.piece_on", pieceName(text, piece), v.PointName(text, pt)))
				}
			}
		}
	}
	return ui.JoinNames(names...)
}

func (s *state) destinations() (points []rules.Point) {
	if s.selected.set && s.playable {
		for _, m := range s.position.LegalMoves() {
			if m.From() == s.selected.point && s.barred[m] == nil {
				points = append(points, m.To())
			}
		}
	}
	return points
}

// notes puts the marks on each point into words.
func (v *View) notes(text ui.Translate) map[rules.Point][]string {
	s, notes := &v.state, map[rules.Point][]string{}
	note := func(words string, points ...rules.Point) {
		for _, pt := range points {
			notes[pt] = append(notes[pt], words)
		}
	}
	if s.selected.set {
		note(text("access.picked_up"), s.selected.point)
	}
	note(text("access.destination"), s.destinations()...)
	if s.last != rules.NoMove {
		note(text("access.last_move"), s.last.To())
	}
	if s.playable && s.position.InCheck() {
		note(text("access.in_check"), s.position.General(s.position.Turn()))
	}
	note(text("access.star"), s.marks.Stars...)
	note(text("access.marked"), slices.Concat(s.marks.Hints, s.marks.Faults, s.refusal)...)
	note(text("access.in_danger"), s.dangers...)
	return notes
}

// news is what a sighted player learns from the marks at a glance, which would take a search of 90 points to find.
func (v *View) news(text ui.Translate) string {
	s := &v.state
	list := func(points []rules.Point) string {
		names := make([]string, len(points))
		for i, pt := range points {
			names[i] = v.PointName(text, pt)
			if piece := s.pieces[pt]; piece != rules.NoPiece {
				names[i] = text("access.piece_on", pieceName(text, piece), names[i])
			}
		}
		return ui.JoinNames(names...)
	}
	marked, destinations := slices.Concat(s.marks.Hints, s.marks.Faults, s.refusal), s.destinations()
	switch {
	case s.preview != rules.NoMove:
		return text("access.arrow", list([]rules.Point{s.preview.From()}), list([]rules.Point{s.preview.To()}))
	case len(s.refusal) > 0, len(marked) > 0 && !s.selected.set:
		return text("access.marks", list(marked))
	case len(destinations) > 0:
		return text("access.can_go", pieceName(text, s.pieces[s.selected.point]), list(destinations))
	case s.selected.set:
		return text("access.cannot_go", pieceName(text, s.pieces[s.selected.point]))
	case len(s.marks.Arrows) > 0:
		move := s.marks.Arrows[0].Move
		return text("access.arrow", list([]rules.Point{move.From()}), list([]rules.Point{move.To()}))
	case len(s.marks.Stars) > 0:
		return text("access.stars", list(s.marks.Stars))
	default:
		return ""
	}
}

// Describe implements ui.Describer.
func (c *Captures) Describe(text ui.Translate) []ui.Part {
	var names []string
	for _, piece := range c.Pieces() {
		names = append(names, pieceName(text, piece))
	}
	var taken, lead string
	if names != nil {
		taken = text("access.has_taken", ui.JoinNames(names...))
	}
	if c.lead.Text() != "" {
		lead = text("access.material", c.lead.Text())
	}
	return []ui.Part{{Name: ui.JoinNames(taken, lead)}}
}
