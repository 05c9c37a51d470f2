package librarypage

import (
	"context"
	"errors"
	"io"
	"strings"

	"fyne.io/fyne/v2"

	"chuhe/internal/library"
	"chuhe/internal/task"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// ImportPage shows an import's progress, and then what came of it.
type ImportPage struct {
	env  *shell.Env
	name string
	// relist is called if the import ends after the player has gone back to the list.
	relist func()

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
		env.Post(func() {
			if err != nil {
				env.Dialogs.Tell(env.Text("import.failed"), env.Words.Fault(err))
			} else {
				p.startImport(file, name)
			}
		})
	})
}

func (p *page) importClipboard() {
	text := p.env.Platform.Clipboard()
	if strings.TrimSpace(text) == "" {
		p.env.Dialogs.Tell(p.env.Text("import.clipboard_empty"), p.env.Text("import.clipboard_advice"))
		return
	}
	p.startImport(io.NopCloser(strings.NewReader(text)), "")
}

// startImport works outside the profile's writes, so that saves need not wait for a long file.
func (p *page) startImport(file io.ReadCloser, name string) {
	importing := &ImportPage{env: p.env, name: name, relist: p.relist, work: p.env.NewTask(), shown: faultsPerPage}
	games := p.env.Profile.Library()
	importing.work.Start(func(ctx context.Context, post func(func())) func() {
		report, err := games.Import(ctx, file, name, func(report library.Report) {
			post(func() { importing.showProgress(report) })
		})
		_ = file.Close() // it was only read
		return func() { importing.finish(report, err) }
	})
	p.env.Nav.Open(importing)
}

// Running reports whether the file is still being read.
func (p *ImportPage) Running() bool { return p.work.Running() }

// Report returns what the page shows.
func (p *ImportPage) Report() library.Report { return p.report }

// Close implements shell.Closer.
func (p *ImportPage) Close() { p.work.Interrupt() }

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
	p.progress.Set(float32(report.Progress))
	p.tally.SetText(p.env.Text("import.added", report.Added))
}

func (p *ImportPage) finish(report library.Report, err error) {
	env := p.env
	p.report, p.err = report, err
	if !env.Nav.IsTop(p) {
		p.relist()
		return
	}
	env.Nav.Rebuild()
	if err == nil && report.Added+report.Known == 1 && len(report.Faulty) == 0 {
		env.WithEntry(report.LastID, func(e library.Entry) {
			env.Nav.Pop()
			env.Go.Study(e)
			env.Dialogs.Toast(p.tallyLines()[0])
		})
	}
}

// Build implements shell.Page.
func (p *ImportPage) Build() fyne.CanvasObject {
	env := p.env
	bar := env.Bar(env.Text("import.title"), nil)
	var source fyne.CanvasObject
	if p.name != "" {
		source = ui.NewLabel(p.name, ui.Caption).Abridged(2)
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
	return ui.Page(bar, ui.Column(ui.Gap, append([]fyne.CanvasObject{ui.Card(summary)}, p.faultCards()...)...),
		ui.Primary(ui.IconCheck, env.Text("import.done"), env.Nav.Pop))
}

func (p *ImportPage) verdict() (ui.Icon, ui.Tint, string) {
	switch {
	case errors.Is(p.err, context.Canceled):
		return ui.IconInfo, ui.Muted, p.env.Text("import.cancelled")
	case p.report.Added+p.report.Known == 0:
		return ui.IconWarning, ui.Accent, p.env.Text("import.failed")
	case p.err != nil || len(p.report.Faulty) > 0:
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
		{"import.unread", unread + p.report.UnlistedFiles},
		{"import.headings", p.report.Headings},
	} {
		if tally.count > 0 {
			lines = append(lines, p.env.Text(tally.key, tally.count))
		}
	}
	if p.report.UnlistedGames+p.report.UnlistedFiles > 0 {
		lines = append(lines, p.env.Text("import.unlisted", len(p.report.Faulty)))
	}
	if p.err != nil && !errors.Is(p.err, context.Canceled) {
		lines = append(lines, p.env.Words.Fault(p.err))
	}
	return lines
}
