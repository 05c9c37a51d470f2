package learnpage

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/coach/drill"
	"chuhe/internal/coach/practice"
	"chuhe/rules"
	"chuhe/screens/internal/kinds/xiangqi"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/sound"
)

// puzzlePage sets one task after another.
type puzzlePage struct {
	env      *shell.Env
	view     *drillView
	titleKey string
	attempt  practice.Attempt

	caption, detail *ui.Label
}

func newPuzzlePage(env *shell.Env, titleKey string, attempt practice.Attempt) *puzzlePage {
	p := &puzzlePage{env: env, titleKey: titleKey}
	p.view = newDrillView(env, p.drawTask, func() { p.attempt.Fail() }, p.finish)
	p.set(attempt)
	return p
}

func (p *puzzlePage) Enter()             { p.view.drill.Resume() }
func (p *puzzlePage) Leave()             { p.view.drill.Pause() }
func (p *puzzlePage) Music() sound.Music { return sound.GameMusic }

func (p *puzzlePage) set(attempt practice.Attempt) {
	p.attempt, p.view.blunder = attempt, rules.NoMove
	if mistake, ok := attempt.(*practice.Mistake); ok {
		p.view.blunder = mistake.Played.Move
	}
	p.view.begin(attempt.Exercise())
}

func (p *puzzlePage) Build() fyne.CanvasObject {
	env, d := p.env, p.view.drill
	icon, onward := ui.IconNext, describe(env, p.attempt).next
	if p.attempt.IsLast() {
		icon, onward = ui.IconCheck, env.Text("puzzle.done")
	}
	stage := p.view.build(
		[]*ui.Button{ui.Tool(ui.IconHint, env.Text("game.hint"), d.AskHint), ui.Tool(ui.IconEye, env.Text("puzzle.solution"), d.Reveal)},
		ui.Tool(ui.IconLast, env.Text("puzzle.skip"), p.goOn),
		ui.Secondary(ui.IconRestart, env.Text("coach.start_over"), p.startOver), ui.Primary(icon, onward, p.goOn))
	p.caption = shell.NewCaption("")
	stage.Bar = env.CaptionedBar(env.Text(p.titleKey), p.caption, env.SoundTool())
	p.detail = ui.NewLabel("", ui.Note.In(ui.Muted)).Lines(2)
	task := ui.Column(1, ui.NewLabel(describe(env, p.attempt).goal, ui.Heading).Lines(1), p.detail)
	token := xiangqi.Piece(env, rules.NewPiece(d.Exercise().Position().Turn(), rules.General), 40)
	stage.Above = taskCard(ui.Stack(ui.Space(58), ui.HBox(10, token, ui.Grow(task))))
	p.view.draw()
	return stage.Build()
}

func (p *puzzlePage) drawTask() {
	d, texts := p.view.drill, describe(p.env, p.attempt)
	p.caption.SetText(texts.caption)
	if d.Phase() == drill.Solved {
		p.detail.SetText(texts.solved)
	} else {
		p.detail.SetText(texts.prompt)
	}
	if d.Phase() == drill.Asking && p.view.remark == "" && d.Underway() {
		p.view.say(p.env.Text("coach.go_on"), ui.Good)
	}
}

// finish saves the result before it shows it.
func (p *puzzlePage) finish() {
	env, view, attempt, effect := p.env, p.view, p.attempt, sound.Notice
	texts := describe(env, attempt)
	switch {
	case view.drill.Revealed():
		view.remark, view.tint = texts.shown, ui.Ink
	case attempt.Scored():
		view.remark, view.tint = texts.helped, ui.Good
	default:
		view.remark, view.tint, effect = texts.praise, ui.Good, sound.Win
	}
	if !view.drill.Revealed() {
		attempt.Solve()
	}
	env.Profile.AfterWrites(func() {
		if env.Nav.IsTop(p) && p.attempt == attempt {
			view.draw()
			env.Platform.Feedback(effect)
		}
	})
}

func (p *puzzlePage) startOver() {
	p.view.begin(p.attempt.Exercise())
	p.view.draw()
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
