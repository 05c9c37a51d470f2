package replay

import (
	"strconv"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/record"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// MoveText writes a node's move. It writes the node's whole line at once, since that is asked for next.
func (r *Replay) MoveText(node *record.Node) string {
	if _, known := r.texts[node]; !known {
		path := node.End().Path()
		for i, text := range kinds.SpellLine(r.kind, r.cursor.Record().Variant, nil, node.End().Moves()) {
			r.texts[path[i]] = text
		}
	}
	return r.texts[node]
}

// moveNumber numbers the move at an index of r.line.
func (r *Replay) moveNumber(index int) int { return r.kind.MoveNumber(r.cursor.First(), index-1) }

// step describes the node at an index of r.line.
func (r *Replay) step(index int) ui.Step {
	if index == 0 {
		return ui.Step{Text: r.env.Text("study.start")}
	}
	node := r.line[index]
	step := ui.Step{Text: r.MoveText(node), Aside: node.Branch() != nil || r.Aside != nil && r.Aside(node), SignTint: ui.Accent}
	if number := r.moveNumber(index); index == 1 || number != r.moveNumber(index-1) {
		step.Number = strconv.Itoa(number) + "."
	}
	if r.Sign != nil {
		step.Sign, step.SignTint = r.Sign(node)
		return step // in ink, since colour then tells how good a move is
	}
	step.Tint = r.kind.SideTint((r.cursor.First() + game.Side((index-1)%2)) % 2)
	if node.Comment != "" {
		step.Sign = "*"
	}
	if len(node.Parent().Children()) > 1 {
		step.Sign += r.env.Text("study.variation_sign")
	}
	return step
}

// openMoves lists the whole line, so that the player can jump to any move.
func (r *Replay) openMoves() {
	env := r.env
	env.Nav.Open(shell.Stateless(func() fyne.CanvasObject {
		bar := env.Bar(env.Text("game.moves"), nil)
		if len(r.line) == 1 {
			return ui.Page(bar, ui.Empty(ui.IconList, env.Text("game.no_moves"), env.Text("study.no_moves_advice")), nil)
		}
		skipped := int(r.cursor.First()) // the first row has a gap if the second side begins
		list := ui.NewList(ui.TouchSize, (len(r.line)+skipped)/2, func(row int) fyne.CanvasObject {
			number := ui.NewLabel(strconv.Itoa(r.moveNumber(max(2*row+1-skipped, 1)))+".", ui.Caption).Trailing()
			pair := ui.Grid(2, 4, r.moveButton(2*row+1-skipped), r.moveButton(2*row+2-skipped))
			return ui.Narrow(340, ui.Pad(8, 0, ui.HBox(8, ui.Sized(40, ui.TouchSize, number), ui.Grow(pair))))
		})
		list.Reveal(max(r.cursor.Ply()+skipped-1, 0) / 2)
		legend := ui.NewLabel(env.Text("study.legend", env.Text("study.variation_sign")), ui.Caption).Centered()
		ui.SetVisible(legend, r.Sign == nil)
		return ui.Between(bar, list.Scroll, ui.Pad(ui.Margin, 8, legend))
	}))
}

func (r *Replay) moveButton(index int) fyne.CanvasObject {
	if index < 1 || index >= len(r.line) {
		return ui.Space(0)
	}
	step := r.step(index)
	step.Number = ""
	return ui.StepButton(step, index == r.cursor.Ply(), func() {
		r.cursor.GoTo(r.line[index])
		r.env.Nav.Pop()
	})
}
