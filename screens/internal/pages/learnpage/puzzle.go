package learnpage

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/coach/drill"
	"chuhe/internal/coach/practice"
	"chuhe/rules"
	"chuhe/screens/internal/drillview"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/sound"
)

// puzzlePage sets one task after another.
type puzzlePage struct {
	env      *shell.Env
	view     *drillview.View
	titleKey string
	attempt  practice.Attempt

	caption *ui.Label
	task    *drillview.Task
}

func newPuzzlePage(env *shell.Env, titleKey string, attempt practice.Attempt) *puzzlePage {
	p := &puzzlePage{env: env, titleKey: titleKey}
	p.view = drillview.New(env, p.drawTask, func() { p.attempt.Fail() }, p.finish)
	p.set(attempt)
	return p
}

func (p *puzzlePage) Enter()             { p.view.Drill.Resume() }
func (p *puzzlePage) Leave()             { p.view.Drill.Pause() }
func (p *puzzlePage) Music() sound.Music { return sound.GameMusic }

func (p *puzzlePage) set(attempt practice.Attempt) {
	p.attempt, p.view.Blunder = attempt, rules.NoMove
	if mistake, ok := attempt.(*practice.Mistake); ok {
		p.view.Blunder = mistake.Played.Move
	}
	p.view.Begin(attempt.Exercise())
}

func (p *puzzlePage) Build() fyne.CanvasObject {
	env, d := p.env, p.view.Drill
	stage := p.view.Build(p.view.Helpers(), ui.Tool(ui.IconLast, env.Text("puzzle.skip"), p.goOn), p.onward())
	p.caption = shell.NewCaption("")
	stage.Bar = env.CaptionedBar(env.Text(p.titleKey), p.caption, env.SoundTool())
	p.task = drillview.NewTask(env, d.Exercise().Position().Turn())
	stage.Above = p.task.Card
	p.view.Draw()
	return stage.Build()
}

func (p *puzzlePage) onward() *fyne.Container {
	env := p.env
	icon, text := ui.IconNext, describe(env, p.attempt).next
	if p.attempt.IsLast() {
		icon, text = ui.IconCheck, env.Text("puzzle.done")
	}
	next := ui.Primary(icon, text, p.goOn)
	if solved, ok := p.attempt.(*practice.Puzzle); ok {
		return p.view.Afterwards(next, p.view.BookmarkTool(solved.ID), p.startOver)
	}
	return shell.AnswerRow(ui.Secondary(ui.IconRestart, env.Text("coach.start_over"), p.startOver), next)
}

func (p *puzzlePage) drawTask() {
	d, texts := p.view.Drill, describe(p.env, p.attempt)
	p.caption.SetText(texts.caption)
	if d.Phase() == drill.Solved {
		p.task.Set(texts.goal, texts.solved)
	} else {
		p.task.Set(texts.goal, texts.prompt)
	}
	p.view.Encourage()
}

// finish saves the result before it shows it.
func (p *puzzlePage) finish() {
	env, view, attempt, effect := p.env, p.view, p.attempt, sound.Notice
	texts := describe(env, attempt)
	switch {
	case view.Drill.Revealed():
		view.Remark, view.Tint = texts.shown, ui.Ink
	case attempt.Scored():
		view.Remark, view.Tint = texts.helped, ui.Good
	default:
		view.Remark, view.Tint, effect = texts.praise, ui.Good, sound.Win
	}
	if !view.Drill.Revealed() {
		attempt.Solve()
	}
	view.Conclude(effect, func() bool { return env.Nav.IsTop(p) && p.attempt == attempt })
}

func (p *puzzlePage) startOver() {
	p.view.Begin(p.attempt.Exercise())
	p.view.Draw()
}

func (p *puzzlePage) goOn() {
	if daily, ok := p.attempt.(*practice.Puzzle); ok && daily.Streak > 0 {
		p.env.Nav.Replace(newStreakPage(p.env, daily))
		p.env.Platform.Feedback(sound.Notice)
		return
	}
	next := p.attempt.Next()
	if next == nil {
		p.env.Nav.Pop()
		return
	}
	p.set(next)
	p.env.Nav.Rebuild()
}
