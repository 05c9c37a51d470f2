package learnpage

import (
	"cmp"

	"fyne.io/fyne/v2"

	"chuhe/internal/coach"
	"chuhe/internal/coach/drill"
	"chuhe/internal/coach/lesson"
	"chuhe/internal/prefs"
	"chuhe/rules"
	"chuhe/screens/internal/drillview"
	"chuhe/screens/internal/kinds/xiangqi"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/xiangqiview"
	"chuhe/sound"
)

var taskStyle = ui.Body.Tight()

// lessonPage takes the pupil through the steps of a lesson.
type lessonPage struct {
	env    *shell.Env
	engine coach.Engine
	view   *drillview.View

	lessonIndex, stepIndex int
	// pointed is the answer to a Touch step, once it has been hinted at or found.
	pointed []rules.Point

	task *ui.Label
}

func newLessonPage(env *shell.Env, engine coach.Engine, lessonIndex, stepIndex int) *lessonPage {
	p := &lessonPage{env: env, engine: engine, lessonIndex: lessonIndex}
	p.view = drillview.New(env, p.drawStep, func() {}, p.finishStep)
	p.setStep(stepIndex)
	return p
}

func (p *lessonPage) Enter()             { p.view.Drill.Resume() }
func (p *lessonPage) Leave()             { p.view.Drill.Pause() }
func (p *lessonPage) Music() sound.Music { return sound.GameMusic }

func (p *lessonPage) lesson() lesson.Lesson { return Course()[p.lessonIndex] }

func (p *lessonPage) step() lesson.Step { return p.lesson().Steps[p.stepIndex] }

func (p *lessonPage) asking() bool { return p.view.Drill.Phase() == drill.Asking }

func (p *lessonPage) setStep(stepIndex int) {
	p.stepIndex, p.pointed = stepIndex, nil
	step := p.step()
	p.view.Begin(step.Exercise(p.engine))
	if step.Guided && step.Goal == lesson.Touch {
		p.pointed = step.Points[:1]
	} else if step.Guided {
		p.view.Drill.Guide(step.Guide())
	}
}

func (p *lessonPage) goTo(stepIndex int) {
	p.setStep(stepIndex)
	p.env.Nav.Rebuild()
}

func (p *lessonPage) Build() fyne.CanvasObject {
	env, step := p.env, p.step()
	stage := p.view.Build(
		[]*ui.Button{ui.Tool(ui.IconHint, env.Text("game.hint"), p.hint)},
		ui.Tool(ui.IconRestart, env.Text("coach.start_over"), func() { p.goTo(p.stepIndex) }),
		shell.AnswerRow(ui.Primary(ui.IconNext, p.onwardText(), p.goOn)))
	p.adaptBoard(p.view.Board.View)
	pieces := ui.Tool(ui.IconPicture, env.Text("course.pieces"), func() {
		env.Profile.Settings.Change(func(s *prefs.Settings) { s.Pictures = !s.Pictures })
		env.Nav.Rebuild()
	}).SetEnabled(!step.Characters)
	caption := shell.NewCaption(env.Text("course.step", p.stepIndex+1, len(p.lesson().Steps)))
	stage.Bar = env.CaptionedBar(env.Text(p.lesson().TitleKey()), caption, pieces)
	p.task = ui.NewLabel("", taskStyle).Lines(4)
	stage.Above = drillview.TaskCard(ui.Stack(ui.Space(4*taskStyle.LineHeight()), p.task))
	p.view.Draw()
	return stage.Build()
}

// adaptBoard labels the board for the notation that the course teaches in the pupil's language,
// and lets it take the answers that are not moves.
func (p *lessonPage) adaptBoard(view *xiangqiview.View) {
	step := p.step()
	style := xiangqi.Style(p.env)
	style.Pictures, style.Coordinates = style.Pictures && !step.Characters, xiangqi.Coordinates(p.env.Words.UsualNotation())
	view.SetStyle(style)
	refuse := view.OnRefused
	view.OnRefused = func(refusal *rules.MoveError) {
		if p.asking() && step.SolvedByRefusal(refusal) {
			p.view.Drill.Solve()
		} else {
			refuse(refusal)
		}
	}
	if step.Goal == lesson.Touch {
		view.SetOnTouch(func(pt, _ rules.Point) { p.touched(pt) })
	}
}

func (p *lessonPage) drawStep() {
	step, key := p.step(), p.lesson().TaskKey(p.stepIndex)
	if p.view.Drill.Phase() == drill.Solved {
		key = p.lesson().PraiseKey(p.stepIndex)
	}
	var written string
	if step.Goal == lesson.Play {
		written = p.env.Words.MoveIn(p.env.Words.UsualNotation(), step.From.Position, step.Line[0])
	}
	p.task.SetText(p.env.Text(key, written))
	if p.pointed != nil {
		p.view.Board.View.SetMarks(xiangqiview.Marks{Hints: p.pointed})
	}
}

func (p *lessonPage) hint() {
	if step := p.step(); step.Goal != lesson.Touch {
		p.view.Drill.AskHint()
	} else if p.asking() {
		p.pointed = step.Points[:1]
		p.view.Helped(p.env.Text("coach.hint_point"), ui.Muted)
	}
}

func (p *lessonPage) touched(pt rules.Point) {
	switch {
	case !p.asking():
	case p.step().SolvedByTouch(pt):
		p.pointed = []rules.Point{pt}
		p.view.Drill.Solve()
	default:
		p.env.Platform.Feedback(sound.Refusal)
		p.view.Say(p.env.Text("coach.fault_wrong_point"), ui.Accent)
	}
}

// finishStep saves the step as done before it says so.
func (p *lessonPage) finishStep() {
	env, stepIndex := p.env, p.stepIndex
	start, moves := p.view.Drill.Line()
	p.view.Remark, p.view.Tint = cmp.Or(env.Words.Mate(start, moves), env.Text("coach.well_done")), ui.Good
	env.Profile.Lessons.Set(env.Profile.Lessons.Get().With(p.lesson(), stepIndex))
	p.view.Conclude(sound.Notice, func() bool { return env.Nav.IsTop(p) && p.stepIndex == stepIndex })
}

func (p *lessonPage) lastStep() bool { return p.stepIndex+1 == len(p.lesson().Steps) }

func (p *lessonPage) onwardText() string {
	if p.lastStep() {
		return p.env.Text("course.finish")
	}
	return p.env.Text("coach.next")
}

func (p *lessonPage) goOn() {
	if !p.lastStep() {
		p.goTo(p.stepIndex + 1)
		return
	}
	p.env.Nav.Replace(&learntPage{p.env, p.engine, p.lessonIndex})
	p.env.Platform.Feedback(sound.Win)
}
