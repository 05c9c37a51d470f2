package main

import (
	"fmt"
	"math"
)

// tally counts the first player's results by half points. The two games of an
// opening are not independent, so errors are worked out from pairs.
type tally struct {
	games [3]int
	pairs [5]int
}

func (t *tally) add(halfPoints [2]int) {
	t.games[halfPoints[0]]++
	t.games[halfPoints[1]]++
	t.pairs[halfPoints[0]+halfPoints[1]]++
}

// score returns the mean points of a game, and the variance of that mean.
func (t tally) score() (mean, variance float64) {
	var n, squares float64
	for halfPoints, count := range t.pairs {
		points := float64(halfPoints) / 4
		n, mean, squares = n+float64(count), mean+float64(count)*points, squares+float64(count)*points*points
	}
	mean /= n
	return mean, max(squares/n-mean*mean, 0) / n
}

func eloOf(score float64) float64 {
	score = min(max(score, 0), 1)
	return 400 * math.Log10(score/(1-score))
}

func scoreOf(elo float64) float64 { return 1 / (1 + math.Pow(10, -elo/400)) }

// String gives the Elo difference with its 95% confidence interval.
func (t tally) String() string {
	mean, variance := t.score()
	margin := 1.96 * math.Sqrt(variance)
	return fmt.Sprintf("%d games: +%d =%d -%d, %.1f%%, Elo %+.0f (%+.0f to %+.0f)", t.games[0]+t.games[1]+t.games[2],
		t.games[2], t.games[1], t.games[0], 100*mean, eloOf(mean), eloOf(mean-margin), eloOf(mean+margin))
}

// sprt tests whether the difference is elo1 rather than elo0, wrong 5% of the time either way.
type sprt struct{ elo0, elo1 float64 }

const (
	undecided = "undecided"
	// The normal approximation is poor for fewer pairs than this.
	leastPairs = 10
)

var llrBound = math.Log(0.95 / 0.05)

// llr is the log-likelihood ratio, in the normal approximation.
func (s sprt) llr(t tally) float64 {
	mean, variance := t.score()
	if t.games[0]+t.games[1]+t.games[2] < 2*leastPairs || variance == 0 {
		return 0
	}
	s0, s1 := scoreOf(s.elo0), scoreOf(s.elo1)
	return (s1 - s0) * (2*mean - s0 - s1) / (2 * variance)
}

func (s sprt) verdict(t tally) string {
	switch llr := s.llr(t); {
	case llr >= llrBound:
		return "passed"
	case llr <= -llrBound:
		return "failed"
	}
	return undecided
}

func (s sprt) describe(t tally) string {
	return fmt.Sprintf("SPRT [%g, %g] %s, LLR %.2f of ±%.2f", s.elo0, s.elo1, s.verdict(t), s.llr(t), llrBound)
}
