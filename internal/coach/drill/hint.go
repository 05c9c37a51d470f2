package drill

import (
	"context"

	"chuhe/rules"
)

// Guide shows the next move unasked. It sends no event.
func (d *Drill) Guide(move rules.Move) { d.hint, d.hintLevel = move, MoveHint }

// AskHint gives away the piece to move, or at the next call the move.
func (d *Drill) AskHint() {
	if d.phase != Asking {
		return
	}
	if d.hintLevel > NoHint {
		d.hintLevel = MoveHint
		d.OnEvent(Hinted)
		return
	}
	d.findMove(func(move rules.Move) {
		d.hint, d.hintLevel = move, PieceHint
		d.OnEvent(Hinted)
	})
}

// Reveal plays the rest of the solution.
func (d *Drill) Reveal() {
	if d.phase != Asking {
		return
	}
	d.revealing, d.phase = true, Answering
	d.OnEvent(Revealing)
	d.findMove(func(move rules.Move) { d.pause.Set(StudyPause, func() { d.judge(move) }) })
}

// findMove finds the next move of the solution.
func (d *Drill) findMove(use func(rules.Move)) {
	exercise := d.exercise
	d.search.Start(func(ctx context.Context, _ func(func())) func() {
		move, _ := exercise.Hint(ctx) // it fails only if it is stopped
		return func() { use(move) }
	})
}
