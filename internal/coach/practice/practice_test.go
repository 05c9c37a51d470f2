package practice_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"chuhe/internal/coach/coachtest"
	"chuhe/internal/coach/practice"
	"chuhe/internal/coach/puzzle"
	"chuhe/internal/profile/profiletest"
	"chuhe/rules"
)

var set = puzzle.Collection{{ID: "a", Rating: 1000}, {ID: "b", Rating: 1000}}

func start(t *testing.T) (*profiletest.Device, practice.Env) {
	d := profiletest.New(t)
	return d, practice.Env{Profile: d.Profile, Clock: d.Clock, Random: rand.New(rand.NewPCG(1, 2))}
}

func TestOnlyTheFirstOutcomeOfAnAttemptIsScored(t *testing.T) {
	for _, clean := range []bool{true, false} {
		d, env := start(t)
		before, attempt := d.Puzzles.Get().Rating, practice.FromSet(env, set)
		if !clean {
			attempt.Fail()
		}
		attempt.Solve()
		attempt.Fail()
		got := d.Restart().Puzzles.Get()
		if !attempt.Scored() || got.Tried[attempt.ID] != clean || got.Rating > before != clean || got.Rating != before+attempt.RatingChange {
			t.Errorf("clean: %v gave %+v, by a change of %d from %d", clean, got, attempt.RatingChange, before)
		}
	}
}

func TestARunNeverSetsAPuzzleTwiceInARow(t *testing.T) {
	_, env := start(t)
	attempt := practice.FromSet(env, set)
	for range 10 {
		next := attempt.Next().(*practice.Puzzle)
		if next.ID == attempt.ID || next.IsLast() {
			t.Fatalf("after %s comes %s, which is last: %v", attempt.ID, next.ID, next.IsLast())
		}
		attempt = next
	}
}

func TestTheDailyPuzzleCountsWithHelpForTheDayItWasSet(t *testing.T) {
	d, env := start(t)
	today, attempt := puzzle.DayOf(d.Clock.Now()), practice.Daily(env, set, puzzle.Medium)
	attempt.Fail()
	d.Clock.Advance(24 * time.Hour)
	attempt.Solve()
	if got := d.Puzzles.Get(); got.LastDaily != today || attempt.Next() != nil {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyTheDaysFirstDailyPuzzleAddsToTheStreak(t *testing.T) {
	d, env := start(t)
	today := puzzle.DayOf(d.Clock.Now())
	d.Puzzles.Set(puzzle.Progress{Rating: 700, LastDaily: today - 1, Run: 2, LongestRun: 2})
	first, again := practice.Daily(env, set, puzzle.Medium), practice.Daily(env, set, puzzle.Medium)
	first.Solve()
	again.Solve()
	if first.Streak != 3 || !first.Record || again.Streak != 0 {
		t.Errorf("got %d, %v and %d", first.Streak, first.Record, again.Streak)
	}
}

func TestARunOfMistakesHasThoseThatWereDueOnceEach(t *testing.T) {
	d, env := start(t)
	if practice.DueMistakes(env) != nil {
		t.Error("there is a run without mistakes")
	}
	line, position := coachtest.Moves(t, "h2e2 h9g7 h0g2"), rules.Start()
	for i, due := range []time.Duration{0, 0, time.Hour} {
		d.Mistakes.Set(d.Mistakes.Get().Add(position, line[i], line[i], d.Clock.Now().Add(due)))
		position, _ = position.Play(line[i])
	}
	first := practice.DueMistakes(env)
	first.Fail()
	first.Solve()
	second := first.Next()
	second.Solve()
	d.Clock.Advance(2 * time.Hour)
	if got := d.Restart().Mistakes.Get(); got[0].Successes != 0 || got[1].Successes != 1 || second.Next() != nil {
		t.Errorf("got %+v, and next %v", got, second.Next())
	}
}
