// Package difficulty estimates how hard a puzzle is for people.
package difficulty

import (
	"slices"

	"chuhe/internal/coach/puzzle"
	"chuhe/rules"
)

const (
	// A board with fewer pieces than fullBoard is easier to take in.
	fullBoard = 13
	// Past so many moves, one more adds less: a long mate is found a few moves at a time.
	firstMoves = 5
)

// Estimate rates a puzzle by what makes a move hard to see: the length of the line, moves that
// force nothing, retreats, sacrifices, and the other forcing moves that ask to be tried first.
// A move that only answers a delay adds nothing.
func Estimate(p puzzle.Puzzle) int {
	rating, counted := 250, 0
	l := rules.NewLine(p.Position)
	for i, m := range p.Solution {
		if i%2 == 0 && !answersDelay(l, p.Solution, i) {
			rating += obscurity(l, m)*2/(2+counted) + 200
			if counted++; counted > firstMoves {
				rating -= 130
			}
		}
		l.Push(m)
	}
	if slices.Contains(p.Themes, puzzle.Sacrifice) {
		rating += 200
	}
	switch {
	case p.Themes[0] == puzzle.Defence:
		rating += 150 * ThreatLength(p.Position)
	case p.MateIn() == 0 && len(p.Solution) > 1:
		rating += 150 // the goal says less about where to look
	}
	rating -= 20 * max(fullBoard-puzzle.CountPieces(p.Position), 0)
	return rating / 10 * 10
}

// Delays counts the solver's moves that only answer a delay.
func Delays(p puzzle.Puzzle) (count int) {
	l := rules.NewLine(p.Position)
	for i, m := range p.Solution {
		if i%2 == 0 && answersDelay(l, p.Solution, i) {
			count++
		}
		l.Push(m)
	}
	return count
}

// answersDelay reports whether the solver's move at a ply only takes a piece that gave a spite check, or
// steps out of that check, or takes a piece that was thrown in the way of a check.
func answersDelay(l *rules.Line, solution []rules.Move, ply int) bool {
	if ply == 0 {
		return false
	}
	earlier, delay, m := solution[ply-2], solution[ply-1], solution[ply]
	if l.InCheck() {
		return m.To() == delay.To() || !l.GivesCheck(m)
	}
	return m.From() == earlier.To() && m.To() == delay.To() && l.GivesCheck(m) && sameLine(m, l.General(l.Turn().Other()))
}

func sameLine(m rules.Move, pt rules.Point) bool {
	return m.From().File() == pt.File() && m.To().File() == pt.File() || m.From().Rank() == pt.Rank() && m.To().Rank() == pt.Rank()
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
