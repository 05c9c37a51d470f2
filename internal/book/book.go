// Package book says how often masters have played each move of an opening position,
// and with what results. It holds only these figures, which tools/book counts.
package book

import (
	_ "embed"

	"chuhe/rules"
)

//go:embed book.bin
var embedded string

// Move is a move of the book, with the results of the games in which it was played.
type Move struct {
	Move                      rules.Move
	RedWins, Draws, BlackWins int
	// Sound means that the engine has checked the move and the lines after it. Rare moves are not checked.
	Sound bool
}

// CheckedGames is how often a move must have been played for the engine to check it.
const CheckedGames = 3

// Unsound reports that the move has been checked, and has failed.
func (m Move) Unsound() bool { return !m.Sound && m.Games() >= CheckedGames }

// Games returns how often the move was played.
func (m Move) Games() int { return m.RedWins + m.Draws + m.BlackWins }

// Moves returns a position's moves, the most played first, or nil if it is not in the book.
// In a symmetric position one move stands for itself and its mirror image.
func Moves(position rules.Position) []Move { return Table(embedded).Moves(position) }

// Find returns the figures of a move, if the book has it.
func Find(position rules.Position, m rules.Move) (Move, bool) {
	return Table(embedded).Find(position, m)
}

// Depth returns how many plies of a game are in the book before the first that is not.
func Depth(start rules.Position, moves []rules.Move) int { return Table(embedded).Depth(start, moves) }

// Moves is the package's Moves for another book.
func (t Table) Moves(position rules.Position) []Move {
	folded := Fold(position)
	moves := t.lookUp(folded.Key)
	for i := range moves {
		moves[i].Move = folded.Move(moves[i].Move)
		if position.Validate(moves[i].Move) != nil {
			return nil // another position with the same short key
		}
	}
	return moves
}

// Find is the package's Find for another book.
func (t Table) Find(position rules.Position, m rules.Move) (Move, bool) {
	for _, found := range t.Moves(position) {
		if found.Move == m || found.Move == m.Mirror() && Fold(position).Symmetric {
			found.Move = m
			return found, true
		}
	}
	return Move{}, false
}

// Depth is the package's Depth for another book.
func (t Table) Depth(start rules.Position, moves []rules.Move) int {
	line := rules.NewLine(start)
	for _, m := range moves {
		if _, found := t.Find(line.Position(), m); !found {
			break
		}
		line.Push(m)
	}
	return line.Len()
}
