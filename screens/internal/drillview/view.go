// Package drillview shows a drill: the board, a remark under it, and the actions. Every page that sets a task shares it.
package drillview

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/coach"
	"chuhe/internal/coach/drill"
	"chuhe/internal/coach/lesson"
	"chuhe/internal/coach/problem"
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

// View belongs to one page, which builds it and draws it.
type View struct {
	env   *shell.Env
	Drill *drill.Drill
	// onDraw is called after each drawing, onHelp after a wrong move or a hint, and onSolved
	// when the last move has been shown. The page draws that itself, once it has been saved.
	onDraw, onHelp, onSolved func()
	// Blunder, unless it is NoMove, is the move to improve on.
	Blunder rules.Move
	// Remark stands under the board from the next drawing.
	Remark string
	Tint   ui.Tint
	// NoRetry leaves a wrong move on the board, for the page to go on from.
	NoRetry bool
	// Explain, unless it is nil, may give the words for a wrong move.
	Explain func(coach.Answer) string

	Board *xiangqi.Board
	panel *ui.Label
	// One of these rows shows. The helpers among the tools work only while the drill asks.
	tools, retry, onward *fyne.Container
	helpers              []*ui.Button
	chooseRow            func()
}

// New returns a view that waits for Begin.
func New(env *shell.Env, onDraw, onHelp, onSolved func()) *View {
	v := &View{env: env, Drill: drill.New(env.Clock, env.Post), onDraw: onDraw, onHelp: onHelp, onSolved: onSolved, chooseRow: func() {}}
	v.Drill.OnEvent = v.onEvent
	return v
}

// Begin sets an exercise. The page then builds or draws itself.
func (v *View) Begin(exercise coach.Exercise) {
	v.Drill.Begin(exercise)
	v.Remark = ""
}

// Build returns a stage that lacks its bar and the task above the board. Call Draw after it.
func (v *View) Build(helpers []*ui.Button, lastTool *ui.Button, onward *fyne.Container) ui.Stage {
	// What the board says goes with its marks, so it is not kept as the remark.
	v.Board = xiangqi.NewBoard(v.env, kinds.Host{
		OnMove:    func(move game.Move) { v.Drill.Try(move.Xiangqi()) },
		OnPending: func(_, prompt string) { v.show(prompt, ui.Muted) },
		OnRefused: func(reason string) { v.show(reason, ui.Accent) },
		OnClear:   func() { v.show(v.Remark, v.Tint) },
	})
	v.Board.SetFlipped(v.Drill.Exercise().Position().Turn() == rules.Black)
	v.panel = ui.NewLabel("", ui.Strong.Tight()).Centered().Lines(2)
	row := ui.Grid(0, 0)
	for _, tool := range append(helpers, lastTool) {
		row.Objects = append(row.Objects, tool)
	}
	v.helpers, v.tools, v.onward = helpers, ui.Pad(4, 0, row), onward
	v.retry = shell.AnswerRow(ui.Primary(ui.IconUndo, v.env.Text("coach.try_again"), func() {
		v.Remark = ""
		v.Drill.Retry()
	}))
	return ui.Stage{
		Board: v.Board.Object(), Panel: ui.Pad(12, 0, v.panel),
		Actions: ui.Readable(ui.Pad(0, 2, ui.Space(ui.TouchSize+2), v.tools, v.retry, v.onward)),
		Aspect:  v.Board.Aspect(), PanelMin: 38, PanelMax: ui.Scaled(72),
	}
}

func (v *View) onEvent(event drill.Event) {
	switch event {
	case drill.Moved:
		if v.Drill.Phase() != drill.Refuted {
			v.Remark = ""
		}
		v.Draw()
		v.env.Platform.Feedback(v.Board.MoveSound())
	case drill.Slow:
		v.Say(v.env.Text("coach.thinking"), ui.Muted)
	case drill.Judged:
		v.Say("", ui.Ink)
	case drill.Wrong:
		v.refuse()
	case drill.Hinted:
		v.Helped(v.hintText(), ui.Ink)
	case drill.Revealing:
		v.Helped("", ui.Ink)
	case drill.Asked:
		v.Draw()
	case drill.Finished:
		v.onSolved()
	}
}

func (v *View) refuse() {
	if fault := v.Drill.Refutation().Fault; fault == repertoire.OtherLine || !problem.Blames(fault) {
		v.Remark, v.Tint = v.refutationText(), ui.Ink
		v.Draw()
		return
	}
	v.env.Platform.Feedback(sound.Refusal)
	v.Helped(v.refutationText(), ui.Accent)
}

// Helped shows a remark that comes with help, which the page may count.
func (v *View) Helped(remark string, tint ui.Tint) {
	v.Remark, v.Tint = remark, tint
	v.onHelp()
	v.Draw()
}

func (v *View) refutationText() string {
	answer := v.Drill.Refutation()
	if v.Explain != nil {
		if text := v.Explain(answer); text != "" {
			return text
		}
	}
	if answer.Claim.Kind != "" {
		return v.env.Words.Claim(answer.Claim, v.Drill.Exercise().Position(), v.env.Text("coach.you"))
	}
	return v.env.Text("coach.fault_" + string(answer.Fault))
}

func (v *View) hintText() string {
	move, level := v.Drill.Hint()
	if level == drill.MoveHint {
		return v.env.Words.Instruction(v.Drill.Exercise().Position(), move)
	}
	return v.env.Words.LookAt(v.Drill.Exercise().Position(), move)
}

// Draw brings the board, the remark and the actions up to date.
func (v *View) Draw() {
	phase := v.Drill.Phase()
	position, last, before := v.Drill.Shown()
	start, moves := v.Drill.Line()
	v.Board.SetLine(start, moves)
	v.Board.ShowPosition(position, last, before, phase == drill.Asking && !(v.NoRetry && v.Drill.Refutation().Fault != ""))
	v.Board.View.SetMarks(v.marks())
	v.show(v.Remark, v.Tint)
	for _, helper := range v.helpers {
		helper.SetEnabled(phase == drill.Asking)
	}
	ui.SetVisible(v.tools, phase != drill.Refuted && phase != drill.Solved)
	ui.SetVisible(v.retry, phase == drill.Refuted && !v.NoRetry)
	ui.SetVisible(v.onward, phase == drill.Solved)
	v.chooseRow()
	v.onDraw()
}

func (v *View) marks() (marks xiangqiview.Marks) {
	if v.Drill.Phase() != drill.Solved {
		marks.Stars = lesson.Stars(v.Drill.Exercise())
	}
	if v.Drill.Phase() != drill.Asking {
		return marks
	}
	switch hint, level := v.Drill.Hint(); level {
	case drill.PieceHint:
		marks.Hints = []rules.Point{hint.From()}
	case drill.MoveHint:
		marks.Arrows = []xiangqiview.Arrow{{Move: hint, Tone: art.Advice}}
	}
	if v.Blunder != rules.NoMove {
		marks.Arrows = append(marks.Arrows, xiangqiview.Arrow{Move: v.Blunder, Tone: art.Bad, Weight: 0.5})
	}
	return marks
}

// Say shows a remark that outlasts a rebuild.
func (v *View) Say(remark string, tint ui.Tint) {
	v.Remark, v.Tint = remark, tint
	v.show(remark, tint)
}

func (v *View) show(text string, tint ui.Tint) {
	v.panel.SetText(text)
	v.panel.SetTint(tint)
}
