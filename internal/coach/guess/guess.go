// Package guess has the player find the moves of one side of a game, and scores each guess with the engine.
package guess

import (
	"context"
	"slices"

	"chuhe/internal/coach"
	"chuhe/internal/coach/review"
	"chuhe/rules"
)

// Verdict compares a guess with the game's move. Its value is a translation key.
type Verdict string

// The verdicts.
const (
	Same   Verdict = "same"
	Better Verdict = "better"
	AsGood Verdict = "as_good"
	Weaker Verdict = "weaker"
	Poor   Verdict = "poor"
	Bad    Verdict = "bad"
	// Shown is for a move that the player gave up on.
	Shown Verdict = "shown"
)

// FullPoints is the most that a move earns. After a hint it earns no more than HintedPoints.
const (
	FullPoints   = 5
	HintedPoints = 3
)

var points = map[Verdict]int{Same: FullPoints, Better: FullPoints, AsGood: 4, Weaker: 3, Poor: 1}

// A guess gets each verdict while it loses less than this much more of its winning chances than the game's move.
const (
	betterBelow = -0.07
	asGoodBelow = 0.03
	weakerBelow = 0.07
	poorBelow   = 0.14
)

// Answer is the outcome of one guess.
type Answer struct {
	Guess   rules.Move // NoMove if it was Shown
	Verdict Verdict
	Points  int
	// Claim says what is wrong with a Poor or Bad guess, if that can be shown on the board.
	Claim coach.Claim
}

// Score sums up the answers so far.
type Score struct{ Moves, Same, Points int }

// Possible returns the points that the moves could have earned.
func (s Score) Possible() int { return s.Moves * FullPoints }

// Percent returns the share of those that was earned.
func (s Score) Percent() int { return (200*s.Points + s.Possible()) / max(2*s.Possible(), 1) }

// Round is one run through a game. It is a value, so the engine can work on a copy.
type Round struct {
	// Side is the one whose moves are guessed.
	Side  rules.Color
	Score Score

	start            rules.Position
	moves            coach.Moves
	ply              int
	previous, now    rules.Position
	hinted, answered bool // of the move at ply
}

// New starts a round after the first plies of a game, whose moves must be legal.
func New(start rules.Position, moves coach.Moves, plies int, side rules.Color) Round {
	r := Round{Side: side, start: start, moves: moves, previous: start, now: start}
	for r.ply < min(plies, len(moves)) {
		r = r.Advance()
	}
	return r
}

// Ply returns how many of the game's moves have been played.
func (r Round) Ply() int { return r.ply }

// Position returns the position after them.
func (r Round) Position() rules.Position { return r.now }

// Last returns the latest of them, or NoMove, and the position before it.
func (r Round) Last() (rules.Move, rules.Position) {
	if r.ply == 0 {
		return rules.NoMove, r.now
	}
	return r.moves[r.ply-1], r.previous
}

// Over reports whether the game has no more moves.
func (r Round) Over() bool { return r.ply == len(r.moves) }

// Asking reports whether the player is to guess.
func (r Round) Asking() bool { return !r.Over() && r.now.Turn() == r.Side && !r.answered }

// Next returns the game's next move. The round must not be over.
func (r Round) Next() rules.Move { return r.moves[r.ply] }

// Left counts the moves that are still to be guessed.
func (r Round) Left() int {
	plies := len(r.moves) - r.ply
	if r.Asking() {
		plies++
	} else if r.answered {
		plies--
	}
	return plies / 2
}

// Advance plays the game's next move.
func (r Round) Advance() Round {
	r.previous, r.hinted, r.answered = r.now, false, false
	r.now, _ = r.now.Play(r.Next())
	r.ply++
	return r
}

// Hint gives away which piece moves.
func (r Round) Hint() Round {
	r.hinted = true
	return r
}

// Hinted reports whether it has.
func (r Round) Hinted() bool { return r.hinted }

// GiveUp counts the move with no points.
func (r Round) GiveUp() (Round, Answer) { return r.count(Answer{Verdict: Shown}) }

// Try scores a legal move. Unless it is the game's own, the engine looks at both, which takes a moment.
func (r Round) Try(ctx context.Context, analyst review.Analyst, m rules.Move) (Round, Answer, error) {
	answer := Answer{Guess: m, Verdict: Same}
	if m != r.Next() {
		guessed, err := r.judge(ctx, analyst, m)
		if err != nil {
			return r, Answer{}, err
		}
		played, err := r.judge(ctx, analyst, r.Next())
		if err != nil {
			return r, Answer{}, err
		}
		answer.Verdict = compare(guessed, played)
		if points[answer.Verdict] <= points[Poor] && guessed.Claim.Kind != coach.Better {
			answer.Claim = guessed.Claim
		}
	}
	r, answer = r.count(answer)
	return r, answer, nil
}

// judge reviews m as the last move of a game whose others count as reviewed.
func (r Round) judge(ctx context.Context, analyst review.Analyst, m rules.Move) (review.Move, error) {
	sofar := review.New(r.start)
	sofar.Moves = make([]review.Move, r.ply)
	done, err := analyst.Finish(ctx, sofar, append(slices.Clip(r.moves[:r.ply]), m), func(review.Review) {})
	if err != nil {
		return review.Move{}, err
	}
	return done.Moves[r.ply], nil
}

func compare(guessed, played review.Move) Verdict {
	switch worse := guessed.Loss() - played.Loss(); {
	case worse >= poorBelow:
		return Bad
	case worse >= weakerBelow:
		return Poor
	case guessed.Claim.Kind != "" && guessed.Claim.Kind != coach.Better && played.Claim.Kind == "":
		return Poor // a decided game has no chances to lose, but still has pieces and mates
	case worse >= asGoodBelow:
		return Weaker
	case worse >= betterBelow:
		return AsGood
	}
	return Better
}

func (r Round) count(answer Answer) (Round, Answer) {
	answer.Points = points[answer.Verdict]
	if r.hinted {
		answer.Points = min(answer.Points, HintedPoints)
	}
	r.answered = true
	r.Score.Moves++
	r.Score.Points += answer.Points
	if answer.Verdict == Same {
		r.Score.Same++
	}
	return r, answer
}
