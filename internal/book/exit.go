package book

import "chuhe/rules"

// Exit is where a game leaves the book for the last time. It may have left before, and come back by a transposition.
type Exit struct {
	// Ply is the index of the move that leaves.
	Ply int
	// Instead is the moves that masters have played more often there, the most played first.
	// If there are none, the game has followed the book to its end.
	Instead []Move
}

// FindExit returns false for a game that never leaves the book, or is never in it.
func FindExit(start rules.Position, moves []rules.Move) (exit Exit, found bool) {
	line := rules.NewLine(start)
	for ply, m := range moves {
		if known := Moves(line.Position()); known != nil {
			played, _ := Find(line.Position(), m)
			exit, found = Exit{Ply: ply}, true
			for _, other := range known {
				if other.Games() > played.Games() {
					exit.Instead = append(exit.Instead, other)
				}
			}
		}
		line.Push(m)
	}
	return exit, found && Moves(line.Position()) == nil
}
