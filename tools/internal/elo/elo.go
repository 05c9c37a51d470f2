// Package elo sums up a match that is played in pairs: each opening once with
// each colour. Taking the pair as the sample keeps a lopsided opening from
// counting as chance.
package elo

import (
	"fmt"
	"math"
)

// Score is a game's result for the first player, in half points.
type Score int

// The results.
const (
	Loss Score = iota
	Draw
	Win
)

// Tally counts a match. The zero value is an empty one.
type Tally struct {
	games [3]int // by Score
	pairs [5]int // by the sum of two Scores
}

// AddPair counts the two games of one opening.
func (t *Tally) AddPair(first, second Score) {
	t.games[first]++
	t.games[second]++
	t.pairs[first+second]++
}

// Games returns the number of games counted.
func (t *Tally) Games() int { return t.games[Loss] + t.games[Draw] + t.games[Win] }

// Share returns the first player's share of the points, and its standard error.
func (t *Tally) Share() (share, standardError float64) {
	pairs := float64(t.Games()) / 2
	if pairs == 0 {
		return 0.5, 0
	}
	var squares float64
	for sum, count := range t.pairs {
		share += float64(count*sum) / 4 / pairs
		squares += float64(count*sum*sum) / 16 / pairs
	}
	return share, math.Sqrt(max(squares-share*share, 0) / pairs)
}

// Difference returns the gap in Elo that a share of the points implies. It is infinite at 0 and 1.
func Difference(share float64) float64 {
	share = min(max(share, 0), 1)
	return 400 * math.Log10(share/(1-share))
}

// String gives the games, the share and the Elo difference with its 95% interval.
func (t *Tally) String() string {
	share, standardError := t.Share()
	return fmt.Sprintf("+%d =%d -%d, %.1f%%, Elo %+.0f (%+.0f to %+.0f)", t.games[Win], t.games[Draw], t.games[Loss],
		100*share, Difference(share), Difference(share-1.96*standardError), Difference(share+1.96*standardError))
}
