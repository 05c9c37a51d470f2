package learnpage

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/coach"
	"chuhe/internal/coach/drill"
	"chuhe/internal/coach/lesson"
	"chuhe/internal/game"
	"chuhe/internal/repertoire"
	"chuhe/rules"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/kinds/xiangqi"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/xiangqiview"
	"chuhe/sound"
)

// drillView shows a drill: the board, a remark under it, and the actions. Lessons and puzzles share it.
type drillView struct {
	env   *shell.Env
	drill *drill.Drill
	// onDraw is called after each drawing, onHelp after a wrong move or a hint, and onSolved
	// when the last move has been shown. The page draws that itself, once it has been saved.
	onDraw, onHelp, onSolved func()
	// blunder, unless it is NoMove, is the move to improve on.
	blunder rules.Move
	remark  string
	tint    ui.Tint

	board *xiangqi.Board
	panel *ui.Label
	// One of these rows shows. The helpers among the tools work only while the drill asks.
	tools, retry, onward *fyne.Container
	helpers              []*ui.Button
}

func newDrillView(env *shell.Env, onDraw, onHelp, onSolved func()) *drillView {
	v := &drillView{env: env, drill: drill.New(env.Clock, env.Post), onDraw: onDraw, onHelp: onHelp, onSolved: onSolved}
	v.drill.OnEvent = v.onEvent
	return v
}

// begin sets an exercise. The page then builds or draws itself.
func (v *drillView) begin(exercise coach.Exercise) {
	v.drill.Begin(exercise)
	v.remark = ""
}

// build returns a stage that lacks its bar and the task above the board. Call draw after it.
func (v *drillView) build(helpers []*ui.Button, lastTool *ui.Button, onward ...fyne.CanvasObject) ui.Stage {
	// What the board says goes with its marks, so it is not kept as the remark.
	v.board = xiangqi.NewBoard(v.env, kinds.Host{
		OnMove:    func(move game.Move) { v.drill.Try(move.Xiangqi()) },
		OnPending: func(_, prompt string) { v.show(prompt, ui.Muted) },
		OnRefused: func(reason string) { v.show(reason, ui.Accent) },
		OnClear:   func() { v.show(v.remark, v.tint) },
	})
	v.board.SetFlipped(v.drill.Exercise().Position().Turn() == rules.Black)
	v.panel = ui.NewLabel("", ui.Strong.Tight()).Centered().Lines(2)
	row := ui.Grid(0, 0)
	for _, tool := range append(helpers, lastTool) {
		row.Objects = append(row.Objects, tool)
	}
	v.helpers, v.tools, v.onward = helpers, ui.Pad(4, 0, row), shell.AnswerRow(onward...)
	v.retry = shell.AnswerRow(ui.Primary(ui.IconUndo, v.env.Text("coach.try_again"), func() {
		v.remark = ""
		v.drill.Retry()
	}))
	return ui.Stage{
		Board: v.board.Object(), Panel: ui.Pad(12, 0, v.panel),
		Actions: ui.Readable(ui.Pad(0, 2, ui.Space(ui.TouchSize+2), v.tools, v.retry, v.onward)),
		Aspect:  v.board.Aspect(), PanelMin: 38, PanelMax: ui.Scaled(72),
	}
}

func (v *drillView) onEvent(event drill.Event) {
	switch event {
	case drill.Moved:
		if v.drill.Phase() != drill.Refuted {
			v.remark = ""
		}
		v.draw()
		v.env.Platform.Feedback(v.board.MoveSound())
	case drill.Slow:
		v.say(v.env.Text("coach.thinking"), ui.Muted)
	case drill.Judged:
		v.say("", ui.Ink)
	case drill.Wrong:
		v.refuse()
	case drill.Hinted:
		v.helped(v.hintText(), ui.Ink)
	case drill.Revealing:
		v.helped("", ui.Ink)
	case drill.Asked:
		v.draw()
	case drill.Finished:
		v.onSolved()
	}
}

func (v *drillView) refuse() {
	if v.drill.Refutation().Fault == repertoire.OtherLine {
		v.say(v.refutationText(), ui.Ink)
		return
	}
	v.env.Platform.Feedback(sound.Refusal)
	v.helped(v.refutationText(), ui.Accent)
}

func (v *drillView) helped(remark string, tint ui.Tint) {
	v.remark, v.tint = remark, tint
	v.onHelp()
	v.draw()
}

func (v *drillView) refutationText() string {
	answer := v.drill.Refutation()
	if answer.Claim.Kind != "" {
		return v.env.Words.Claim(answer.Claim, v.drill.Exercise().Position(), v.env.Text("coach.you"))
	}
	return v.env.Text("coach.fault_" + string(answer.Fault))
}

func (v *drillView) hintText() string {
	move, level := v.drill.Hint()
	if level == drill.MoveHint {
		return v.env.Words.Instruction(v.drill.Exercise().Position(), move)
	}
	return v.env.Words.LookAt(v.drill.Exercise().Position(), move)
}

func (v *drillView) draw() {
	phase := v.drill.Phase()
	position, last, before := v.drill.Shown()
	v.board.ShowPosition(position, last, before, phase == drill.Asking)
	v.board.View.SetMarks(v.marks())
	v.show(v.remark, v.tint)
	for _, helper := range v.helpers {
		helper.SetEnabled(phase == drill.Asking)
	}
	ui.SetVisible(v.tools, phase == drill.Asking || phase == drill.Answering)
	ui.SetVisible(v.retry, phase == drill.Refuted)
	ui.SetVisible(v.onward, phase == drill.Solved)
	v.onDraw()
}

func (v *drillView) marks() (marks xiangqiview.Marks) {
	if v.drill.Phase() != drill.Solved {
		marks.Stars = lesson.Stars(v.drill.Exercise())
	}
	if v.drill.Phase() != drill.Asking {
		return marks
	}
	switch hint, level := v.drill.Hint(); level {
	case drill.PieceHint:
		marks.Hints = []rules.Point{hint.From()}
	case drill.MoveHint:
		marks.Arrows = []xiangqiview.Arrow{{Move: hint, Tone: art.Advice}}
	}
	if v.blunder != rules.NoMove {
		marks.Arrows = append(marks.Arrows, xiangqiview.Arrow{Move: v.blunder, Tone: art.Bad, Weight: 0.5})
	}
	return marks
}

// say shows a remark that outlasts a rebuild.
func (v *drillView) say(remark string, tint ui.Tint) {
	v.remark, v.tint = remark, tint
	v.show(remark, tint)
}

func (v *drillView) show(text string, tint ui.Tint) {
	v.panel.SetText(text)
	v.panel.SetTint(tint)
}

// taskCard holds what is asked, above the board.
func taskCard(content fyne.CanvasObject) fyne.CanvasObject {
	return ui.Readable(ui.Pad(6, 3, ui.Plate(), ui.Pad(10, 3, content)))
}
