package screens

import (
	"sync"

	"chuhe/internal/coach/lesson"
	"chuhe/internal/coach/puzzle"
	"chuhe/internal/store"
	"chuhe/res"
)

// learning is the player's progress with the coach.
type learning struct {
	lessonProgress lesson.Progress
	puzzleProgress puzzle.Progress
	mistakes       puzzle.Mistakes
}

func (a *app) loadLearning() {
	a.learning = learning{load(a, lesson.Saved), load(a, puzzle.Saved), load(a, puzzle.SavedMistakes)}
}

// keep sets a field of the app, and saves it as a document. Then it calls done, which may be nil.
func keep[T any](a *app, document store.Document[T], field *T, value T, done func()) {
	*field = value
	a.write(func() error { return document.Save(a.store, value) }, done)
}

// The course and the puzzles are read on first use.
var (
	course  = embedded(lesson.Parse, res.Lessons())
	puzzles = embedded(puzzle.Parse, res.Puzzles())
)

func embedded[T any](parse func(string) (T, error), text string) func() T {
	return sync.OnceValue(func() T {
		value, err := parse(text)
		if err != nil {
			panic(err) // it is part of the program, and the tests read all of it
		}
		return value
	})
}
