package main

import (
	"slices"

	"chuhe/internal/coach/puzzle"
	"chuhe/rules"
)

// estimate rates a puzzle by what makes a move hard for people to see: the
// length of the line, moves that force nothing, retreats, sacrifices, and the
// number of other forcing moves that ask to be tried first. A bare board makes it easier.
func estimate(p puzzle.Puzzle) int {
	rating := 250
	l := rules.NewLine(p.Position)
	for i, m := range p.Solution {
		if i%2 == 0 {
			rating += 200 + obscurity(l, m)*2/(2+i/2)
		}
		l.Push(m)
	}
	if slices.Contains(p.Themes, puzzle.Sacrifice) {
		rating += 200
	}
	if p.MateIn() == 0 && len(p.Solution) > 1 {
		rating += 150 // the goal says less about where to look
	}
	rating -= 20 * max(leastPieces-puzzle.CountPieces(p.Position), 0)
	return rating / 10 * 10
}

func obscurity(l *rules.Line, m rules.Move) (points int) {
	forcing := func(m rules.Move) bool { return l.GivesCheck(m) || l.At(m.To()) != rules.NoPiece }
	for _, other := range l.AppendQuiets(l.AppendCaptures(nil)) {
		if other != m && forcing(other) {
			points += 25
		}
	}
	points = min(points, 200)
	if !forcing(m) {
		points += 250
	}
	if advance := m.To().Rank() - m.From().Rank(); advance != 0 && advance < 0 == (l.Turn() == rules.Red) {
		points += 70
	}
	if l.At(m.From()).Kind() != rules.Chariot {
		points += 60
	}
	return points
}
