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

type slotPiece struct {
	point   rules.Point
	present bool
}

// slotsOf gives each piece of a position a slot. Like pieces take them from their side's right, as other programs have the usual start.
func slotsOf(pos rules.Position) (slots [numSlots]slotPiece) {
	var taken [rules.NumPoints]bool
	for slot := range slots {
		kind, _ := kindOf(rune(slotLetters[slot%len(slotLetters)]))
		side := rules.Color(slot / len(slotLetters))
		for i := 0; i < rules.NumPoints && !slots[slot].present; i++ {
			file, rank := i/10, i%10
			if side == rules.Red {
				file = 8 - file
			}
			if point := rules.NewPoint(file, rank); !taken[point] && pos.At(point) == rules.NewPiece(side, kind) {
				taken[point], slots[slot] = true, slotPiece{point, true}
			}
		}
	}
	return slots
}
