package habit_test

import (
	"strconv"
	"testing"

	"chuhe/internal/ai"
	"chuhe/internal/coach/coachtest"
	"chuhe/internal/coach/habit"
	"chuhe/internal/coach/puzzle"
	"chuhe/internal/coach/review"
	"chuhe/rules"
)

func TestOneBadGameIsNoHabitAndAMendedOneIsForgotten(t *testing.T) {
	record := coachtest.Fixture(t, habit.Saved)
	if got, want := record.Commonest(), (habit.Finding{Habit: habit.Forks, Times: 3, Theme: puzzle.Fork}); got != want {
		t.Errorf("got %+v", got)
	}
	start := coachtest.Position(t, "Ke0 Ae1 Af0 Nc2 Rh0 rb8 ke9 ae8 af9")
	analyst := review.Analyst{Engine: &ai.Engine{HashMB: 1}, Nodes: 3000}
	played, err := analyst.Finish(t.Context(), review.New(start), coachtest.Moves(t, "c2b4 b8b4"), func(review.Review) {})
	if err != nil {
		t.Fatal(err)
	}
	if got := record.With("d", played, rules.Red).Commonest(); got.Habit != habit.HangsPieces || got.Times != 6 {
		t.Errorf("got %+v", got)
	}
	for i := range 20 {
		record = record.With(strconv.Itoa(i), played, rules.Black)
	}
	if got := record.Commonest(); got.Habit != habit.None || record.Has("c") || !record.Has("0") {
		t.Errorf("got %+v in %v", got, record)
	}
}
