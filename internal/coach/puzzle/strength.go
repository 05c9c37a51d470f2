package puzzle

import "chuhe/rules"

// A small puzzle has at most SmallPieces on the board, and takes at most SmallMoves of the solver's.
const SmallPieces, SmallMoves = 10, 2

// Strength is one of the three grades of puzzles and of solvers. Its value is stored, and is a translation key.
type Strength string

// The strengths.
const (
	Easy   Strength = "easy"
	Medium Strength = "medium"
	Hard   Strength = "hard"
)

// The ratings at which the strengths begin.
const mediumFrom, hardFrom = 900, 1300

// Strengths returns them all, the easiest first.
func Strengths() []Strength { return []Strength{Easy, Medium, Hard} }

// Key returns the translation key of the strength's name.
func (s Strength) Key() string { return "daily." + string(s) }

func strengthOf(rating int) Strength {
	switch {
	case rating < mediumFrom:
		return Easy
	case rating < hardFrom:
		return Medium
	}
	return Hard
}

// Strength returns the strength that suits the solver.
func (p Progress) Strength() Strength { return strengthOf(p.Rating) }

// CountPieces returns the number of pieces on the board.
func CountPieces(pos rules.Position) (count int) {
	for pt := range rules.Point(rules.NumPoints) {
		if pos.At(pt) != rules.NoPiece {
			count++
		}
	}
	return count
}

// Small reports whether a beginner can take the puzzle in at a glance.
func (p Puzzle) Small() bool {
	return len(p.Solution) < 2*SmallMoves && CountPieces(p.Position) <= SmallPieces
}

// suits reports whether a puzzle may be the daily one of a strength.
func (p Puzzle) suits(strength Strength) bool {
	return strengthOf(p.Rating) == strength && (strength != Easy || p.Small())
}
