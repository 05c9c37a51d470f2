package elo

import (
	"fmt"
	"math"
)

// SPRT is a sequential test of whether the gap is Elo1 rather than Elo0. It is
// wrong 5% of the time either way.
type SPRT struct{ Elo0, Elo1 float64 }

// Verdict is where a test stands.
type Verdict string

// Passed favours Elo1, and Failed favours Elo0.
const (
	Undecided Verdict = "undecided"
	Passed    Verdict = "passed"
	Failed    Verdict = "failed"
)

// The normal approximation is poor for fewer games than this.
const leastGames = 20

var llrBound = math.Log(0.95 / 0.05)

func shareOf(difference float64) float64 { return 1 / (1 + math.Pow(10, -difference/400)) }

// llr is the log-likelihood ratio, in the normal approximation.
func (s SPRT) llr(t *Tally) float64 {
	if t.Games() < leastGames {
		return 0
	}
	share, standardError := t.Share()
	// Where every pair has ended alike, the next might still differ by a draw.
	standardError = max(standardError, 0.5/float64(t.Games()))
	s0, s1 := shareOf(s.Elo0), shareOf(s.Elo1)
	return (s1 - s0) * (2*share - s0 - s1) / (2 * standardError * standardError)
}

// Verdict judges a match so far.
func (s SPRT) Verdict(t *Tally) Verdict {
	switch llr := s.llr(t); {
	case llr >= llrBound:
		return Passed
	case llr <= -llrBound:
		return Failed
	}
	return Undecided
}

// Describe gives the hypotheses, the verdict and the log-likelihood ratio.
func (s SPRT) Describe(t *Tally) string {
	return fmt.Sprintf("SPRT [%g, %g] %s, LLR %.2f of ±%.2f", s.Elo0, s.Elo1, s.Verdict(t), s.llr(t), llrBound)
}
