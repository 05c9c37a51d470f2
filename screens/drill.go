package screens

import (
	"context"
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/clock"
	"chuhe/internal/coach"
	"chuhe/internal/coach/lesson"
	"chuhe/rules"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/xiangqiview"
	"chuhe/sound"
)

const (
	replyPause    = 550 * time.Millisecond
	thinkingPause = 700 * time.Millisecond // after which a proof that goes on is owned up to
	takeBackPause = 1100 * time.Millisecond
)

type drillPhase uint8

const (
	asking    drillPhase = iota
	answering            // the move is being judged, or its reply played
	refuted              // a wrong move and its refutation stay until the player has seen enough
	solved
)

// drill is the board on which a lesson's step or a puzzle is done.
type drill struct {
	*app
	// onChange is called when the phase has changed, onHelp after a wrong move
	// or a hint, and onSolved when the last move has been shown.
	onChange, onHelp, onSolved func()

	exercise coach.Exercise
	// entered is the move that led to the exercise's position.
	entered rules.Move
	phase   drillPhase
	shown   rules.Position
	last    rules.Move
	// hints counts those given for this move: first the piece, then the move.
	hints int
	hint  rules.Move
	// blunder, unless it is NoMove, is the move to improve on.
	blunder rules.Move
	// revealing plays the hints, one after another.
	revealing bool
	remark    string
	tint      ui.Tint

	thought errand
	pause   clock.Timer
	view    *xiangqiview.View
	panel   *ui.Label
}

// begin sets an exercise. The page then builds itself.
func (d *drill) begin(exercise coach.Exercise) {
	d.thought.stop()
	d.pause.Stop()
	d.exercise, d.entered, d.phase, d.shown, d.last = exercise, rules.NoMove, asking, exercise.Position(), rules.NoMove
	d.hints, d.revealing, d.remark = 0, false, ""
}

// build returns a stage that lacks its bar, the task above the board and its actions. Call draw after it.
func (d *drill) build() ui.Stage {
	d.view = d.newXiangqiView()
	d.view.SetFlipped(d.exercise.Position().Turn() == rules.Black)
	d.view.OnSelect = func(rules.Point) { d.sound.Play(sound.Select) }
	d.view.OnRefused = d.refuse
	d.view.OnMove = d.propose
	d.view.OnPreviewDismissed = func() { d.say("", ui.Ink) }
	d.panel = ui.NewLabel("", ui.TextStyle{Size: 15, Bold: true, Leading: 1.2}).Centered().Lines(2)
	return ui.Stage{Board: d.view, Panel: ui.Pad(12, 0, d.panel), Aspect: d.view.Aspect(), PanelMin: 38, PanelMax: 72}
}

func (d *drill) draw() {
	d.view.SetPosition(d.shown, d.last)
	movable := d.phase == asking && !d.revealing
	d.view.SetMovable(movable, movable)
	var marks xiangqiview.Marks
	if d.phase != solved {
		marks.Stars = lesson.Stars(d.exercise)
	}
	if d.phase == asking && d.hints == 1 {
		marks.Hints = []rules.Point{d.hint.From()}
	} else if d.phase == asking && d.hints > 1 {
		marks.Arrows = []xiangqiview.Arrow{{Move: d.hint, Tone: art.Advice}}
	}
	if d.phase == asking && d.blunder != rules.NoMove {
		marks.Arrows = append(marks.Arrows, xiangqiview.Arrow{Move: d.blunder, Tone: art.Bad, Weight: 0.5})
	}
	d.view.SetMarks(marks)
	d.say(d.remark, d.tint)
	d.onChange()
}

func (d *drill) say(remark string, tint ui.Tint) {
	d.remark, d.tint = remark, tint
	d.panel.SetText(remark)
	d.panel.SetTint(tint)
}

func (d *drill) refuse(refusal *rules.MoveError) {
	d.sound.Play(sound.Refusal)
	d.say(d.refusalText(refusal), ui.Accent)
}

func (d *drill) propose(move rules.Move) {
	if d.phase != asking {
		return // it is solved, and the board is drawn once that is saved
	}
	if d.settings.ConfirmMoves && d.view.Previewed() != move {
		d.view.Preview(move)
		d.say(d.text("coach.confirm"), ui.Muted)
		return
	}
	d.try(move)
}

func (d *drill) try(move rules.Move) {
	d.phase, d.remark = answering, ""
	d.step(move)
	d.pause.Set(thinkingPause, func() { d.say(d.text("coach.thinking"), ui.Muted) })
	exercise := d.exercise
	d.thought.start(d.app, func(ctx context.Context) func() {
		answer, _ := exercise.Try(ctx, move) // it fails only if it is stopped
		return func() { d.answer(answer) }
	})
}

func (d *drill) step(move rules.Move) {
	before := d.shown
	d.shown, _ = before.Play(move)
	d.last = move
	d.sound.Play(xiangqiMoveSound(before, d.shown, move))
	d.draw()
}

