package screens

import (
	"cmp"

	"fyne.io/fyne/v2"

	"chuhe/internal/coach/lesson"
	"chuhe/internal/prefs"
	"chuhe/res"
	"chuhe/rules"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/xiangqiview"
	"chuhe/sound"
)

var taskStyle = ui.TextStyle{Size: 16, Leading: 1.2}

// lessonPage takes the pupil through the steps of the course, from one lesson on.
type lessonPage struct {
	drill
	lessonIndex, stepIndex int
	// pointed is the answer to a Touch step, once it has been hinted at or found.
	pointed []rules.Point

	task    *ui.Label
	actions drillActions
}

func (a *app) newLessonPage(index int) *lessonPage {
	p := &lessonPage{}
	p.drill = drill{app: a, pause: a.newTimer(), onChange: p.drawStep, onHelp: func() {}, onSolved: p.finishStep}
	p.setStep(index, a.lessonProgress.Resume(course()[index]))
	return p
}

func (p *lessonPage) lesson() lesson.Lesson { return course()[p.lessonIndex] }

func (p *lessonPage) current() lesson.Step { return p.lesson().Steps[p.stepIndex] }

func (p *lessonPage) setStep(lessonIndex, stepIndex int) {
	p.lessonIndex, p.stepIndex = lessonIndex, stepIndex
	step := p.current()
	p.begin(step.Exercise(p.searcher))
	if p.pointed = nil; step.Guided && step.Goal == lesson.Touch {
		p.pointed = step.Points[:1]
	} else if step.Guided {
		p.hint, p.hints = step.Guide(), 2
	}
}

func (p *lessonPage) goTo(lessonIndex, stepIndex int) {
	p.setStep(lessonIndex, stepIndex)
	p.rebuild()
}

// notation is the one that the course teaches in the pupil's language, whatever the settings say.
func (p *lessonPage) notation() (prefs.Notation, art.Coordinates) {
	if p.language == res.English {
		return prefs.WXF, art.FileDigits
	}
	return prefs.Chinese, art.FileNumbers
}

func (p *lessonPage) build() fyne.CanvasObject {
	step, stage := p.current(), p.drill.build()
	_, coordinates := p.notation()
	p.view.SetStyle(xiangqiview.Style{Pictures: p.settings.Pictures && !step.Characters, Coordinates: coordinates})
	p.view.OnRefused = p.refused
	if step.Goal == lesson.Touch {
		p.view.SetOnTouch(func(pt, _ rules.Point) { p.touched(pt) })
	}
	pieces := ui.Tool(ui.IconPicture, p.text("course.pieces"), func() {
		p.changeSettings(func(s *prefs.Settings) { s.Pictures = !s.Pictures })
		p.rebuild()
	}).SetEnabled(!step.Characters)
	caption := newCaption(p.text("course.step", p.stepIndex+1, len(p.lesson().Steps)))
	stage.Bar = p.captionedBar(p.text(p.lesson().TitleKey()), caption, pieces)
	p.task = ui.NewLabel("", taskStyle).Lines(4)
	stage.Above = taskCard(ui.Stack(ui.Space(4*taskStyle.LineHeight()), p.task))
	startOver := func() { p.goTo(p.lessonIndex, p.stepIndex) }
	p.actions, stage.Actions = p.buildActions(
		[]*ui.Button{ui.Tool(ui.IconHint, p.text("game.hint"), p.hintOrPoint)},
		ui.Tool(ui.IconRestart, p.text("coach.start_over"), startOver),
		ui.Primary(ui.IconNext, p.onwardText(), p.goOn))
	p.draw()
	return stage.Build()
}

// taskCard holds what is asked, above the board.
func taskCard(content fyne.CanvasObject) fyne.CanvasObject {
	return ui.Readable(ui.Pad(6, 3, ui.Plate(), ui.Pad(10, 3, content)))
}

func (p *lessonPage) drawStep() {
	p.actions.show(p.phase)
	step, key := p.current(), p.lesson().TaskKey(p.stepIndex)
	if p.phase == solved {
		key = p.lesson().PraiseKey(p.stepIndex)
	}
	var written string
	if notation, _ := p.notation(); step.Goal == lesson.Play {
		written = p.moveTextIn(notation, step.From.Position, step.Line[0])
	}
	p.task.SetText(p.text(key, written))
	if p.pointed != nil {
		p.view.SetMarks(xiangqiview.Marks{Hints: p.pointed})
	}
}

func (p *lessonPage) hintOrPoint() {
	if step := p.current(); step.Goal != lesson.Touch {
		p.giveHint()
	} else if p.phase == asking {
		p.pointed, p.remark, p.tint = step.Points[:1], p.text("coach.hint_point"), ui.Muted
		p.draw()
	}
}

func (p *lessonPage) touched(pt rules.Point) {
	switch {
	case p.phase != asking:
	case p.current().SolvedByTouch(pt):
		p.pointed = []rules.Point{pt}
		p.solve()
	default:
		p.sound.Play(sound.Refusal)
		p.say(p.text("coach.fault_wrong_point"), ui.Accent)
	}
}

func (p *lessonPage) refused(refusal *rules.MoveError) {
	if p.current().SolvedByRefusal(refusal) {
		p.solve()
	} else {
		p.refuse(refusal)
	}
}

// finishStep saves the step as done before it says so.
func (p *lessonPage) finishStep() {
	lessonIndex, stepIndex := p.lessonIndex, p.stepIndex
	p.remark, p.tint = cmp.Or(p.mateText(p.shown), p.text("coach.well_done")), ui.Good
	keep(p.app, lesson.Saved, &p.lessonProgress, p.lessonProgress.With(p.lesson(), stepIndex), func() {
		if p.top() != page(p) || p.lessonIndex != lessonIndex || p.stepIndex != stepIndex {
			return
		}
		if p.draw(); p.lastStep() {
			p.sound.Play(sound.Win)
		} else {
			p.sound.Play(sound.Notice)
		}
	})
}

func (p *lessonPage) lastStep() bool { return p.stepIndex+1 == len(p.lesson().Steps) }

func (p *lessonPage) lastLesson() bool { return p.lessonIndex+1 == len(course()) }

func (p *lessonPage) onwardText() string {
	switch {
	case !p.lastStep():
		return p.text("coach.next")
	case !p.lastLesson():
		return p.text("course.next_lesson")
	}
	return p.text("course.finish")
}

func (p *lessonPage) goOn() {
	switch {
	case !p.lastStep():
		p.goTo(p.lessonIndex, p.stepIndex+1)
	case !p.lastLesson():
		p.goTo(p.lessonIndex+1, p.lessonProgress.Resume(course()[p.lessonIndex+1]))
	default:
		if p.pop(); p.lessonProgress.Next(course()) < 0 {
			p.offerFirstGame()
		}
	}
}
