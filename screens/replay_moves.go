package screens

import (
	"strconv"

	"fyne.io/fyne/v2"

	"chuhe/screens/internal/ui"
)

// openMoves lists the whole line, so that the player can jump to any move.
func (r *replay) openMoves() {
	r.open(pageFunc(func() fyne.CanvasObject {
		bar := r.bar(r.text("game.moves"), nil)
		if len(r.line) == 1 {
			return ui.Page(bar, ui.Empty(ui.IconList, r.text("game.no_moves"), r.text("study.no_moves_advice")), nil)
		}
		skipped := int(r.cursor.First()) // the first row has a gap if the second side begins
		list := ui.NewList(ui.TouchSize, (len(r.line)+skipped)/2, func(row int) fyne.CanvasObject {
			number := ui.NewLabel(strconv.Itoa(r.moveNumber(max(2*row+1-skipped, 1)))+".", ui.Caption).Trailing()
			pair := ui.Grid(2, 4, r.moveButton(2*row+1-skipped), r.moveButton(2*row+2-skipped))
			return ui.Narrow(340, ui.Pad(8, 0, ui.Line(8, 1, ui.Sized(40, ui.TouchSize, number), pair)))
		})
		list.Reveal(max(r.cursor.Ply()+skipped-1, 0) / 2)
		legend := ui.NewLabel(r.text("study.legend", r.text("study.variation_sign")), ui.Caption).Centered()
		ui.SetVisible(legend, r.sign == nil)
		return ui.Between(bar, list.Scroll, ui.Pad(ui.Margin, 8, legend))
	}))
}

func (r *replay) moveButton(index int) fyne.CanvasObject {
	if index < 1 || index >= len(r.line) {
		return ui.Space(0)
	}
	step := r.step(index)
	step.Number = ""
	return ui.StepButton(step, index == r.cursor.Ply(), func() {
		r.cursor.GoTo(r.line[index])
		r.pop()
	})
}