// playOut shows moves at a pace that the eye can follow, and then calls done.
func (d *drill) playOut(moves coach.Moves, done func()) {
	if len(moves) == 0 {
		done()
		return
	}
	d.pause.Set(replyPause, func() {
		d.step(moves[0])
		d.playOut(moves[1:], done)
	})
}

func (d *drill) answer(answer coach.Answer) {
	d.pause.Stop()
	d.say("", ui.Ink)
	switch answer.Verdict {
	case coach.Solved:
		d.playOut(answer.Reply, d.solve)
	case coach.Right:
		d.exercise, d.entered, d.hints = answer.Next, d.last, 0
		if len(answer.Reply) > 0 {
			d.entered = answer.Reply[len(answer.Reply)-1]
		}
		d.playOut(answer.Reply, d.ask)
	default:
		d.refute(answer)
	}
}

func (d *drill) refute(answer coach.Answer) {
	d.remark, d.tint = d.text("coach.fault_"+string(answer.Fault)), ui.Accent
	if answer.Claim.Kind != "" {
		d.remark = d.claimText(answer.Claim, d.exercise.Position(), d.text("coach.you"))
	}
	d.sound.Play(sound.Refusal)
	d.onHelp()
	if len(answer.Reply) == 0 {
		d.pause.Set(takeBackPause, d.ask)
	} else {
		d.phase = refuted
		d.playOut(answer.Reply, func() {})
	}
	d.draw()
}

// ask shows the exercise as it stands, taking back whatever was wrong, and waits for a move.
func (d *drill) ask() {
	d.pause.Stop()
	d.phase, d.shown, d.last = asking, d.exercise.Position(), d.entered
	if d.draw(); d.revealing {
		d.reveal()
	}
}

func (d *drill) retry() {
	d.remark = ""
	d.ask()
}

func (d *drill) solve() {
	d.phase = solved
	d.onSolved()
}

// withHint finds the next move of the solution.
func (d *drill) withHint(use func(rules.Move)) {
	exercise := d.exercise
	d.thought.start(d.app, func(ctx context.Context) func() {
		move, _ := exercise.Hint(ctx) // it fails only if it is stopped
		return func() { use(move) }
	})
}

func (d *drill) giveHint() {
	if d.phase != asking {
		return // it is solved, and the tools go once that is saved
	}
	d.onHelp()
	if d.hints > 0 {
		d.hints, d.remark, d.tint = 2, d.text("coach.hint_arrow"), ui.Muted
		d.draw()
		return
	}
	d.withHint(func(move rules.Move) {
		d.hint, d.hints, d.remark, d.tint = move, 1, d.text("coach.hint_piece"), ui.Muted
		d.draw()
	})
}

// reveal plays the rest of the solution.
func (d *drill) reveal() {
	d.revealing, d.phase, d.remark = true, answering, ""
	d.onHelp()
	d.draw()
	d.withHint(func(move rules.Move) { d.pause.Set(replyPause, func() { d.try(move) }) })
}

func (d *drill) enter() {
	if d.phase == answering {
		d.retry()
	}
}

func (d *drill) leave() {
	d.thought.stop()
	d.pause.Stop()
}

func (d *drill) music() sound.Music { return sound.GameMusic }

// drillActions is the row under a drill: tools while it asks, and one button when it has refuted a move or is solved.
type drillActions struct {
	tools, retry, onward *fyne.Container
	// helpers work only while the drill asks.
	helpers []*ui.Button
}

func (d *drill) buildActions(helpers []*ui.Button, last *ui.Button, onward ...fyne.CanvasObject) (drillActions, fyne.CanvasObject) {
	row := ui.Grid(0, 0)
	for _, tool := range append(helpers, last) {
		row.Objects = append(row.Objects, tool)
	}
	actions := drillActions{
		helpers: helpers, tools: ui.Pad(4, 0, row),
		retry:  answerRow(ui.Primary(ui.IconUndo, d.text("coach.try_again"), d.retry)),
		onward: answerRow(onward...),
	}
	return actions, ui.Readable(ui.Pad(0, 2, ui.Space(ui.TouchSize+2), actions.tools, actions.retry, actions.onward))
}

func (a drillActions) show(phase drillPhase) {
	for _, helper := range a.helpers {
		helper.SetEnabled(phase == asking)
	}
	ui.SetVisible(a.tools, phase == asking || phase == answering)
	ui.SetVisible(a.retry, phase == refuted)
	ui.SetVisible(a.onward, phase == solved)
}

// captionedBar is a bar with a line of small text under its title.
func (a *app) captionedBar(title string, caption *ui.Label, end fyne.CanvasObject) fyne.CanvasObject {
	return ui.Bar(a.backTool(), ui.Middle(ui.Column(0, ui.NewLabel(title, ui.Heading).Centered().Abridged(1), caption)), end)
}

func newCaption(text string) *ui.Label {
	return ui.NewLabel(text, ui.TextStyle{Size: 12, Tint: ui.Muted, Leading: 1.25}).Centered().Lines(1)
}
