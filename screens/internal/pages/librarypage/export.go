package librarypage

import (
	"io"
	"strings"
	"time"

	"chuhe/internal/library"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

func (p *page) offerExportAll() {
	env := p.env
	if !p.loaded || env.Profile.Library().Len() == 0 {
		env.Dialogs.Toast(env.Text("export.nothing"))
		return
	}
	env.Dialogs.Ask(shell.Question{
		Title: env.Text("export.library_title"), Body: env.Text("export.library_body"),
		Icon: ui.IconExport, Yes: env.Text("export.title"), Accepted: p.exportAll,
	})
}

func (p *page) exportAll() {
	env := p.env
	games := env.Profile.Library()
	var report library.ExportReport
	env.SaveFile("library-"+env.Clock.Now().Format(time.DateOnly)+".chuhe", func(file io.Writer) (err error) {
		report, err = games.Export(file)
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
