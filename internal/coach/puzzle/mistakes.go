package puzzle

import (
	"context"
	"errors"
	"slices"
	"time"

	"chuhe/internal/ai"
	"chuhe/internal/coach"
	"chuhe/internal/store"
	"chuhe/rules"
)

const (
	day = 24 * time.Hour
	// retryAfter is the wait after a failure.
	retryAfter = 10 * time.Minute
	// maxMistakes bounds the file; the learnt are forgotten first, and then the oldest.
	maxMistakes = 1000

	judgeNodes = 120_000
	// nearBest is the winning chances that a move may lose and still mend a mistake.
	nearBest = 0.06
)

// intervals are the waits after each success in a row. One more success, and the mistake is learnt.
// They fall a little short of whole days, for a player who comes at about the same hour.
var intervals = [...]time.Duration{day - 4*time.Hour, 3*day - 4*time.Hour, 7*day - 4*time.Hour}

// Mistake is a position in which the player blundered.
type Mistake struct {
	Position coach.Position `json:"fen"`
	Played   coach.Move     `json:"played"`
	Best     coach.Move     `json:"best"`
	// Successes counts the times in a row that it was solved with no slip or hint.
	Successes int       `json:"successes,omitempty"`
	Due       time.Time `json:"due"`
}

// Learnt reports whether the mistake comes back no more.
func (m Mistake) Learnt() bool { return m.Successes > len(intervals) }

// Mistakes are the player's blunders, oldest first. The methods return a changed copy.
type Mistakes []Mistake

// SavedMistakes is where Mistakes are kept.
var SavedMistakes = store.Document[Mistakes]{
	Name:    "mistakes.json",
	Version: 1,
	Check: func(mistakes Mistakes) error {
		for _, m := range mistakes {
			if m.Position.IsZero() || m.Successes < 0 {
				return errors.New("a mistake lacks its position or its count")
			}
			if err := errors.Join(m.Position.Validate(m.Played.Move), m.Position.Validate(m.Best.Move)); err != nil {
				return err
			}
		}
		return nil
	},
}

func (ms Mistakes) index(pos rules.Position) int {
	return slices.IndexFunc(ms, func(m Mistake) bool { return m.Position.Key() == pos.Key() })
}

// Has reports whether a position is among the mistakes, learnt or not.
func (ms Mistakes) Has(pos rules.Position) bool { return ms.index(pos) >= 0 }

// Add takes in a blunder, due at once, unless its position is known already.
func (ms Mistakes) Add(pos rules.Position, played, best rules.Move, now time.Time) Mistakes {
	if ms.Has(pos) {
		return ms
	}
	ms = slices.Clone(ms)
	if len(ms) >= maxMistakes {
		forgotten := max(0, slices.IndexFunc(ms, Mistake.Learnt))
		ms = slices.Delete(ms, forgotten, forgotten+1)
	}
	return append(ms, Mistake{Position: coach.Position{Position: pos}, Played: coach.Move{Move: played}, Best: coach.Move{Move: best}, Due: now})
}

// With records an attempt, and returns the mistake as it then stands.
func (ms Mistakes) With(m Mistake, solved bool, now time.Time) (Mistakes, Mistake) {
	if m.Successes++; !solved {
		m.Successes, m.Due = 0, now.Add(retryAfter)
	} else if !m.Learnt() {
		m.Due = now.Add(intervals[m.Successes-1])
	}
	if i := ms.index(m.Position.Position); i >= 0 {
		ms = slices.Clone(ms)
		ms[i] = m
	}
	return ms, m
}

// Waiting returns the mistakes that are not yet learnt, the soonest due first, and how many of them are due.
func (ms Mistakes) Waiting(now time.Time) (waiting Mistakes, due int) {
	waiting = slices.DeleteFunc(slices.Clone(ms), Mistake.Learnt)
	slices.SortStableFunc(waiting, func(a, b Mistake) int { return a.Due.Compare(b.Due) })
	for due < len(waiting) && !waiting[due].Due.After(now) {
		due++
	}
	return waiting, due
}

// Exercise asks for a better move. A game's position need not have one clear
// answer, so it accepts any move but the blunder that is nearly as good as the best.
func (m Mistake) Exercise(engine coach.Engine) coach.Exercise { return mistakeExercise{engine, m} }

type mistakeExercise struct {
	engine  coach.Engine
	mistake Mistake
}

func (e mistakeExercise) Position() rules.Position { return e.mistake.Position.Position }

func (e mistakeExercise) Hint(context.Context) (rules.Move, error) { return e.mistake.Best.Move, nil }

func (e mistakeExercise) Try(ctx context.Context, m rules.Move) (coach.Answer, error) {
	if best := e.mistake.Best.Move; m == best || m != e.mistake.Played.Move && e.chance(ctx, m) >= e.chance(ctx, best)-nearBest {
		return coach.Answer{Verdict: coach.Solved}, ctx.Err()
	}
	return coach.Refute(ctx, e.engine, rules.NewGame(e.Position()), m, coach.NotBest)
}

func (e mistakeExercise) chance(ctx context.Context, m rules.Move) float64 {
	params := ai.Params{Line: rules.NewLine(e.Position()), Moves: []rules.Move{m}, Limits: ai.Limits{Nodes: judgeNodes}}
	return e.engine.Search(ctx, params).Score().WinChance()
}
