package librarypage

import (
	"errors"
	"io"
	"strings"
	"time"
	"unicode"

	"fyne.io/fyne/v2"

	"chuhe/internal/library"
	"chuhe/internal/record"
	"chuhe/internal/store"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// NewExport returns the page that exports one game, or its position at a cursor.
func NewExport(env *shell.Env, kind kinds.Kind, s library.Summary, at *record.Cursor, flipped bool) shell.Page {
	return shell.Stateless(func() fyne.CanvasObject {
		rows := map[bool][]fyne.CanvasObject{}
		for _, e := range kind.Exports(at, flipped) {
			rows[e.OfPosition] = append(rows[e.OfPosition], exportRow(env, e, fileName(env.Words.Title(s))))
		}
		return ui.Page(env.Bar(env.Text("export.title"), nil), ui.Column(18,
			ui.Section(env.Text("export.whole_"+string(kind.ID())), ui.Group(rows[false]...)),
			ui.Section(env.Text("export.this_position"), ui.Group(rows[true]...))), nil)
	})
}

func exportRow(env *shell.Env, e kinds.Export, name string) fyne.CanvasObject {
	tools := ui.HBox(4)
	if e.IsText {
		tools.Add(ui.Tool(ui.IconCopy, env.Text("export.copy"), func() { copyExport(env, e) }))
	}
	tools.Add(ui.Tool(ui.IconExport, env.Text("export.save"), func() {
		saveFile(env, name+e.Extension, func(_ *library.Library, file io.Writer) error {
			data, err := e.Data()
			if err == nil {
				_, err = file.Write(data)
			}
			return err
		}, func() { env.Dialogs.Toast(env.Text("export.saved")) })
	}))
	lines := ui.Column(2, ui.NewLabel(e.Title, ui.Strong), ui.NewLabel(e.Detail, ui.Caption))
	return ui.Pad(12, 6, ui.HBox(10, e.Icon.Image(22, ui.Accent), ui.Grow(lines), tools))
}

func copyExport(env *shell.Env, e kinds.Export) {
	data, err := e.Data()
	if err != nil {
		env.Dialogs.Tell(env.Text("export.failed"), env.Words.Fault(err))
		return
	}
	env.Platform.SetClipboard(string(data))
	env.Dialogs.Toast(env.Text("export.copied"))
}

// fileName makes a name that every file system takes.
func fileName(title string) string {
	const longest = 60
	name := []rune(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' {
			return r
		}
		return ' '
	}, title))
	if words := strings.Fields(string(name[:min(len(name), longest)])); len(words) > 0 {
		return strings.Join(words, " ")
	}
	return "chuhe"
}

// saveFile asks where, and fills the file in the background, after the saves before it. It calls saved if that worked.
func saveFile(env *shell.Env, name string, fill func(*library.Library, io.Writer) error, saved func()) {
	finish := func(err error) {
		switch {
		case err == nil:
			saved()
		case store.IsFull(err):
			env.Dialogs.Tell(env.Text("export.failed"), env.Text("export.no_room"))
		default:
			env.Dialogs.Tell(env.Text("export.failed"), env.Words.Fault(err))
		}
	}
	env.Platform.CreateFile(name, func(file io.WriteCloser, err error) {
		env.Post(func() {
			if err != nil {
				finish(err)
				return
			}
			env.Profile.WithLibrary(func(l *library.Library) error { return errors.Join(fill(l, file), file.Close()) }, finish)
		})
	})
}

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
	var report library.ExportReport
	saveFile(env, "library-"+env.Clock.Now().Format(time.DateOnly)+".chuhe", func(l *library.Library, file io.Writer) (err error) {
		report, err = l.Export(file)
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
