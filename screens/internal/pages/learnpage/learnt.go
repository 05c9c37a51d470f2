package learnpage

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/coach"
	"chuhe/internal/game"
	"chuhe/internal/prefs"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// learntPage marks the end of a lesson, and of its chapter or the course if it was the last, and leads on.
type learntPage struct {
	env    *shell.Env
	engine coach.Engine
	index  int
}

func (p *learntPage) Build() fyne.CanvasObject {
	env, course, progress := p.env, Course(), p.env.Profile.Lessons.Get()
	learnt := course[p.index]
	chapter, chapterName := course.Chapter(learnt.Chapter), env.Text("lesson.chapter_"+learnt.Chapter)
	m := milestone{
		inscriptionKey: "milestone.lesson", title: env.Text(learnt.TitleKey()), detail: env.Text("milestone.lesson_done"),
		tally: env.Text("course.progress", progress.Count(course), len(course)),
	}
	for i, l := range chapter {
		m.seals = append(m.seals, seal{i + 1, progress.Finished(l)})
	}
	onward := ui.Primary(ui.IconComputer, env.Text("course.first_game"), func() { startFirstGame(env) })
	next := progress.After(course, p.index)
	if next >= 0 {
		onward = ui.Primary(ui.IconNext, env.Text("milestone.next", env.Text(course[next].TitleKey())), func() {
			env.Nav.Replace(newLessonPage(env, p.engine, next, progress.Resume(course[next])))
		})
	}
	switch {
	case next < 0:
		m.inscriptionKey, m.title, m.detail = "milestone.course", env.Text("course.finished"), env.Text("course.finished_body")
	case progress.Next(chapter) < 0:
		m.inscriptionKey, m.title, m.detail = "milestone.chapter", chapterName, env.Text("milestone.chapter_done")
	}
	m.buttons = []fyne.CanvasObject{ui.Secondary(ui.IconClose, env.Text("course.later"), env.Nav.Pop), onward}
	return m.build(env)
}

// startFirstGame follows the course with a game against the first level.
func startFirstGame(env *shell.Env) {
	choices := prefs.NewGame{Level: 1, Side: prefs.FirstSide}
	env.Go.Start(choices.Setup(env.Settings().Xiangqi(), game.First), nil)
}
