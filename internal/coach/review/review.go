// Package review grades the moves of a game and says why the bad ones were bad.
package review

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"

	"chuhe/internal/coach"
	"chuhe/internal/store"
	"chuhe/rules"
)

// Attachment is the name under which a Review is kept with its game in the library.
const Attachment = "review"

const version = 1

// Grade is how good a move was. Its value is a translation key.
type Grade string

// The grades, from the best.
const (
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

// Stored is a Review as it is attached to a game.
type Stored struct {
	Version int `json:"version"`
	Review
}

// Stored returns the review ready to be attached.
func (r Review) Stored() Stored { return Stored{version, r} }

// Restore reads the attachment of a game with the given start and moves. With
// no attachment, and with any error, it returns the review of no moves. After
// a *store.NewerError the attachment must be left as it is.
func Restore(attachment json.RawMessage, start rules.Position, moves coach.Moves) (Review, error) {
	if attachment == nil {
		return New(start), nil
	}
	var head struct{ Version int }
	if err := json.Unmarshal(attachment, &head); err == nil && head.Version > version {
		return New(start), &store.NewerError{Name: Attachment, Version: head.Version}
	}
	var stored Stored
	err := json.Unmarshal(attachment, &stored)
	if err == nil {
		err = stored.check(start, moves)
	}
	if err != nil {
		return New(start), err
	}
	return stored.Review, nil
}

func (r Review) check(pos rules.Position, moves coach.Moves) error {
	if r.Start.Position != pos || len(r.Moves) > len(moves) {
		return errors.New("it is the review of another game")
	}
	for ply, m := range r.Moves {
		if m.Played.Move != moves[ply] || min(m.Before, m.After) < 0 || max(m.Before, m.After) > 1 {
			return fmt.Errorf("ply %d does not fit the game", ply+1)
		}
		if err := errors.Join(pos.Validate(m.Best.Move), m.Claim.Check(pos)); err != nil {
			return fmt.Errorf("ply %d: %w", ply+1, err)
		}
		if line := m.Claim.Line; len(line) > 0 && (line[0] == m.Played.Move) != m.Claim.Punishes() {
			return fmt.Errorf("ply %d: the claim is about another move", ply+1)
		}
		pos, _ = pos.Play(m.Played.Move)
	}
	return nil
}
