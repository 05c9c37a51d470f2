package gomokuview

import (
	"slices"
	"time"

	"chuhe/screens/internal/art"
	"chuhe/screens/internal/board"
)

// SetEnding stamps some words on a board that has a winning row. That lasts until the position changes.
func (v *View) SetEnding(words art.Inscription) {
	if s := &v.state; s.won != nil && s.stamp == nil {
		stamp := board.Vacancy(s.surface(), s.scene(), art.Stamp{Inscription: words, Size: float64(s.position.Size()) / 9.5})
		s.stamp = &stamp
		v.redraw()
	}
}

// Perform shows the five that the last move has made, if it has: the stones light up
// in turn, a line is drawn through them, and the stamp comes down. Call it after SetEnding.
func (v *View) Perform() {
	const allStones = 300 * time.Millisecond
	s := &v.state
	var cues []board.Cue
	for i, pt := range s.won {
		start := allStones * time.Duration(i) / time.Duration(len(s.won))
		cues = append(cues, board.Appear(on(pt, art.Halo), start).Under(), board.Burst(on(pt, art.Gleam), start))
	}
	if over := s.scene().Over; s.won != nil && slices.Contains(over, s.winningLine()) {
		cues = append(cues, board.Draw(s.winningLine(), allStones-50*time.Millisecond))
	}
	if s.stamp != nil {
		cues = append(cues, board.Stamp(*s.stamp))
	}
	v.board.Perform(cues...)
}

// Remaining returns how long it will be until that is over.
func (v *View) Remaining() time.Duration { return v.board.Remaining() }
