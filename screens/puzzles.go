package screens

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/coach/puzzle"
	"chuhe/screens/internal/ui"
)

// puzzlesPage offers the ways of practising.
type puzzlesPage struct{ *app }

func (a *app) openPuzzles() { a.open(puzzlesPage{a}) }

func (a *app) today() puzzle.Day { return puzzle.DayOf(a.clock.Now()) }

func (p puzzlesPage) build() fyne.CanvasObject {
	progress := p.puzzleProgress
	figure := func(key string, value int) fyne.CanvasObject {
		return ui.Column(0, ui.NewLabel(strconv.Itoa(value), ui.Title).Centered(), ui.NewLabel(p.text(key), ui.Caption).Centered())
	}
	figures := ui.Grid(0, 4,
		figure("puzzle.rating", progress.Rating), figure("puzzle.solved_count", progress.Solved(puzzles())), figure("puzzle.streak", progress.Streak(p.today())))
	next := ui.Banner(ui.IconPuzzle, p.text("puzzle.next"), p.text("puzzle.next_detail"), func() { p.practise("puzzle.title", puzzles()) })
	return ui.Page(p.bar(p.text("puzzle.title"), nil), ui.Column(18,
		ui.Column(ui.Gap, ui.Card(figures), next, ui.Group(p.dailyRow(), p.mistakesRow())),
		p.themes("puzzle.goals", puzzle.Goals()),
		p.themes("puzzle.tactics", puzzle.Tactics()),
		p.themes("puzzle.patterns", puzzle.Patterns()),
	), nil)
}

func (p puzzlesPage) dailyRow() fyne.CanvasObject {
	icon, detail := ui.IconStar, p.text("puzzle.daily_open")
	if p.puzzleProgress.SolvedDaily(p.today()) {
		icon, detail = ui.IconCheck, p.text("puzzle.daily_done")
	}
	return ui.Link(icon, p.text("puzzle.daily"), detail, func() {
		day := p.today()
		p.open(p.newPuzzlePage("puzzle.daily", &ratedTask{app: p.app, puzzle: puzzles().Daily(day), daily: &day}))
	})
}

func (p puzzlesPage) mistakesRow() fyne.CanvasObject {
	waiting, due := p.mistakes.Waiting(p.clock.Now())
	detail := p.text("puzzle.mistakes_none")
	switch {
	case due > 0:
		detail = p.text("puzzle.mistakes_due", due)
	case len(waiting) > 0:
		detail = p.text("puzzle.mistakes_later", p.whenText(waiting[0].Due))
	case len(p.mistakes) > 0:
		detail = p.text("puzzle.mistakes_learnt")
	}
	return ui.Link(ui.IconWarning, p.text("puzzle.mistakes"), detail, func() {
		if !p.practiseMistakes() {
			p.tell(p.text("puzzle.mistakes"), detail)
		}
	})
}

// whenText says how long it is until a time that is still to come.
func (a *app) whenText(due time.Time) string {
	now := a.clock.Now()
	if days := int(puzzle.DayOf(due.In(now.Location())) - puzzle.DayOf(now)); days > 0 {
		return a.text("puzzle.in_days", days)
	}
	return a.text("puzzle.soon")
}

func (p puzzlesPage) themes(heading string, themes []puzzle.Theme) fyne.CanvasObject {
	var rows []fyne.CanvasObject
	for _, theme := range themes {
		if set := puzzles().WithTheme(theme); len(set) > 0 {
			count := ui.NewLabel(p.text("puzzle.fraction", p.puzzleProgress.Solved(set), len(set)), ui.Caption).Trailing()
			end := ui.Line(6, -1, ui.Sized(64, 20, count), ui.IconNext.Image(16, ui.Muted))
			about, _ := p.language.Text("puzzle.about_" + string(theme)) // a goal needs none
			rows = append(rows, ui.Row("", p.text(theme.Key()), about, end, func() { p.practise(theme.Key(), set) }))
		}
	}
	return ui.Section(p.text(heading), ui.Group(rows...))
}

// practise opens a run of puzzles from a set, which suit the rating.
func (a *app) practise(titleKey string, set puzzle.Collection) {
	a.open(a.newPuzzlePage(titleKey, a.drawPuzzle(set)))
}

// practiseMistakes opens the mistakes that are due, and reports whether any is.
func (a *app) practiseMistakes() bool {
	task := a.dueMistakes()
	if task != nil {
		a.open(a.newPuzzlePage("puzzle.mistakes", task))
	}
	return task != nil
}
