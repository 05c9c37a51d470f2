package ai

import (
	"math"

	"chuhe/internal/ai/nnue"
	"chuhe/rules"
)

// Score is the worth of a position to the side to move. A horse is about 400.
type Score int

const (
	maxPly = 120

	infinity  Score = 32000
	mate      Score = 31000 // less the plies to it
	mateBound Score = mate - 2*maxPly
	// ruleWin is a win because the other side must go on checking or chasing. It
	// also stands for a mate whose line the search had no time to find.
	ruleWin Score = 20000
	// maxEval bounds every score that is an estimate and not a proof.
	maxEval Score = 10000
)

// Mate reports a forced checkmate or stalemate, and in how many of the winner's
// moves: positive when the side to move wins, and otherwise negative or 0.
func (s Score) Mate() (moves int, ok bool) {
	switch {
	case s >= mateBound:
		return int(mate-s+1) / 2, true
	case s <= -mateBound:
		return -int(mate+s) / 2, true
	}
	return 0, false
}

// Decisive reports a forced result. Unless [Score.Mate] reports it too, it comes
// by repetition, or by a mate whose line is not known.
func (s Score) Decisive() bool { return s > maxEval || s < -maxEval }

// WinChance returns the expected points, from 0 to 1, with a draw as half.
func (s Score) WinChance() float64 { return 1 / (1 + math.Exp(-float64(s)/nnue.ScoreScale)) }

// Faded shrinks an evaluation as the move limit nears, so that the side ahead
// looks for progress.
func (s Score) Faded(line *rules.Line) Score {
	const span = 2 * rules.MoveLimitPlies
	return s * Score(span-min(line.LimitCount(), line.Limit())) / span
}

// shifted makes a mate score count from a position some plies later.
func (s Score) shifted(plies int) Score {
	switch {
	case s >= mateBound:
		return s + Score(plies)
	case s <= -mateBound:
		return s - Score(plies)
	}
	return s
}

// adjusted adds to an estimate. A forced result is a proof, and stays as it is.
func (s Score) adjusted(by Score) Score {
	if s.Decisive() {
		return s
	}
	return min(max(s+by, -maxEval), maxEval)
}

func abs[T ~int](x T) T { return max(x, -x) }

// MatedAfter returns the score of a side that is mated after so many plies.
func MatedAfter(plies int) Score { return Score(plies) - mate }
