// Package learnpage is the lessons, the puzzles, and practice at the player's own mistakes and repertoire.
package learnpage

import (
	"math/rand/v2"
	"sync"

	"chuhe/internal/coach"
	"chuhe/internal/coach/ending"
	"chuhe/internal/coach/lesson"
	"chuhe/internal/coach/practice"
	"chuhe/internal/coach/puzzle"
	"chuhe/internal/store"
	"chuhe/res"
	"chuhe/screens/internal/shell"
)

// These are read on first use.
var (
	Course       = embedded(lesson.Parse, res.Lessons())
	Puzzles      = embedded(puzzle.Parse, res.Puzzles())
	Compositions = embedded(puzzle.Parse, res.Compositions())
	Endings      = embedded(ending.Parse, res.Endings())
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

// Opener opens the pages of this package.
type Opener struct {
	Env    *shell.Env
	Engine coach.Engine
	Cache  store.Disk // of solved endings
	Random *rand.Rand
}

// Lessons opens the list of the course.
func (o Opener) Lessons() { o.Env.Nav.Open(&courseList{env: o.Env}) }

// Lesson opens a lesson where the pupil left it.
func (o Opener) Lesson(index int) {
	o.Env.Nav.Open(newLessonPage(o.Env, o.Engine, index, o.Env.Profile.Lessons.Get().Resume(Course()[index])))
}

// Puzzles opens the ways of practising.
func (o Opener) Puzzles() { o.Env.Nav.Open(&puzzleList{env: o.Env, practice: o.practice()}) }

// PuzzlesOn opens a run of the puzzles on a theme, which must have some.
func (o Opener) PuzzlesOn(theme puzzle.Theme) {
	(&puzzleList{env: o.Env, practice: o.practice()}).practise(theme.Key(), Puzzles().WithTheme(theme))
}

// DailyPuzzle opens today's puzzle in the strength that suits the player.
func (o Opener) DailyPuzzle() {
	o.Env.Nav.Open(newDailyPage(o.Env, o.practice(), o.Env.Profile.Puzzles.Get().Strength()))
}

// Mistakes opens the mistakes that are due, if any is.
func (o Opener) Mistakes() {
	if attempt := practice.DueMistakes(o.practice()); attempt != nil {
		o.Env.Nav.Open(newPuzzlePage(o.Env, "puzzle.mistakes", attempt))
	}
}

// Retry sets a position from a game again. It is not added to My mistakes.
func (o Opener) Retry(m puzzle.Mistake) {
	o.Env.Nav.Open(newPuzzlePage(o.Env, "review.try_again", practice.Once(o.practice(), m)))
}

// PuzzlesAmong opens a run through some puzzles, in their order.
func (o Opener) PuzzlesAmong(titleKey string, set puzzle.Collection) {
	o.Env.Nav.Open(newPuzzlePage(o.Env, titleKey, practice.InOrder(o.practice(), set)))
}

// Repertoire opens the list of the player's opening lines.
func (o Opener) Repertoire() { o.Env.Nav.Open(&repertoireList{env: o.Env, practice: o.practice()}) }

func (o Opener) practice() practice.Env {
	return practice.Env{Profile: o.Env.Profile, Engine: o.Engine, Cache: o.Cache, Clock: o.Env.Clock, Random: o.Random}
}
