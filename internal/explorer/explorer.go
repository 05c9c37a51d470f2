// Package explorer says what has been played in a xiangqi position: by masters, or in the player's own library.
package explorer

import (
	"slices"

	"chuhe/internal/book"
	"chuhe/internal/library"
	"chuhe/rules"
)

// Report is the games that reach a position, and how they go on.
type Report struct {
	Games int
	// Moves has the commonest first. In a symmetric position, a move stands for its mirror image too.
	Moves []library.Continuation
}

// Masters looks a position up in the opening book.
func Masters(position rules.Position) (r Report) {
	for _, m := range book.Moves(position) {
		r.Games += m.Games()
		r.Moves = append(r.Moves, library.Continuation{
			Move: m.Move, Tally: library.Tally{Games: m.Games(), RedWins: m.RedWins, Draws: m.Draws, BlackWins: m.BlackWins},
		})
	}
	return r
}

// Collection looks it up in the library, which it may first have to load.
func Collection(l *library.Library, in library.Collection, position rules.Position) Report {
	found := l.Explore(position, in)
	return Report{Games: found.Games, Moves: found.Moves}
}

// Preferring returns the report with known moves in place of their mirror images, if the position is symmetric.
// Following the explorer then follows the game on the board, and makes no variation of the same opening.
func (r Report) Preferring(position rules.Position, known []rules.Move) Report {
	if !book.Fold(position).Symmetric {
		return r
	}
	r.Moves = slices.Clone(r.Moves)
	for i, c := range r.Moves {
		if j := slices.IndexFunc(known, func(m rules.Move) bool { return m == c.Move || m == c.Move.Mirror() }); j >= 0 {
			r.Moves[i].Move = known[j]
		}
	}
	return r
}

// Main returns the moves worth an arrow: the three commonest, if a tenth of the games play them.
func (r Report) Main() (moves []rules.Move) {
	for _, c := range r.Moves[:min(len(r.Moves), 3)] {
		if 10*c.Games >= r.Games {
			moves = append(moves, c.Move)
		}
	}
	return moves
}

// Percentages returns the shares of Red's wins, draws and Black's wins among the games that have a result.
// Each is rounded by itself, so that equal counts read alike.
func Percentages(t library.Tally) [3]int {
	total := t.RedWins + t.Draws + t.BlackWins
	if total == 0 {
		return [3]int{}
	}
	percent := func(games int) int { return (200*games + total) / (2 * total) }
	return [3]int{percent(t.RedWins), percent(t.Draws), percent(t.BlackWins)}
}
