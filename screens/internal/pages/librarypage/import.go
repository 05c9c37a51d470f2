package librarypage

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"chuhe/internal/library"
	"chuhe/internal/task"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

// ImportPage shows an import's progress, and then what came of it.
type ImportPage struct {
	env    *shell.Env
	opener *Opener
	name   string // of the file, if there is just one
	// received is set for what came from another app, which did not begin in the library.
	received bool
	// below is the page on which the import began.
	below shell.Page
	// home is where the games can be seen.
	home place

	work      task.Task
	report    library.Report
	cancelled bool
	err       error
	shown     int // of the faulty games
	// addedPartial is set once the beginnings of all the faulty games are in the library.
	addedPartial bool

	progress *ui.ProgressBar
	tally    *ui.Label
}

func (p *page) offerImport() {
	env := p.env
	env.Dialogs.Sheet(func() *fyne.Container {
		return shell.SheetBody(env.Text("import.title"), "", ui.Group(
			ui.Link(ui.IconImport, env.Text("import.file"), env.Text("import.file_detail"), env.Dialogs.AfterClosingSheet(p.importFile)),
			ui.Link(ui.IconCopy, env.Text("import.clipboard"), env.Text("import.clipboard_detail"), env.Dialogs.AfterClosingSheet(p.importClipboard))),
			env.Dialogs.CancelButton())
	})
}

func (p *page) importFile() {
	env := p.env
	env.Platform.OpenFile(func(file io.ReadCloser, name string, err error) {
		env.Post(func() { env.Nav.Open(p.opener.startImport(library.Opened(file, name, err))) })
	})
}

func (p *page) importClipboard() {
	text := p.env.Platform.Clipboard()
	if strings.TrimSpace(text) == "" {
		p.env.Dialogs.Tell(p.env.Text("import.clipboard_empty"), p.env.Text("import.clipboard_advice"))
		return
	}
	p.env.Nav.Open(p.opener.startImport(library.FromText(text)))
}

// startImport works outside the profile's writes, so that saves need not wait for a long file.
// The import goes on whether or not its page is open, until the player cancels it.
func (o *Opener) startImport(sources ...library.Source) *ImportPage {
	env := o.Env
	p := &ImportPage{env: env, opener: o, below: env.Nav.Top(), work: env.NewTask(), shown: faultsPerPage}
	if len(sources) == 1 {
		p.name = sources[0].Name
	}
	games := env.Profile.Library()
	p.work.Start(func(ctx context.Context, post func(func())) func() {
		report, err := games.ImportAll(ctx, sources, func(report library.Report) {
			post(func() { p.showProgress(report) })
		})
		home := homeOf(games, report)
		return func() { p.finish(report, home, err) }
	})
	return p
}

// homeOf is the collection that has all of an import's new games, or else the top of the library.
func homeOf(l *library.Library, report library.Report) place {
	last, _ := l.Find(report.LastID)
	elsewhere := func(id string) bool {
		s, _ := l.Find(id)
		return s.Collection != last.Collection
	}
	if !showsCollections(l.Collections()) || slices.ContainsFunc(report.AddedIDs, elsewhere) {
		return place{}
	}
	return place{collection: last.Collection}
}

// Running reports whether the file is still being read.
func (p *ImportPage) Running() bool { return p.work.Running() }

// Report returns what the page shows.
func (p *ImportPage) Report() library.Report { return p.report }

// HandleBack cancels first, so that the player sees what was kept.
func (p *ImportPage) HandleBack() bool {
	if !p.Running() || p.cancelled {
		return false
	}
	p.cancelled = true
	p.work.Interrupt()
	return true
}

func (p *ImportPage) showProgress(report library.Report) {
	p.report = report
	if p.env.Nav.IsTop(p) {
		p.progress.Set(float32(report.Progress))
		p.tally.SetText(p.env.Text("import.added", report.Added))
	}
}

func (p *ImportPage) finish(report library.Report, home place, err error) {
	nav := p.env.Nav
	p.report, p.home, p.err = report, home, err
	relistTop(p.env)
	switch {
	case nav.IsTop(p):
		nav.Rebuild()
		p.showGames()
	case !nav.IsOpen(p) && !p.cancelled:
		p.mention()
	}
}

// showGames goes on to what was imported, unless the player has something to read here first.
func (p *ImportPage) showGames() {
	env, tally := p.env, strings.Join(p.tallyLines(), "\n")
	switch {
	case p.err != nil || p.hasFaults():
	case p.games() == 1:
		env.WithEntry(p.report.LastID, func(e library.Entry) {
			env.Go.Study(e)
			env.Nav.Drop(p)
			if p.report.Added == 0 {
				env.Dialogs.Toast(tally)
				return
			}
			board := env.Nav.Top()
			env.Dialogs.ToastWithAction(tally, ui.IconUndo, env.Text("library.undo"), func() {
				p.undo()
				if env.Nav.IsTop(board) {
					env.Nav.Pop()
				}
			})
		})
	case p.received && p.report.Added > 0:
		p.done()
		env.Dialogs.ToastWithAction(tally, ui.IconUndo, env.Text("library.undo"), p.undo)
	case p.received:
		p.done()
		env.Dialogs.Toast(tally)
	}
}

