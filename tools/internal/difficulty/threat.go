package difficulty

import (
	"context"

	"chuhe/internal/coach"
	"chuhe/internal/coach/mate"
	"chuhe/rules"
)

// LongestThreat is the most moves of a mate that a puzzle asks to be stopped.
const LongestThreat = 4

// ThreatLength returns the moves of the mate by checks that the side to move would suffer if it passed, or 0.
func ThreatLength(pos rules.Position) int {
	return mate.Length(coach.MateAfterPass(context.Background(), &mate.Prover{Checks: true}, pos, LongestThreat))
}
