package record

import "chuhe/rules"

// XQF and DhtmlXQ give a position as the points of 32 pieces, Red's first.
const (
	slotLetters = "RNBAKABNRCCPPPPP"
	numSlots    = 2 * len(slotLetters)
)

// place puts a slot's piece into the draft's setup.
func (d *draft) place(slot int, point rules.Point) {
	kind, _ := kindOf(rune(slotLetters[slot%len(slotLetters)]))
	if d.setup.Board[point] != rules.NoPiece {
		d.report(&Error{Reason: BadPosition, Text: point.String()})
	}
	d.setup.Board[point] = rules.NewPiece(rules.Color(slot/len(slotLetters)), kind)
}
