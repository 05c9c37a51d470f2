package profile

import (
	"maps"

	"chuhe/internal/coach/lesson"
	"chuhe/internal/coach/puzzle"
)

// keepDiary has each new puzzle and each new step of a lesson noted.
func (p *Profile) keepDiary() {
	p.Puzzles.follow = func(before, after puzzle.Progress) {
		if len(after.Tried) > len(before.Tried) {
			p.noteDeed(after.Rating)
		}
	}
	p.Lessons.follow = func(before, after lesson.Progress) {
		if !maps.Equal(before.Steps, after.Steps) {
			p.noteDeed(0)
		}
	}
}

func (p *Profile) noteDeed(puzzleRating int) {
	p.Diary.Set(p.Diary.Get().With(puzzle.DayOf(p.env.Clock.Now()), puzzleRating))
}
