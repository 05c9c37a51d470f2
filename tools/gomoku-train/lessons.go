package main

import (
	"slices"

	"chuhe/internal/ai/gomoku/network"
	"chuhe/internal/ai/gomoku/pattern"
)

// lesson is a position as the network hears it, with what the linear models make of it.
// All its numbers are logarithms of odds, but for the chance.
type lesson struct {
	rows    []network.Row // of one point after another
	counts  []uint8       // of each point's rows
	ratings []float32     // of the first points, which are the moves, the one played first; none if any move would do
	value   float32
	chance  float32 // that the mover wins; negative if the evaluation is never asked
}

func lessonOf(t turn) lesson {
	b := t.board
	l := lesson{value: float32(b.Evaluate()) / pattern.ScoreScale, chance: -1}
	if t.judged {
		l.chance = float32(t.chance)
	}
	var moves []pattern.Cell
	if t.chosen {
		moves = append([]pattern.Cell{t.played}, t.rivals()...)
	}
	var isMove [pattern.NumCells]bool
	for _, c := range moves {
		isMove[c] = true
		l.ratings = append(l.ratings, float32(b.Policy(c))/pattern.ScoreScale)
	}
	others := slices.DeleteFunc(b.AppendEmpty(nil), func(c pattern.Cell) bool { return isMove[c] })
	for _, c := range slices.Concat(moves, others) {
		before := len(l.rows)
		l.rows = b.AppendRows(l.rows, c)
		if count := len(l.rows) - before; count > 0 || isMove[c] {
			l.counts = append(l.counts, uint8(count))
		}
	}
	l.rows, l.counts, l.ratings = slices.Clone(l.rows), slices.Clone(l.counts), slices.Clone(l.ratings)
	return l
}
