package drillview

import (
	"fyne.io/fyne/v2"

	"chuhe/rules"
	"chuhe/screens/internal/kinds/xiangqi"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// TaskCard holds what is asked, above the board.
func TaskCard(content fyne.CanvasObject) fyne.CanvasObject {
	return ui.Readable(ui.Pad(6, 3, ui.Plate(), ui.Pad(10, 3, content)))
}

// Task is a TaskCard with the solver's general, a goal, and a detail under it.
type Task struct {
	Card         fyne.CanvasObject
	goal, detail *ui.Label
}

// NewTask returns an empty card.
func NewTask(env *shell.Env, solver rules.Color) *Task {
	t := &Task{goal: ui.NewLabel("", ui.Heading).Lines(1), detail: ui.NewLabel("", ui.Note.In(ui.Muted)).Lines(2)}
	token := xiangqi.Piece(env, rules.NewPiece(solver, rules.General), 40)
	t.Card = TaskCard(ui.Stack(ui.Space(ui.Scaled(58)), ui.HBox(10, token, ui.Grow(ui.Column(1, t.goal, t.detail)))))
	return t
}

// Set changes the words.
func (t *Task) Set(goal, detail string) {
	t.goal.SetText(goal)
	t.detail.SetText(detail)
}
