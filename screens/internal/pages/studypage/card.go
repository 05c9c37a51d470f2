package studypage

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"chuhe/internal/explorer"
	"chuhe/internal/library"
	"chuhe/rules"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// moveCard shows a move, how many games played it and how those ended.
func moveCard(env *shell.Env, position rules.Position, c library.Continuation, tapped func()) *ui.Button {
	move := ui.NewLabel(env.Words.Move(position, c.Move), ui.Strong).Lines(1)
	count := ui.Described(env.Text("explorer.count", c.Games), ui.NewLabel(strconv.Itoa(c.Games), ui.Caption).Lines(1).AsOrnament())
	shares := explorer.Percentages(c.Tally)
	bar := ui.Described(env.Text("explorer.shares", shares[0], shares[1], shares[2]), resultBar(shares))
	return ui.SnugPanel(move, ui.Column(3, ui.HBox(4, ui.Grow(move), count), bar), tapped)
}

// resultBar shows Red's wins, the draws and Black's wins from left to right, each with its number if that fits.
func resultBar(shares [3]int) fyne.CanvasObject {
	fills, inks := [3]ui.Tint{ui.Accent, ui.Rule, ui.Ink}, [3]ui.Tint{ui.OnAccent, ui.Ink, ui.OnAccent}
	if ui.IsDark() { // where ink is pale
		fills[2], inks[2] = ui.OnAccent, ui.Ink
	}
	track := &canvas.Rectangle{StrokeColor: ui.Rule.Color(), StrokeWidth: 1, CornerRadius: 3}
	objects := []fyne.CanvasObject{track}
	var parts [3]*canvas.Rectangle
	var numbers [3]*ui.Label
	for i, share := range shares {
		parts[i] = &canvas.Rectangle{FillColor: fills[i].Color(), CornerRadius: 3}
		parts[i].Hidden = share == 0
		numbers[i] = ui.NewLabel(strconv.Itoa(share), ui.Caption.Tight().In(inks[i])).Centered().Lines(1).AsOrnament()
		objects = append(objects, parts[i], numbers[i])
	}
	height := ui.Scaled(ui.Caption.Tight().LineHeight())
	return ui.Arranged(func(width float32, place ui.Placer) float32 {
		place(track, 0, 0, width, height)
		var left float32
		for i, share := range shares {
			room := width * float32(share) / float32(max(shares[0]+shares[1]+shares[2], 1))
			numbers[i].Hidden = room < ui.Scaled(ui.Caption.Measure(numbers[i].Text()))+4
			place(parts[i], left, 0, room, height)
			place(numbers[i], left, 0, room, height)
			left += room
		}
		return height
	}, objects...)
}
