// Package effort says how much thought a move of the computer's would have
// taken a person, so that a caller can take as long over it.
package effort

// Kind is the way in which a move was found.
type Kind uint8

// A person makes any but a Considered move almost at once.
const (
	Considered Kind = iota
	Book            // an opening move that is known by heart
	Forced          // the only legal move, or in gomoku the block of a four
	Recapture       // it takes the piece that has just taken one
	Winning         // it mates or makes five, or goes on with a win that was seen a move ago
)

// Effort is the thought behind one move.
type Effort struct {
	Kind Kind
	// Difficulty runs from 0 for a plain position to 1 for the hardest. It is 0 unless the move was Considered.
	Difficulty float64
}

// Share returns how much of a whole a count is, from 0 to 1.
func Share(count, whole int) float64 { return min(max(float64(count)/float64(whole), 0), 1) }
