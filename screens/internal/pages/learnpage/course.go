package learnpage

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/coach/lesson"
	"chuhe/rules"
	"chuhe/screens/internal/kinds/xiangqi"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// courseList lists the lessons.
type courseList struct{ env *shell.Env }

func (p *courseList) progress() lesson.Progress { return p.env.Profile.Lessons.Get() }

func (p *courseList) Build() fyne.CanvasObject {
	env, course := p.env, Course()
	body := ui.Column(18, p.introduction())
	var rows []fyne.CanvasObject
	for i, l := range course {
		rows = append(rows, p.row(i, l))
		if i+1 == len(course) || course[i+1].Chapter != l.Chapter {
			body.Add(ui.Section(env.Text("lesson.chapter_"+l.Chapter), ui.Group(rows...)))
			rows = nil
		}
	}
	return ui.Page(env.Bar(env.Text("course.title"), nil), body, p.onward())
}

func (p *courseList) introduction() fyne.CanvasObject {
	if len(p.progress().Steps) == 0 {
		return ui.Column(ui.Gap, ui.NewLabel(p.env.Text("course.welcome"), ui.Body), xiangqi.PieceSetChoice(p.env))
	}
	done, all := p.progress().Count(Course()), len(Course())
	return ui.Column(8, ui.NewLabel(p.env.Text("course.progress", done, all), ui.Strong), ui.NewProgressBar(float32(done)/float32(all)))
}

func (p *courseList) row(index int, l lesson.Lesson) fyne.CanvasObject {
	var detail string
	end := ui.IconNext.Image(16, ui.Muted)
	steps := p.progress().Steps[l.ID]
	if p.progress().Finished(l) {
		end = ui.IconCheck.Image(22, ui.Good)
	} else if steps > 0 {
		detail = p.env.Text("course.steps_done", steps, len(l.Steps))
	}
	emblem := xiangqi.Piece(p.env, rules.NewPiece(rules.Red, l.Piece.Kind), 36)
	return ui.PictureRow(emblem, p.env.Text(l.TitleKey()), detail, end, func() { p.env.Go.Lesson(index) })
}

func (p *courseList) onward() fyne.CanvasObject {
	env, next := p.env, p.progress().Next(Course())
	if next < 0 {
		return ui.Primary(ui.IconComputer, env.Text("course.first_game"), func() { startFirstGame(env) })
	}
	text := env.Text("course.resume", env.Text(Course()[next].TitleKey()))
	if len(p.progress().Steps) == 0 {
		text = env.Text("course.begin")
	}
	return ui.Primary(ui.IconPlay, text, func() { env.Go.Lesson(next) })
}
