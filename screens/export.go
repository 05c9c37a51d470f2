package screens

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"io"
	"strings"
	"time"
	"unicode"

	"fyne.io/fyne/v2"

	"chuhe/internal/library"
	"chuhe/internal/record"
	"chuhe/internal/store"
	"chuhe/screens/internal/ui"
)

// export is one form in which a record leaves the app.
type export struct {
	icon                     ui.Icon
	title, detail, extension string
	isText                   bool // it can go to the clipboard
	ofPosition               bool // rather than of the whole record
	// data may be called on any goroutine.
	data func() ([]byte, error)
}

func (a *app) pictureExport(draw func(width int) image.Image) export {
	const width = 1080
	return export{
		icon: ui.IconPicture, title: a.text("export.picture"), detail: a.text("export.picture_detail"), extension: ".png", ofPosition: true,
		data: func() ([]byte, error) {
			var file bytes.Buffer
			err := png.Encode(&file, draw(width))
			return file.Bytes(), err
		},
	}
}

func (a *app) openExport(s library.Summary, at *record.Cursor, flipped bool) {
	a.open(pageFunc(func() fyne.CanvasObject {
		rows := map[bool][]fyne.CanvasObject{}
		for _, e := range a.kind(s.Kind).exports(at, flipped) {
			rows[e.ofPosition] = append(rows[e.ofPosition], a.exportRow(e, fileName(a.summaryTitle(s))))
		}
		return ui.Page(a.bar(a.text("export.title"), nil), ui.Column(18,
			ui.Section(a.text("export.whole_"+string(s.Kind)), ui.Group(rows[false]...)),
			ui.Section(a.text("export.this_position"), ui.Group(rows[true]...))), nil)
	}))
}

func (a *app) exportRow(e export, name string) fyne.CanvasObject {
	tools := ui.Line(4, -1)
	if e.isText {
		tools.Add(ui.Tool(ui.IconCopy, a.text("export.copy"), func() { a.copyExport(e) }))
	}
	tools.Add(ui.Tool(ui.IconExport, a.text("export.save"), func() {
		a.saveFile(name+e.extension, func(file io.Writer) error {
			data, err := e.data()
			if err == nil {
				_, err = file.Write(data)
			}
			return err
		}, func() string { return a.text("export.saved") })
	}))
	words := ui.Column(2, ui.NewLabel(e.title, ui.Strong), ui.NewLabel(e.detail, ui.Caption))
	return ui.Pad(12, 6, ui.Line(10, 1, e.icon.Image(22, ui.Accent), words, tools))
}

func (a *app) copyExport(e export) {
	data, err := e.data()
	if err != nil {
		a.tell(a.text("export.failed"), a.faultText(err))
		return
	}
	a.fyne.Clipboard().SetContent(string(data))
	a.toast(a.text("export.copied"))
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

// saveFile asks where, and fills the file among the app's writes. done says that it worked.
func (a *app) saveFile(name string, fill func(io.Writer) error, done func() string) {
	a.files.create(a.window, name, func(file io.WriteCloser, err error) {
		a.writes.Add(func() {
			if err == nil {
				err = errors.Join(fill(file), file.Close())
			}
			a.post(func() {
				switch {
				case err == nil:
					a.toast(done())
				case store.IsFull(err):
					a.tell(a.text("export.failed"), a.text("export.no_room"))
				default:
					a.tell(a.text("export.failed"), a.faultText(err))
				}
			})
		})
	})
}

func (p *libraryPage) offerLibraryExport() {
	if !p.loaded || p.library.Len() == 0 {
		p.toast(p.text("export.nothing"))
		return
	}
	p.ask(question{
		title: p.text("export.library_title"), body: p.text("export.library_body"), icon: ui.IconExport, yes: p.text("export.title"),
		accepted: func() {
			var count int
			p.saveFile("library-"+p.clock.Now().Format(time.DateOnly)+".chuhe", func(file io.Writer) error {
				report, err := p.library.Export(file)
				count = report.Written
				return err
			}, func() string { return p.text("export.library_done", count) })
		},
	})
}
