package screens

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/record"
	"chuhe/rules"
	"chuhe/screens/internal/ui"
)

const libraryRowHeight = 76

// libraryPage lists the player's games.
type libraryPage struct {
	*app
	loaded bool
	total  int
	query  string
	games  []library.Summary // that match the query

	list          *ui.List
	search, empty *fyne.Container
	title         *ui.Label
}

func (a *app) recordsTopic() helpTopic { return a.proseTopic(ui.IconBook, "library.help") }

func (a *app) openLibrary() { a.open(&libraryPage{app: a}) }

func (p *libraryPage) build() fyne.CanvasObject {
	p.title = ui.NewLabel(p.text("library.title"), ui.Heading).Centered().Abridged(2)
	p.list = ui.NewList(libraryRowHeight, len(p.games), p.row)
	p.empty = ui.Stack()
	search := ui.NewEntry(p.query, p.text("library.search"), 1)
	search.OnChanged = func(query string) {
		p.query = query
		p.list.ScrollToTop()
		p.relist()
	}
	search.OnSubmitted = func(string) { p.window.Canvas().Unfocus() }
	help := ui.Tool(ui.IconHelp, p.text("help.title"), func() { p.openTopic(p.recordsTopic()) })
	p.search = ui.Readable(ui.Pad(ui.Margin, 4, ui.Line(8, 1, ui.IconSearch.Image(22, ui.Muted), search)))
	top := ui.Column(0, ui.Bar(p.backTool(), p.title, help), p.search)
	tools := ui.Grid(0, 0,
		ui.Tool(ui.IconImport, p.text("import.title"), p.offerImport),
		ui.Tool(ui.IconBoard, p.text("editor.title"), func() { p.openEditor(rules.Start()) }),
		ui.Tool(ui.IconExport, p.text("export.library"), p.offerLibraryExport))
	return ui.Between(top, ui.Stack(p.list.Scroll, p.empty), ui.Column(0, ui.Divider(), ui.Readable(ui.Pad(4, 3, tools))))
}

// enter lists the games once the saves before it are done.
func (p *libraryPage) enter() {
	p.writes.Add(func() {
		err := p.library.Load()
		p.post(func() {
			if p.loaded = true; p.library.Len() > p.total {
				p.list.ScrollToTop() // where the new games are
			}
			p.relist()
			if err != nil && !p.toldOfLibrary {
				p.toldOfLibrary = true
				p.problems = append(p.problems, eachError(err)...)
				p.showProblems()
			}
		})
	})
}

func (p *libraryPage) leave() {}

// eachError takes apart what errors.Join has put together.
func eachError(err error) (list []error) {
	joined, ok := err.(interface{ Unwrap() []error })
	if !ok {
		return []error{err}
	}
	for _, part := range joined.Unwrap() {
		list = append(list, eachError(part)...)
	}
	return list
}

func (p *libraryPage) relist() {
	if !p.loaded {
		return
	}
	p.games, p.total = p.library.List(p.query), p.library.Len()
	p.list.Reset(len(p.games))
	ui.SetVisible(p.search, p.total > 0)
	p.title.SetText(p.text("library.title"))
	switch {
	case len(p.games) > 0:
		p.title.SetText(joinDetails(p.text("library.title"), p.text("library.count", len(p.games))))
		ui.Replace(p.empty)
	case p.total > 0:
		ui.Replace(p.empty, ui.NewScroll(ui.Readable(ui.Empty(ui.IconSearch, p.text("library.no_match"), p.text("library.no_match_advice")))))
	default:
		ui.Replace(p.empty, ui.NewScroll(ui.Readable(ui.Empty(ui.IconBook, p.text("library.empty"), p.text("library.empty_advice")))))
	}
}

func (p *libraryPage) row(index int) fyne.CanvasObject {
	s := p.games[index]
	title := p.summaryTitle(s)
	words := ui.Column(2, ui.NewLabel(title, ui.Strong).Abridged(1))
	for _, detail := range p.summaryDetails(s) {
		if detail != "" {
			words.Objects = append(words.Objects, ui.NewLabel(cleanName(detail), ui.Caption).Abridged(1))
		}
	}
	open := ui.Bare(title, ui.Pad(6, 0, ui.Line(10, 1, p.resultToken(s), words)), func() { p.openStudy(s.ID) })
	more := ui.Tool(ui.IconMore, p.text("common.more"), func() { p.showActions(s) })
	return ui.Pad(8, 0, ui.Between(nil, ui.Line(0, 0, open, more), ui.Pad(6, 0, ui.Divider())))
}

// resultToken is the winner's piece, or a sign for a game that nobody won.
func (p *libraryPage) resultToken(s library.Summary) fyne.CanvasObject {
	const size = 38
	icon := ui.IconHourglass
	switch winner, won := s.Result.Winner(); {
	case won:
		return ui.Sized(size, size, p.kind(s.Kind).token(winner, size))
	case s.Result == game.Draw:
		icon = ui.IconDraw
	case s.Plies == 0:
		icon = ui.IconBoard
	}
	return ui.Sized(size, size, ui.Center(icon.Image(26, ui.Muted)))
}

func (p *libraryPage) showActions(s library.Summary) {
	atEnd := func(use func(*record.Cursor)) func() {
		return p.closing(func() {
			p.withEntry(s.ID, func(e library.Entry) {
				if cursor, err := record.NewCursor(e.Record); err == nil { // Get has played it through
					cursor.GoTo(e.Record.Root.End())
					use(cursor)
				}
			})
		})
	}
	p.showSheet(sheet{build: func() fyne.CanvasObject {
		return sheetBody(p.summaryTitle(s), "", ui.Grid(3, ui.Gap,
			ui.Tile(ui.IconEye, p.text("study.title"), func() { p.openStudy(s.ID) }),
			ui.Tile(ui.IconChart, p.text("review.title"), atEnd(func(at *record.Cursor) { p.openReview(s.ID, at.Record()) })).SetEnabled(canReview(s.Kind, s.Plies)),
			ui.Tile(ui.IconPlay, p.text("library.play_on"), atEnd(p.offerGame)),
			ui.Tile(ui.IconExport, p.text("export.title"), atEnd(func(at *record.Cursor) { p.openExport(s, at, false) })),
			ui.Tile(ui.IconEdit, p.text("library.rename"), func() { p.rename(s) }),
			ui.Tile(ui.IconDelete, p.text("library.delete"), p.closing(func() { p.delete(s) })),
		), ui.Secondary(ui.IconClose, p.text("common.close"), p.closeSheet))
	}})
}

func (p *libraryPage) rename(s library.Summary) {
	p.askText(p.text("library.name_title"), p.summaryTitle(s), 1, func(name string) {
		p.writeAsked(func() error { return p.library.Rename(s.ID, cleanName(name)) }, p.relist)
	})
}

func (p *libraryPage) delete(s library.Summary) {
	var undo func() error
	p.writeAsked(func() (err error) {
		undo, err = p.library.Delete(s.ID)
		return err
	}, func() {
		p.relist()
		p.toastWithAction(p.text("library.deleted", p.summaryTitle(s)), ui.IconUndo, p.text("library.undo"), func() {
			p.writeAsked(undo, p.relist)
		})
	})
}
