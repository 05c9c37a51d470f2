// Package endingpage is the endgame course.
package endingpage

import (
	"math/rand/v2"
	"strings"

	"fyne.io/fyne/v2"

	"chuhe/internal/coach"
	"chuhe/internal/coach/ending"
	"chuhe/internal/store"
	"chuhe/screens/internal/kinds/xiangqi"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// Opener opens the course.
type Opener struct {
	Env    *shell.Env
	Course ending.Course
	Engine coach.Engine
	Cache  store.Disk // for solved endings
	Random *rand.Rand
}

// Open shows the chapters.
func (o Opener) Open() { o.Env.Nav.Open(shell.Stateless(o.chapters)) }

func (o Opener) progress() ending.Progress { return o.Env.Profile.Endings.Get() }

func (o Opener) chapters() fyne.CanvasObject {
	env := o.Env
	done, stars := o.progress().Count(o.Course)
	var rows []fyne.CanvasObject
	for _, name := range o.Course.Chapters() {
		drills := o.Course.Chapter(name)
		done, _ := o.progress().Count(drills)
		rows = append(rows, ui.PictureRow(emblem(env, drills[len(drills)/2]), env.Text("drill.chapter_"+name), env.Text("ending.count", done, len(drills)),
			ui.IconNext.Image(16, ui.Muted), func() { env.Nav.Open(shell.Stateless(func() fyne.CanvasObject { return o.chapter(name) })) }))
	}
	var head fyne.CanvasObject = ui.NewLabel(env.Text("ending.welcome"), ui.Body)
	if done > 0 {
		head = ui.Column(8, ui.NewLabel(env.Text("ending.progress", done, len(o.Course), stars), ui.Strong), ui.NewProgressBar(float32(done)/float32(len(o.Course))))
	}
	return ui.Page(env.Bar(env.Text("ending.title"), nil), ui.Column(18, head, ui.Group(rows...)), o.onward(o.Course))
}

func (o Opener) chapter(name string) fyne.CanvasObject {
	env, drills := o.Env, o.Course.Chapter(name)
	var rows []fyne.CanvasObject
	for _, d := range drills {
		rows = append(rows, ui.Row("", env.Text(d.TitleKey()), "", starsOf(env, o.progress().Stars[d.ID]), func() { env.Nav.Open(newPage(o, d)) }))
	}
	return ui.Page(env.Bar(env.Text("drill.chapter_"+name), nil), ui.Group(rows...), o.onward(drills))
}

// onward leads to the first of some drills that is not done. It is nil if all are.
func (o Opener) onward(drills ending.Course) fyne.CanvasObject {
	next := o.progress().Next(drills)
	if next < 0 {
		return nil
	}
	return ui.Primary(ui.IconPlay, o.Env.Text("ending.next"), func() { o.Env.Nav.Open(newPage(o, drills[next])) })
}

func starsText(env *shell.Env, stars int) string {
	return strings.Repeat(env.Text("ending.star"), stars) + strings.Repeat(env.Text("ending.no_star"), ending.MostStars-stars)
}

func starsOf(env *shell.Env, stars int) fyne.CanvasObject {
	tint := ui.Accent
	if stars == 0 {
		tint = ui.Muted
	}
	return ui.Described(env.Text("ending.stars", stars), ui.NewLabel(starsText(env, stars), ui.Note.In(tint)).Lines(1).AsOrnament())
}

func emblem(env *shell.Env, d ending.Drill) fyne.CanvasObject {
	return xiangqi.Piece(env, d.Emblem(), 36)
}