// games counts those of the import that are now in the library.
func (p *ImportPage) games() int { return p.report.Added + p.report.Known }

func (p *ImportPage) hasFaults() bool { return len(p.report.Faulty)+len(p.report.Failed) > 0 }

// done goes on to the games. Back from there leads to where the import began.
func (p *ImportPage) done() {
	nav := p.env.Nav
	list, onList := p.below.(*page)
	if p.games() == 0 || onList && nav.IsOpen(list) && list.place == p.home && !list.asked.Narrowed() && list.chosen == nil {
		nav.Pop()
		return
	}
	p.opener.open(p.home)
	nav.Drop(p)
}

// undo deletes the games that the import has added, and closes the page that showed them.
func (p *ImportPage) undo() {
	env, ids := p.env, p.report.AddedIDs
	env.Profile.DeleteEntries(ids, func(err error) {
		relistTop(env)
		env.IfSaved(func() { env.Dialogs.Toast(env.Text("import.undone", len(ids))) })(err)
	})
	if list, ok := env.Nav.Top().(*page); env.Nav.IsTop(p) || ok && list.place == p.home && !p.home.isTop() {
		env.Nav.Pop()
	}
}

// Build implements shell.Page.
func (p *ImportPage) Build() fyne.CanvasObject {
	env := p.env
	bar := env.Bar(env.Text("import.title"), nil)
	var source fyne.CanvasObject
	if p.name != "" {
		source = ui.NewLabel(words.OneLine(p.name), ui.Caption).Abridged(2)
	}
	if p.Running() {
		p.progress, p.tally = ui.NewProgressBar(float32(p.report.Progress)), ui.NewLabel(env.Text("import.added", p.report.Added), ui.Body)
		card := ui.Card(ui.Column(ui.Gap, ui.NewLabel(env.Text("import.reading"), ui.Heading), source, p.progress, p.tally))
		return ui.Page(bar, ui.Column(0, card), ui.Secondary(ui.IconClose, env.Text("common.cancel"), env.Nav.Back))
	}
	icon, tint, title := p.verdict()
	summary := ui.Column(6, ui.HBox(10, icon.Image(26, tint), ui.Grow(ui.NewLabel(title, ui.Heading))), source)
	for _, line := range p.tallyLines() {
		summary.Add(ui.NewLabel(line, ui.Body))
	}
	var footer fyne.CanvasObject = ui.Primary(ui.IconCheck, env.Text("import.done"), p.done)
	if p.report.Added > 0 {
		footer = ui.Grid(0, ui.Gap, ui.Secondary(ui.IconUndo, env.Text("import.undo"), p.undo), footer)
	}
	return ui.Page(bar, ui.Column(ui.Gap, append([]fyne.CanvasObject{ui.Card(summary)}, p.faultCards()...)...), footer)
}

func (p *ImportPage) verdict() (ui.Icon, ui.Tint, string) {
	switch {
	case errors.Is(p.err, context.Canceled):
		return ui.IconInfo, ui.Muted, p.env.Text("import.cancelled")
	case p.games() == 0:
		return ui.IconWarning, ui.Accent, p.env.Text("import.failed")
	case p.err != nil || p.hasFaults():
		return ui.IconWarning, ui.Caution, p.env.Text("import.partly")
	}
	return ui.IconCheck, ui.Good, p.env.Text("import.finished")
}

func (p *ImportPage) tallyLines() (lines []string) {
	unread := 0
	for _, reading := range p.report.Faulty {
		if reading.Faults[0].Game == 0 {
			unread++
		}
	}
	for _, tally := range []struct {
		key   string
		count int
	}{
		{"import.added", p.report.Added},
		{"import.known", p.report.Known},
		{"import.faulty", len(p.report.Faulty) - unread + p.report.UnlistedGames},
		{"import.unread", unread + len(p.report.Failed) + p.report.UnlistedFiles},
		{"import.headings", p.report.Headings},
	} {
		if tally.count > 0 {
			lines = append(lines, p.env.Text(tally.key, tally.count))
		}
	}
	if p.report.UnlistedGames+p.report.UnlistedFiles > 0 {
		lines = append(lines, p.env.Text("import.unlisted", len(p.report.Faulty)+len(p.report.Failed)))
	}
	if p.err != nil && !errors.Is(p.err, context.Canceled) {
		lines = append(lines, p.env.Words.ReadProblem(p.err))
	}
	return lines
}
