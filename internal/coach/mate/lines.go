package mate

import (
	"errors"

	"chuhe/rules"
)

// Lines shows what holds a general that cannot move. Each line runs from one of the winner's
// pieces: checks end on the general, and bars on a point to which it could otherwise step.
func Lines(pos rules.Position) (checks, bars []rules.Move) {
	n := newNet(pos)
	for _, checker := range n.checkers {
		checks = append(checks, rules.NewMove(checker, n.general))
	}
	for _, step := range n.steps() {
		refusal, ok := errors.AsType[*rules.MoveError](pos.Validate(rules.NewMove(n.general, step)))
		if !ok {
			continue
		}
		for _, pt := range refusal.Points {
			if piece := pos.At(pt); piece != rules.NoPiece && piece.Color() == n.winner && pt != step {
				bars = append(bars, rules.NewMove(pt, step))
				break
			}
		}
	}
	return checks, bars
}
