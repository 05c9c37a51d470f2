package learnpage

import (
	"chuhe/internal/coach/drill"
	"chuhe/internal/coach/lesson"
	"chuhe/internal/coach/practice"
	"chuhe/internal/coach/puzzle"
	"chuhe/screens/internal/drillview"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

type LessonPage = lessonPage

var (
	NewLessonPage = newLessonPage
	NewPuzzlePage = newPuzzlePage
)

func viewOf(page shell.Page) *drillview.View {
	if lesson, ok := page.(*lessonPage); ok {
		return lesson.view
	}
	return page.(*puzzlePage).view
}

func DrillOf(page shell.Page) *drill.Drill { return viewOf(page).Drill }

func Say(page shell.Page, remark string) { viewOf(page).Say(remark, ui.Ink) }

func PuzzleOf(page shell.Page) puzzle.Puzzle {
	return page.(*puzzlePage).attempt.(*practice.Puzzle).Puzzle
}

func (p *lessonPage) Step() lesson.Step { return p.step() }

func (p *lessonPage) OnwardText() string { return p.onwardText() }

func (p *lessonPage) SetTask(text string) { p.task.SetText(text) }

func NewLearntPage(env *shell.Env, index int) shell.Page { return &learntPage{env: env, index: index} }
