package screens

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/rules"
	"chuhe/screens/internal/ui"
	"chuhe/sound"
)

// puzzlePage sets one task after another.
type puzzlePage struct {
	drill
	titleKey string
	task     puzzleTask
	// scored is set once the attempt has been recorded: at the first slip or hint, or else when it is solved.
	scored bool

	caption, detail *ui.Label
	actions         drillActions
}

func (a *app) newPuzzlePage(titleKey string, task puzzleTask) *puzzlePage {
	p := &puzzlePage{titleKey: titleKey}
	p.drill = drill{app: a, pause: a.newTimer(), onChange: p.drawTask, onHelp: func() { p.score(false) }, onSolved: p.finish}
	p.set(task)
	return p
}

func (p *puzzlePage) set(task puzzleTask) {
	p.task, p.scored, p.blunder = task, false, task.blunder()
	p.begin(task.exercise())
}

func (p *puzzlePage) build() fyne.CanvasObject {
	stage := p.drill.build()
	p.caption = newCaption("")
	stage.Bar = p.captionedBar(p.text(p.titleKey), p.caption, p.soundTool())
	side := game.SideOf(p.exercise.Position().Turn())
	p.detail = ui.NewLabel("", ui.Note.In(ui.Muted)).Lines(2)
	words := ui.Column(1, ui.NewLabel(p.task.goal(), ui.Heading).Lines(1), p.detail)
	stage.Above = taskCard(ui.Stack(ui.Space(58), ui.Line(10, 1, xiangqiKind{p.app}.token(side, 40), words)))

	icon, onward := ui.IconNext, p.text("puzzle.next")
	if p.task.isLast() {
		icon, onward = ui.IconCheck, p.text("puzzle.done")
	}
	p.actions, stage.Actions = p.buildActions(
		[]*ui.Button{ui.Tool(ui.IconHint, p.text("game.hint"), p.giveHint), ui.Tool(ui.IconEye, p.text("puzzle.solution"), p.reveal)},
		ui.Tool(ui.IconLast, p.text("puzzle.skip"), p.goOn),
		ui.Secondary(ui.IconRestart, p.text("coach.start_over"), p.startOver), ui.Primary(icon, onward, p.goOn))
	p.draw()
	return stage.Build()
}

func (p *puzzlePage) drawTask() {
	p.actions.show(p.phase)
	p.caption.SetText(p.task.caption())
	if p.phase == solved {
		p.detail.SetText(p.task.moral())
	} else {
		p.detail.SetText(p.task.setting())
	}
	if p.phase == asking && p.remark == "" && p.entered != rules.NoMove {
		p.say(p.text("coach.go_on"), ui.Good)
	}
}

func (p *puzzlePage) score(clean bool) {
	if !p.scored {
		p.scored = true
		p.task.score(clean)
	}
}

// finish saves the result before it shows it.
func (p *puzzlePage) finish() {
	task, effect := p.task, sound.Notice
	switch {
	case p.revealing:
		p.remark, p.tint = p.text("puzzle.shown"), ui.Ink
	case p.scored:
		p.remark, p.tint = p.text("puzzle.helped"), ui.Good
	default:
		p.remark, p.tint, effect = p.text("puzzle.solved"), ui.Good, sound.Win
	}
	if p.score(true); !p.revealing {
		task.solved()
	}
	p.writes.Add(func() {
		p.post(func() {
			if p.top() == page(p) && p.task == task {
				p.draw()
				p.sound.Play(effect)
			}
		})
	})
}

func (p *puzzlePage) startOver() {
	p.begin(p.task.exercise())
	p.draw()
}

func (p *puzzlePage) goOn() {
	next := p.task.next()
	if next == nil {
		p.pop()
		return
	}
	p.set(next)
	p.rebuild()
}
