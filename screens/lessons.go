package screens

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/coach/lesson"
	"chuhe/internal/game"
	"chuhe/internal/prefs"
	"chuhe/rules"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/xiangqiview"
)

// lessonsPage lists the course.
type lessonsPage struct{ *app }

func (a *app) openLessons() { a.open(lessonsPage{a}) }

// lessonsOffer is the menu's way into the course, for someone who has neither played nor finished it. Otherwise it is nil.
func (a *app) lessonsOffer() fyne.CanvasObject {
	if a.inProgress.ID != "" {
		return nil
	}
	if len(a.lessonProgress.Steps) == 0 {
		return ui.Group(ui.Link(ui.IconLesson, a.text("course.offer"), a.text("course.offer_detail"), a.openLessons))
	}
	next := a.lessonProgress.Next(course())
	if next < 0 {
		return nil
	}
	return ui.Group(ui.Link(ui.IconLesson, a.text("course.go_on"), a.text(course()[next].TitleKey()), func() { a.open(a.newLessonPage(next)) }))
}

func (p lessonsPage) build() fyne.CanvasObject {
	body := ui.Column(18, p.introduction())
	var rows []fyne.CanvasObject
	for i, l := range course() {
		rows = append(rows, p.row(i, l))
		if i+1 == len(course()) || course()[i+1].Chapter != l.Chapter {
			body.Add(ui.Section(p.text("lesson.chapter_"+l.Chapter), ui.Group(rows...)))
			rows = nil
		}
	}
	return ui.Page(p.bar(p.text("course.title"), nil), body, p.onward())
}

func (p lessonsPage) introduction() fyne.CanvasObject {
	if len(p.lessonProgress.Steps) == 0 {
		choice := p.pieceSetChoice(rebuilding(p.app, setter(p.app, &p.settings.Pictures)))
		return ui.Column(ui.Gap, ui.NewLabel(p.text("course.welcome"), ui.Body), choice)
	}
	done, all := p.lessonProgress.Count(course()), len(course())
	return ui.Column(8, ui.NewLabel(p.text("course.progress", done, all), ui.Strong), ui.NewProgressBar(float32(done)/float32(all)))
}

func (p lessonsPage) row(index int, l lesson.Lesson) fyne.CanvasObject {
	var detail string
	end := ui.IconNext.Image(16, ui.Muted)
	if steps := p.lessonProgress.Steps[l.ID]; p.lessonProgress.Finished(l) {
		end = ui.IconCheck.Image(22, ui.Good)
	} else if steps > 0 {
		detail = p.text("course.steps_done", steps, len(l.Steps))
	}
	emblem := xiangqiview.NewPiece(rules.NewPiece(rules.Red, l.Piece.Kind), p.xiangqiStyle(), 36)
	return ui.PictureRow(emblem, p.text(l.TitleKey()), detail, end, func() { p.open(p.newLessonPage(index)) })
}

func (p lessonsPage) onward() fyne.CanvasObject {
	next := p.lessonProgress.Next(course())
	if next < 0 {
		return ui.Primary(ui.IconComputer, p.text("course.first_game"), p.offerFirstGame)
	}
	words := p.text("course.resume", p.text(course()[next].TitleKey()))
	if len(p.lessonProgress.Steps) == 0 {
		words = p.text("course.begin")
	}
	return ui.Primary(ui.IconPlay, words, func() { p.open(p.newLessonPage(next)) })
}

// offerFirstGame follows the course with a game against the first level.
func (a *app) offerFirstGame() {
	a.ask(question{
		title: a.text("course.finished"), body: a.text("course.finished_body"),
		icon: ui.IconComputer, yes: a.text("course.first_game"), no: a.text("course.later"),
		accepted: func() {
			choices := prefs.NewGame{Level: 1, Side: prefs.FirstSide}
			a.startGame(choices.Setup(game.Variant{Kind: game.Xiangqi}, game.First))
		},
	})
}
