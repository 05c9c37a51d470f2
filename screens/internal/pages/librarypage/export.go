package librarypage

import (
	"io"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/prefs"
	"chuhe/internal/record"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

func (p *page) offerExportAll() {
	env := p.env
	if p.shown.total == 0 {
		env.Dialogs.Toast(env.Text("export.nothing"))
		return
	}
	env.Dialogs.Ask(shell.Question{
		Title: env.Text("export.library_title"), Body: env.Text("export.library_body"),
		Icon: ui.IconExport, Yes: env.Text("export.title"),
		Accepted: func() { p.export(p.fileName()+".chuhe", env.Profile.Library().Export) },
	})
}

// fileName has no extension. Another phone names the collection of a PGN file after it.
func (p *page) fileName() string {
	if p.place.collection == "" || p.place.position != nil {
		return "library-" + p.env.Clock.Now().Format(time.DateOnly)
	}
	return words.FileName(p.nameOf(p.place))
}

var notations = map[prefs.Notation]record.Notation{prefs.Chinese: record.Chinese, prefs.WXF: record.WXF, prefs.ICCS: record.ICCS}

func (p *page) offerExport(games []*library.Summary) {
	env, l, notation := p.env, p.env.Profile.Library(), notations[p.env.Words.FileNotation()]
	xiangqi := slices.DeleteFunc(slices.Clone(games), func(s *library.Summary) bool { return s.Kind != game.Xiangqi })
	offer := func(title, detail, extension string, write func(io.Writer) (library.ExportReport, error)) *ui.Button {
		return ui.Link(ui.IconFile, title, detail, env.Dialogs.AfterClosingSheet(func() { p.export(p.fileName()+extension, write) }))
	}
	env.Dialogs.Sheet(func() *fyne.Container {
		pgnDetail := env.Text("library.as_pgn_detail")
		if len(xiangqi) < len(games) {
			pgnDetail = env.Text("library.as_pgn_partly", len(xiangqi))
		}
		return shell.SheetBody(env.Text("library.export_title", len(games)), "", ui.Group(
			offer(env.Text("library.as_chuhe"), env.Text("library.as_chuhe_detail"), ".chuhe", func(w io.Writer) (library.ExportReport, error) {
				return l.ExportSome(w, library.IDs(games))
			}),
			offer("PGN", pgnDetail, ".pgn", func(w io.Writer) (library.ExportReport, error) {
				return l.ExportPGN(w, library.IDs(xiangqi), notation)
			}).SetEnabled(len(xiangqi) > 0),
		), env.Dialogs.CancelButton())
	})
}

func (p *page) export(name string, write func(io.Writer) (library.ExportReport, error)) {
	env := p.env
	var report library.ExportReport
	env.SaveFile(name, func(file io.Writer) (err error) {
		report, err = write(file)
		return err
	}, func() {
		done := env.Text("export.library_done", report.Written)
		var missing []string
		if report.LeftOut > 0 {
			missing = append(missing, env.Text("export.left_out", report.LeftOut))
		}
		if count := env.Profile.UnsavedEntries(); count > 0 {
			missing = append(missing, env.Text("export.unsaved", count))
		}
		if missing == nil {
			env.Dialogs.Toast(done)
		} else {
			env.Dialogs.Tell(env.Text("export.incomplete"), done+"\n"+strings.Join(missing, "\n"))
		}
	})
}
