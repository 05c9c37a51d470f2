package progresspage

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"chuhe/internal/coach/puzzle"
	"chuhe/screens/internal/ui"
)

const weeks = 15

// calendar has a column for each week, from Monday down, and a dot for each day that grows with what was done.
func (p *page) calendar() fyne.CanvasObject {
	env, diary, progress := p.env, p.env.Profile.Diary.Get(), p.env.Profile.Puzzles.Get()
	today := puzzle.DayOf(env.Clock.Now())
	first := today - puzzle.Day(dateOf(today).Weekday()+6)%7 - 7*(weeks-1)
	var dots []fyne.CanvasObject
	var sizes []float32
	played := 0
	for day := first; day <= today; day++ {
		deeds := diary.Deeds(day)
		if deeds == 0 && progress.SolvedDaily(day) {
			deeds = 1 // a streak may be older than the diary
		}
		dot, size := canvas.NewCircle(ui.Rule.Color()), float32(0.28)
		if deeds > 0 {
			dot.FillColor, size = ui.Accent.Color(), 0.46+0.04*float32(min(deeds, 10))
			played++
		}
		dots, sizes = append(dots, dot), append(sizes, size)
	}
	grid := ui.Arranged(func(width float32, place ui.Placer) float32 {
		across := width / weeks
		down := min(across, 20)
		for i, dot := range dots {
			side := sizes[i] * down
			place(dot, (float32(i/7)+0.5)*across-side/2, (float32(i%7)+0.5)*down-side/2, side, side)
		}
		return 7 * down
	}, dots...)
	return ui.Section(env.Text("progress.days", weeks), ui.Card(ui.Column(ui.Gap, ui.Column(2, grid, p.span(dateOf(first), dateOf(today))), ui.Grid(0, 4,
		p.figure("progress.days_played", strconv.Itoa(played)),
		p.figure("progress.streak", strconv.Itoa(progress.Streak(today))),
		p.figure("progress.longest", strconv.Itoa(progress.LongestStreak()))))))
}
