package diary_test

import (
	"slices"
	"testing"

	"chuhe/internal/coach/puzzle"
	"chuhe/internal/diary"
	"chuhe/internal/store"
)

var twoDays = []diary.Entry{{Day: 20514, Deeds: 3, PuzzleRating: 812}, {Day: 20516, Deeds: 1}}

func TestDeedsGoToTheirDaysEvenIfTheClockIsSetBack(t *testing.T) {
	before := diary.Diary{}.With(20516, 0).With(20514, 800)
	after := before.With(20514, 812).With(20514, 0)
	if !slices.Equal(after.Entries, twoDays) || before.Deeds(20514) != 1 || after.Deeds(20515) != 0 {
		t.Errorf("got %v from %v", after, before)
	}
}

func TestOnlyTheLatestDaysAreKept(t *testing.T) {
	var d diary.Diary
	for day := range puzzle.Day(731) {
		d = d.With(day, 0)
	}
	if d.Deeds(0) != 0 || d.Deeds(1) != 1 || d.Deeds(730) != 1 {
		t.Errorf("the diary runs from %v, for %d days", d.Entries[0], len(d.Entries))
	}
}

func TestFormat1OpensWhole(t *testing.T) {
	if got, err := diary.File.Load(store.New(store.Folder("testdata"))); err != nil || !slices.Equal(got.Entries, twoDays) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestDaysOutOfOrderAreDamage(t *testing.T) {
	if diary.File.Check(diary.Diary{Entries: []diary.Entry{twoDays[1], twoDays[0]}}) == nil {
		t.Error("they were accepted")
	}
}
