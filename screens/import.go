package screens

import (
	"context"
	"errors"
	"io"
	"strings"

	"fyne.io/fyne/v2"

	"chuhe/internal/library"
	"chuhe/screens/internal/ui"
)

// importPage shows an import's progress, and then what came of it.
type importPage struct {
	*app
	name            string
	cancel          context.CancelFunc
	report          library.Report
	done, cancelled bool
	err             error
	shown           int // of the faulty games
	// keptPartial is set once the beginnings of all the faulty games are in the library.
	keptPartial bool

	progress *ui.ProgressBar
	tally    *ui.Label
}

func (a *app) offerImport() {
	a.showSheet(sheet{build: func() fyne.CanvasObject {
		return sheetBody(a.text("import.title"), "", ui.Group(
			ui.Link(ui.IconImport, a.text("import.file"), a.text("import.file_detail"), a.closing(a.importFile)),
			ui.Link(ui.IconCopy, a.text("import.clipboard"), a.text("import.clipboard_detail"), a.closing(a.importClipboard))),
			ui.Secondary(ui.IconClose, a.text("common.cancel"), a.closeSheet))
	}})
}

func (a *app) importFile() {
	a.files.open(a.window, func(file io.ReadCloser, name string, err error) {
		a.post(func() {
			if err != nil {
				a.tell(a.text("import.failed"), a.faultText(err))
			} else {
				a.startImport(file, name)
			}
		})
	})
}

func (a *app) importClipboard() {
	text := a.fyne.Clipboard().Content()
	if strings.TrimSpace(text) == "" {
		a.tell(a.text("import.clipboard_empty"), a.text("import.clipboard_advice"))
		return
	}
	a.startImport(io.NopCloser(strings.NewReader(text)), "")
}

// startImport works outside the app's writes, so that saves need not wait for a long file.
func (a *app) startImport(file io.ReadCloser, name string) {
	ctx, cancel := context.WithCancel(context.Background())
	p := &importPage{app: a, name: name, cancel: cancel, shown: faultsPerPage}
	a.open(p)
	a.imports.Add(func() {
		report, err := a.library.Import(ctx, file, name, func(report library.Report) {
			a.post(func() { p.showProgress(report) })
		})
		_ = file.Close() // it was only read
		a.post(func() { p.finish(report, err) })
	})
}

func (p *importPage) close() { p.cancel() }

// handleBack cancels first, so that the player sees what was kept.
func (p *importPage) handleBack() bool {
	if p.done || p.cancelled {
		return false
	}
	p.cancelled = true
	p.cancel()
	return true
}

func (p *importPage) showProgress(report library.Report) {
	p.report = report
	p.progress.Set(float32(report.Progress))
	p.tally.SetText(p.text("import.added", report.Added))
}

func (p *importPage) finish(report library.Report, err error) {
	p.report, p.err, p.done = report, err, true
	switch top := p.top(); {
	case top != page(p):
		if list, ok := top.(*libraryPage); ok {
			list.relist()
		}
	case err == nil && report.Added+report.Known == 1 && len(report.Faulty) == 0:
		p.withEntry(report.LastID, func(e library.Entry) {
			p.study(e, p.replace)
			p.toast(p.tallyLines()[0])
		})
	default:
		p.rebuild()
	}
}

func (p *importPage) build() fyne.CanvasObject {
	bar := p.bar(p.text("import.title"), nil)
	var source fyne.CanvasObject
	if p.name != "" {
		source = ui.NewLabel(p.name, ui.Caption).Abridged(2)
	}
	if !p.done {
		p.progress, p.tally = ui.NewProgressBar(float32(p.report.Progress)), ui.NewLabel(p.text("import.added", p.report.Added), ui.Body)
		card := ui.Card(ui.Column(ui.Gap, ui.NewLabel(p.text("import.reading"), ui.Heading), source, p.progress, p.tally))
		return ui.Page(bar, ui.Column(0, card), ui.Secondary(ui.IconClose, p.text("common.cancel"), p.back))
	}
	icon, tint, title := p.verdict()
	summary := ui.Column(6, ui.Line(10, 1, icon.Image(26, tint), ui.NewLabel(title, ui.Heading)), source)
	for _, line := range p.tallyLines() {
		summary.Add(ui.NewLabel(line, ui.Body))
	}
	return ui.Page(bar, ui.Column(ui.Gap, append([]fyne.CanvasObject{ui.Card(summary)}, p.faultCards()...)...),
		ui.Primary(ui.IconCheck, p.text("import.done"), p.pop))
}

func (p *importPage) verdict() (ui.Icon, ui.Tint, string) {
	switch {
	case errors.Is(p.err, context.Canceled):
		return ui.IconInfo, ui.Muted, p.text("import.cancelled")
	case p.err != nil && p.report.Added+p.report.Known == 0:
		return ui.IconWarning, ui.Accent, p.text("import.failed")
	case p.err != nil || len(p.report.Faulty) > 0:
		return ui.IconWarning, ui.Caution, p.text("import.partly")
	}
	return ui.IconCheck, ui.Good, p.text("import.finished")
}

func (p *importPage) tallyLines() (lines []string) {
	unread := 0
	for _, reading := range p.report.Faulty {
		if reading.Faults[0].Game == 0 {
			unread++
		}
	}
	for _, tally := range []struct {
		key   string
		count int
	}{{"import.added", p.report.Added}, {"import.known", p.report.Known}, {"import.faulty", len(p.report.Faulty) - unread}, {"import.unread", unread}} {
		if tally.count > 0 {
			lines = append(lines, p.text(tally.key, tally.count))
		}
	}
	if p.err != nil && !errors.Is(p.err, context.Canceled) {
		lines = append(lines, p.faultText(p.err))
	}
	return lines
}
