package rushpage

import (
	"strconv"

	"fyne.io/fyne/v2"

	"chuhe/screens/internal/splash"
	"chuhe/screens/internal/ui"
)

// buildCover shows the rules before a rush, and the result after one.
func (p *page) buildCover() fyne.CanvasObject {
	env := p.env
	figure := func(value int, key string) fyne.CanvasObject {
		return ui.Figure(ui.NewLabel(strconv.Itoa(value), ui.Title).Centered(), env.Text(key))
	}
	best := figure(env.Profile.Puzzles.Get().BestRush, "rush.best_figure")
	title, start, figures := "rush.about", "rush.start", ui.Grid(0, 4, best)
	var detail fyne.CanvasObject = ui.NewLabel(env.Text("rush.rules"), ui.Note.In(ui.Muted)).Centered()
	if r := p.rush; r != nil {
		title, start, figures = "rush.over", "rush.again", ui.Grid(0, 4, figure(r.Solved, "rush.solved_figure"), best)
		if p.record {
			title = "rush.record"
		}
		if len(r.Missed) > 0 {
			detail = ui.Group(ui.Link(ui.IconWarning, env.Text("rush.retry"), env.Text("puzzle.bookmarks_count", len(r.Missed)), func() {
				env.Go.PuzzlesAmong("rush.retry", r.Missed)
			}))
		}
	}
	body := ui.Column(12, ui.NewLabel(env.Text("rush.inscription_meaning"), ui.Caption).Centered(), ui.NewLabel(env.Text(title), ui.Title).Centered(), ui.Card(figures), detail)
	buttons := ui.Grid(0, ui.Gap, ui.Secondary(ui.IconBack, env.Text("common.back"), env.Nav.Pop), ui.Primary(ui.IconPlay, env.Text(start), p.start))
	return ui.Cover(splash.NewInscribed(env.Text("rush.inscription")), body, ui.Pad(0, ui.Gap, buttons))
}
