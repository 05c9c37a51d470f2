package gomokuview

import (
	"slices"

	"chuhe/rules/gomoku"
	"chuhe/screens/internal/board"
	"chuhe/screens/internal/ui"
)

// Describe implements ui.Describer.
func (v *View) Describe(text ui.Translate) []ui.Part {
	s := &v.state
	stones := map[gomoku.Stone]string{gomoku.Black: text("access.black_stone"), gomoku.White: text("access.white_stone")}
	summary := []string{text("access.board")}
	for _, color := range []gomoku.Stone{gomoku.Black, gomoku.White} {
		for pt, stone := range s.position.All() {
			if stone == color && v.board.Shows(toBoard(pt)) {
				summary = append(summary, text("access.piece_on", stones[stone], pt))
			}
		}
	}
	return v.board.Parts(ui.JoinNames(summary...), func(p board.Point) string {
		pt := fromBoard(p)
		return ui.JoinNames(stones[s.position.At(pt)], pt.String(), s.note(text, pt))
	})
}

// note puts the mark on a point into words.
func (s *state) note(text ui.Translate, pt gomoku.Point) string {
	switch {
	case s.preview != nil && *s.preview == pt:
		return text("access.press_again")
	case slices.ContainsFunc(s.fouls, func(foul board.Item) bool { return foul.At == toBoard(pt) }):
		return text("access.forbidden")
	case slices.Contains(s.hints, pt):
		return text("access.marked")
	case len(s.moves) > 0 && s.moves[len(s.moves)-1] == pt:
		return text("access.last_move")
	default:
		return ""
	}
}
