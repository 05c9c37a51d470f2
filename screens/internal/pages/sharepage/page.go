// Package sharepage passes a game on: as a picture, an animation, a text or a file.
package sharepage

import (
	"context"
	"image"
	"slices"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"golang.org/x/image/draw"

	"chuhe/internal/library"
	"chuhe/internal/record"
	"chuhe/internal/task"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/poster"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

type page struct {
	env     *shell.Env
	kind    kinds.Kind
	name    string // of the files, without an extension
	caption string // the picture in words
	exports []kinds.Export
	diagram kinds.Diagram
	poster  func() image.Image // draws it once, on any goroutine
	plies   int                // of the line that is shared
	film    poster.Film

	drawing, sending task.Task
	lastSent         time.Time

	thumbnail image.Image // nil until it has been drawn
	preview   *canvas.Image
}

// Open shows the page for a game and its position at a cursor, or at its end if that is nil.
func Open(env *shell.Env, kind kinds.Kind, entry library.Entry, at *record.Cursor, flipped bool) {
	if at == nil {
		var err error
		if at, err = record.NewCursor(entry.Record); err != nil {
			env.Dialogs.Tell(env.Text("library.cannot_open"), env.Words.Fault(err))
			return
		}
		at.GoTo(entry.Record.Root.End())
	}
	p := &page{
		env: env, kind: kind, name: words.FileName(env.Words.Title(entry.Summary())),
		exports: kind.Exports(at), diagram: kind.Diagram(at, flipped), drawing: env.NewTask(), sending: env.NewTask(),
	}
	content := describe(env.Words, kind, entry, at, p.diagram)
	p.caption = ui.JoinNames(env.Text("share.poster"), content.Title, content.Far.Name, content.Near.Name, content.Standing, content.Detail)
	p.poster = sync.OnceValue(func() image.Image { return content.Draw() })
	p.plies = len(at.Line())
	if p.plies <= longestFilm {
		p.film = filmOf(env.Words, kind, entry, at, flipped)
	}
	env.Nav.Open(p)
}

const previewHeight = 380

func (p *page) Build() fyne.CanvasObject {
	env := p.env
	p.preview = &canvas.Image{Image: p.thumbnail, FillMode: canvas.ImageFillContain}
	p.preview.SetMinSize(fyne.NewSize(0, previewHeight))
	rows := map[bool][]fyne.CanvasObject{}
	for _, e := range p.exports {
		text := p.textOf(e)
		var pass fyne.CanvasObject = ui.Tool(ui.IconCopy, env.Text("export.copy"), func() { p.copy(text) })
		if e.Binary {
			pass = p.sendTool(text)
		}
		rows[e.OfPosition] = append(rows[e.OfPosition], row(e.Icon, e.Title, e.Detail, pass, p.saveTool(text)))
	}
	board := p.pictureOf(func() image.Image { return p.diagram.Draw(poster.Width) })
	if env.Platform.CanShare() { // otherwise the first of the main buttons saves it
		rows[true] = append(rows[true], row(ui.IconPicture, env.Text("share.poster"), env.Text("share.poster_detail"), p.saveTool(p.pictureOf(p.poster))))
	}
	rows[true] = append(rows[true], row(ui.IconPicture, env.Text("export.picture"), env.Text("export.picture_detail"), p.saveTool(board)))
	return ui.Page(env.Bar(env.Text("share.title"), nil), ui.Column(18, ui.Group(ui.Pad(14, 12, ui.Described(p.caption, p.preview)), p.filmRow()),
		ui.Section(env.Text("export.whole_"+string(p.kind.ID())), ui.Group(rows[false]...)),
		ui.Section(env.Text("export.this_position"), ui.Group(rows[true]...))), p.mainButtons())
}

func row(icon ui.Icon, title, detail string, tools ...fyne.CanvasObject) fyne.CanvasObject {
	lines := ui.Column(2, ui.NewLabel(title, ui.Strong), ui.NewLabel(detail, ui.Caption))
	return ui.Pad(12, 6, ui.HBox(10, icon.Image(22, ui.Accent), ui.Grow(lines), ui.HBox(4, tools...)))
}

func (p *page) saveTool(c content) *ui.Button {
	return ui.Tool(ui.IconExport, p.env.Text("export.save"), func() { p.save(c) })
}

// sendTool is nil where the system has no sheet.
func (p *page) sendTool(c content) fyne.CanvasObject {
	if !p.env.Platform.CanShare() {
		return nil
	}
	return ui.Tool(ui.IconShare, p.env.Text("share.send"), func() { p.send(c, p.sendFile) })
}

// mainButtons lead to the system's sheet. Where there is none, they save or copy.
func (p *page) mainButtons() fyne.CanvasObject {
	env := p.env
	picture := p.pictureOf(p.poster)
	text := p.textOf(p.exports[slices.IndexFunc(p.exports, func(e kinds.Export) bool { return e.Usual })])
	if !env.Platform.CanShare() {
		return ui.Grid(0, 8,
			ui.Tile(ui.IconPicture, env.Text("share.save_picture"), func() { p.save(picture) }),
			ui.Tile(ui.IconCopy, env.Text("share.copy_text"), func() { p.copy(text) }),
			ui.Tile(ui.IconFile, env.Text("share.save_file"), func() { p.save(text) }))
	}
	return ui.Grid(0, 8,
		ui.Tile(ui.IconPicture, env.Text("share.send_picture"), func() { p.send(picture, p.sendFile) }),
		ui.Tile(ui.IconComment, env.Text("share.send_text"), func() { p.send(text, p.sendText) }),
		ui.Tile(ui.IconFile, env.Text("share.send_file"), func() { p.send(text, p.sendFile) }))
}

// Enter draws the picture in the background, so that the page opens at once.
func (p *page) Enter() {
	if p.thumbnail != nil {
		return
	}
	p.drawing.Start(func(context.Context, func(func())) func() {
		whole := p.poster()
		small := image.NewRGBA(image.Rectangle{Max: whole.Bounds().Size().Mul(2).Div(3)})
		draw.BiLinear.Scale(small, small.Rect, whole, whole.Bounds(), draw.Src, nil)
		return func() {
			p.thumbnail, p.preview.Image = small, small
			p.preview.Refresh()
		}
	})
}

func (p *page) Leave() {
	p.drawing.Stop()
	p.sending.Stop()
}
