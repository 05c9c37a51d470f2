package learnpage

import (
	"strconv"

	"fyne.io/fyne/v2"

	"chuhe/internal/coach/practice"
	"chuhe/internal/coach/puzzle"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// puzzleList offers the ways of practising.
type puzzleList struct {
	env      *shell.Env
	practice practice.Env
}

func (p *puzzleList) Build() fyne.CanvasObject {
	env, progress := p.env, p.env.Profile.Puzzles.Get()
	figure := func(key string, value int) fyne.CanvasObject {
		return ui.Column(0, ui.NewLabel(strconv.Itoa(value), ui.Title).Centered(), ui.NewLabel(env.Text(key), ui.Caption).Centered())
	}
	figures := ui.Grid(0, 4,
		figure("puzzle.rating", progress.Rating), figure("puzzle.solved_count", progress.SolvedEver()), figure("puzzle.streak", progress.Streak(today(env))))
	next := ui.Banner(ui.IconPuzzle, env.Text("puzzle.next"), env.Text("puzzle.next_detail"), p.next)
	return ui.Page(env.Bar(env.Text("training.title"), nil), ui.Column(18,
		ui.Column(ui.Gap, ui.Card(figures), next, p.grounds()),
		dailyCard(env, p.practice),
		ui.Group(p.rows()...),
		p.themes("puzzle.goals", puzzle.Goals()),
		p.themes("puzzle.tactics", puzzle.Tactics()),
		p.themes("puzzle.patterns", puzzle.Patterns()),
	), nil)
}

// grounds leads to the kinds of training that have pages of their own.
func (p *puzzleList) grounds() fyne.CanvasObject {
	env := p.env
	drills, _ := env.Profile.Endings.Get().Count(Endings())
	rush := env.Text("rush.about")
	if best := env.Profile.Puzzles.Get().BestRush; best > 0 {
		rush = env.Text("rush.best", best)
	}
	return ui.Grid(2, 8,
		ui.LinkCard(ui.IconBoard, env.Text("ending.title"), env.Text("ending.count", drills, len(Endings())), env.Go.Endings),
		ui.LinkCard(ui.IconResign, env.Text("problem.campaign"),
			env.Text("problem.count", env.Profile.Problems.Get().Count(Compositions().IDs()), len(Compositions())), env.Go.Campaign),
		ui.LinkCard(ui.IconHourglass, env.Text("rush.title"), rush, env.Go.Rush),
		ui.LinkCard(ui.IconBook, env.Text("problem.books"), env.Text("problem.books_about"), env.Go.Books))
}

func (p *puzzleList) rows() []fyne.CanvasObject {
	env := p.env
	rows := []fyne.CanvasObject{p.mistakesRow()}
	if row := env.HabitLink(); row != nil {
		rows = append(rows, row)
	}
	if marked := env.Profile.Puzzles.Get().Marked(Puzzles(), Compositions()); len(marked) > 0 {
		rows = append(rows, ui.Link(ui.IconSave, env.Text("puzzle.bookmarks"), env.Text("puzzle.bookmarks_count", len(marked)), func() {
			env.Go.PuzzlesAmong("puzzle.bookmarks", marked)
		}))
	}
	return append(rows, ui.Link(ui.IconBook, env.Text("repertoire.title"), repertoireStatus(env), env.Go.Repertoire),
		ui.Link(ui.IconSettings, env.Text("puzzle.start"), env.Text("puzzle.start_detail"), func() { askStart(env, env.Nav.Rebuild) }))
}

func (p *puzzleList) next() {
	open := func() { p.practise("puzzle.title", Puzzles()) }
	if p.env.Profile.Puzzles.Get().NeedsStart() {
		askStart(p.env, open)
	} else {
		open()
	}
}

// askStart lets the solver choose the rating to start from.
func askStart(env *shell.Env, then func()) {
	env.Dialogs.Sheet(func() *fyne.Container {
		var chips []fyne.CanvasObject
		for _, start := range puzzle.Starts() {
			chips = append(chips, ui.Chip(nil, env.Text("puzzle.start_"+string(start))+"\n"+strconv.Itoa(start.Rating()), env.Dialogs.AfterClosingSheet(func() {
				env.Profile.Puzzles.Set(env.Profile.Puzzles.Get().StartingAt(start))
				then()
			})))
		}
		return shell.SheetBody(env.Text("puzzle.start"), env.Text("puzzle.start_body"), ui.Grid(2, 8, chips...), env.Dialogs.CancelButton())
	})
}

func (p *puzzleList) mistakesRow() fyne.CanvasObject {
	env, mistakes := p.env, p.env.Profile.Mistakes.Get()
	waiting, due := mistakes.Waiting(env.Clock.Now())
	detail := env.Text("puzzle.mistakes_none")
	switch {
	case due > 0:
		detail = env.Text("puzzle.mistakes_due", due)
	case len(waiting) > 0:
		detail = env.Text("puzzle.mistakes_later", whenText(env, waiting[0].Due))
	case len(mistakes) > 0:
		detail = env.Text("puzzle.mistakes_learnt")
	}
	return ui.Link(ui.IconWarning, env.Text("puzzle.mistakes"), detail, func() {
		if _, due := mistakes.Waiting(env.Clock.Now()); due > 0 { // one may have fallen due since the page was built
			env.Go.Mistakes()
		} else {
			env.Dialogs.Tell(env.Text("puzzle.mistakes"), detail)
		}
	})
}

func (p *puzzleList) themes(headingKey string, themes []puzzle.Theme) fyne.CanvasObject {
	env := p.env
	var rows []fyne.CanvasObject
	for _, theme := range themes {
		set := Puzzles().WithTheme(theme)
		if len(set) == 0 {
			continue
		}
		count := ui.NewLabel(env.Text("puzzle.fraction", env.Profile.Puzzles.Get().Solved(set), len(set)), ui.Caption).Trailing()
		end := ui.HBox(6, ui.Sized(64, 20, count), ui.IconNext.Image(16, ui.Muted))
		about, _ := env.Words.Language().Text("puzzle.about_" + string(theme)) // a goal needs none
		rows = append(rows, ui.Row("", env.Text(theme.Key()), about, end, func() { p.practise(theme.Key(), set) }))
	}
	return ui.Section(env.Text(headingKey), ui.Group(rows...))
}

// practise opens a run of puzzles from a set.
func (p *puzzleList) practise(titleKey string, set puzzle.Collection) {
	p.env.Nav.Open(newPuzzlePage(p.env, titleKey, practice.FromSet(p.practice, set)))
}
