package endgame

import "chuhe/rules"

// rank says how soon the attacker wins. After the attacker's best move it is the
// same, and after any reply it is lower, or the same if that reply is a forbidden check or chase.
type rank = byte

const (
	notWon rank = 0
	// Up to lastMate, a rank counts the attacker's moves to mate, the one just made included.
	lastMate rank = 120
	// From byRule on, the attacker wins only because the defender may not check or chase for ever.
	byRule = lastMate + 1
	// From unclear on, that may be so. The attacker might have to check or chase in turn,
	// or the defender might be chasing several pieces of one kind.
	unclear rank = 200
	// In an illegal position the side to move could take the general, or two pieces share a point.
	illegal rank = 255
)

// table tells where the attacker wins with one material.
type table struct {
	*layout
	ranks [2][]rank // by the side to move, and by index
}

func (t *table) probe(line *rules.Line, side rules.Color) rank {
	at := t.tupleOf(line, side)
	return t.ranks[line.Turn()^side][t.indexOf(&at)]
}

// acrossCapture returns a rank as it counts before a capture. No repetition reaches across one, so the count of checks begins afresh.
func acrossCapture(r rank) rank {
	switch {
	case r <= lastMate || r == illegal:
		return r
	case r < unclear:
		return byRule
	}
	return unclear
}
