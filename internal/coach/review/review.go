// Package review grades the moves of a game and says why the bad ones were bad.
package review

import (
	"math"

	"chuhe/internal/coach"
	"chuhe/internal/coach/cause"
	"chuhe/rules"
)

// Grade is how good a move was. Its value is a translation key.
type Grade string

// The grades, from the best.
const (
	Great      Grade = "great" // the best, hard to find, and much better than any other
	Best       Grade = "best"
	Good       Grade = "good"
	Inaccuracy Grade = "inaccuracy"
	Mistake    Grade = "mistake"
	Blunder    Grade = "blunder"
)

// The winning chances that a move must lose to earn a grade. A blunder leaves
// at most three chances in four, so a move that stays winning is never one.
const (
	inaccuracyLoss = 0.07
	mistakeLoss    = 0.14
	blunderLoss    = 0.25
)

// Move is the verdict on one move.
type Move struct {
	Played coach.Move `json:"played"`
	Best   coach.Move `json:"best"`
	// Before and After are the mover's winning chances, from 0 to 1, a draw being half.
	Before float64 `json:"before"`
	After  float64 `json:"after"`
	// Claim explains every move below Good.
	Claim coach.Claim `json:"claim,omitzero"`
	// Answer and Better are the engine's lines that begin with Played and with Best, unless the claim's stands
	// for one. Only a move that is explained or Great keeps them, and a review of version 1 has none.
	Answer coach.Moves `json:"answer,omitempty"`
	Better coach.Moves `json:"better,omitempty"`
	Great  bool        `json:"great,omitempty"`
	// Rough is set if the move was judged without the tables of an ending that could have been solved.
	Rough bool `json:"rough,omitempty"`
}

// Lines returns the line that answers the move, and that of the best one. Each has at least its first move.
func (m Move) Lines() (answer, better coach.Moves) {
	answer, better = m.Answer, m.Better
	if m.Claim.Punishes() && answer == nil {
		answer = m.Claim.Line
	} else if !m.Claim.Punishes() && better == nil {
		better = m.Claim.Line
	}
	if answer == nil {
		answer = coach.Moves{m.Played.Move}
	}
	if better == nil {
		better = coach.Moves{m.Best.Move}
	}
	return answer, better
}

// Cause says why the move, made in a position, was bad.
func (m Move) Cause(before rules.Position) cause.Cause {
	answer, better := m.Lines()
	return cause.Of(before, m.Claim, answer, better)
}

// Loss returns the winning chances that the move gave up.
func (m Move) Loss() float64 { return max(0, m.Before-m.After) }

// Grade grades the move by its Loss. In a decided game a move may lose next to
// nothing and still drop a piece or a mate, and that is no Good move.
func (m Move) Grade() Grade {
	switch loss := m.Loss(); {
	case loss >= blunderLoss:
		return Blunder
	case loss >= mistakeLoss:
		return Mistake
	case loss >= inaccuracyLoss || m.Claim.Kind != "":
		return Inaccuracy
	case m.Great:
		return Great
	case m.Played == m.Best:
		return Best
	}
	return Good
}

// Serious reports whether the move is a Mistake or a Blunder.
func (m Move) Serious() bool { return m.Loss() >= mistakeLoss }

// Review is the verdicts on a game's moves, or on its first moves while the work goes on.
type Review struct {
	Start coach.Position `json:"fen"`
	Moves []Move         `json:"moves"`
}

// New returns the review of no moves yet.
func New(start rules.Position) Review { return Review{Start: coach.Position{Position: start}} }

// Mover returns the side that made a move, counted from 0.
func (r Review) Mover(ply int) rules.Color {
	if ply%2 == 1 {
		return r.Start.Turn().Other()
	}
	return r.Start.Turn()
}

// From returns the review of the moves from a ply on.
func (r Review) From(ply int) Review {
	ply = min(max(ply, 0), len(r.Moves))
	for _, m := range r.Moves[:ply] {
		r.Start.Position, _ = r.Start.Play(m.Played.Move)
	}
	r.Moves = r.Moves[ply:]
	return r
}

// Chances returns Red's winning chances at the start and after each move.
func (r Review) Chances() []float64 {
	var chances []float64
	add := func(ply int, chance float64) {
		if r.Mover(ply) == rules.Black {
			chance = 1 - chance
		}
		chances = append(chances, chance)
	}
	for ply, m := range r.Moves {
		if ply == 0 {
			add(ply, m.Before)
		}
		add(ply, m.After)
	}
	return chances
}

// Count returns how many of a side's moves have a grade.
func (r Review) Count(side rules.Color, grade Grade) (count int) {
	for ply, m := range r.Moves {
		if r.Mover(ply) == side && m.Grade() == grade {
			count++
		}
	}
	return count
}

// Accuracy returns a side's accuracy from 0 to 100, if it has moved. A move's
// own accuracy halves with each mistake's worth of chances lost. Moves made when
// the game was already decided count for less, or a long rout would flatter both sides.
func (r Review) Accuracy(side rules.Color) (percent int, ok bool) {
	var sum, weights float64
	for ply, m := range r.Moves {
		if r.Mover(ply) == side {
			weight := max(0.1, 4*m.Before*(1-m.Before), 4*m.Loss())
			sum += weight * math.Exp2(-m.Loss()/mistakeLoss)
			weights += weight
		}
	}
	if weights == 0 {
		return 0, false
	}
	return int(math.Round(100 * sum / weights)), true
}
