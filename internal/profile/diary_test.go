package profile_test

import (
	"slices"
	"testing"
	"time"

	"chuhe/internal/coach/lesson"
	"chuhe/internal/coach/puzzle"
	"chuhe/internal/diary"
	"chuhe/internal/profile/profiletest"
)

func TestTheDiaryNotesEachGamePuzzleAndStepOnce(t *testing.T) {
	d := profiletest.New(t)
	first, saved := puzzle.DayOf(d.Clock.Now()), profiletest.Game("A", "h2e2 h9g7")
	for range 2 {
		d.SaveGame(saved, nil)
	}
	for range 2 {
		d.SaveGame(profiletest.Won(saved), nil)
		d.Lessons.Set(d.Lessons.Get().With(lesson.Lesson{ID: "horse"}, 0))
	}
	d.Clock.Advance(24 * time.Hour)
	for range 2 {
		d.Puzzles.Set(d.Puzzles.Get().With(puzzle.Puzzle{ID: "a", Rating: 700}, true))
	}
	want := []diary.Entry{{Day: first, Deeds: 2}, {Day: first + 1, Deeds: 1, PuzzleRating: 920}}
	if got := d.Restart().Diary.Get().Entries; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
