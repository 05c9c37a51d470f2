package librarypage

import (
	"path"

	"fyne.io/fyne/v2"

	"chuhe/internal/library"
	"chuhe/internal/opening"
	"chuhe/rules"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// rowHeight is a guess, until a row has been made.
const rowHeight = 76

type page struct {
	env    *shell.Env
	opener *Opener
	place  place
	asked  library.Query // the search, the filter and the order

	loaded bool
	shown  listing
	// relisting is set while a listing is being made, and outdated if another is needed after it.
	relisting, outdated bool
	// restoring is set while a deleted game comes back, which should not move the list.
	restoring bool
	// chosen has the IDs of the selected games. It is nil unless the player is selecting.
	chosen map[string]bool

	list               *ui.List
	caption            *ui.Label
	search, note       *fyne.Container
	selectAll          *ui.Button
	needGames, needAny []*ui.Button // tools that need a game in the list, and a selected one
	needAll            []*ui.Button // tools for the whole collection, which a narrowed list does not show
}

func (p *page) Build() fyne.CanvasObject {
	env := p.env
	p.caption, p.note = shell.NewCaption(""), ui.Stack()
	p.list = ui.NewFittedList(ui.Scaled(rowHeight), p.rows(), p.row, p.list)
	p.search, p.needGames, p.needAny, p.needAll = p.searchBar(), nil, nil, nil
	end, tools := env.HelpTool(shell.LibraryHelp), p.tools
	if p.chosen != nil {
		p.selectAll = ui.Tool(ui.IconCheck, "", p.toggleAll)
		end, tools = p.selectAll, p.selectionTools
	}
	top := ui.Column(0, env.CaptionedBar(p.nameOf(p.place), p.caption, end), p.search)
	footer := ui.Column(0, ui.Divider(), ui.Readable(ui.Pad(4, 3, ui.Grid(0, 0, tools()...))))
	content := ui.Between(top, ui.Stack(p.list.Scroll, p.note), footer)
	p.draw()
	return content
}

func (p *page) nameOf(at place) string {
	switch {
	case at.position != nil:
		return p.env.Text("library.by_position")
	case at.favourites:
		return p.env.Text("library.favourites")
	case at.folder != "":
		return path.Base(at.folder)
	case at.collection != "":
		return p.env.Words.Collection(at.collection)
	}
	return p.env.Text("library.title")
}

func (p *page) searchBar() *fyne.Container {
	env := p.env
	field := env.NewEntry(p.asked.Text, env.Text("library.search"), func(text string) {
		p.asked.Text = text
		p.list.ScrollToTop()
		p.relist()
	})
	field.OnSubmitted = func(string) { env.Nav.PutKeyboardAway() }
	filter := ui.ToolBox(58, ui.Tool(ui.IconFilter, env.Text("filter.title"), p.openFilter))
	bar := ui.Column(0, ui.HBox(6, ui.Space(2), ui.IconSearch.Image(22, ui.Muted), ui.Grow(field), filter))
	if summary := p.filterSummary(); summary != "" {
		reset := ui.ToolBox(58, ui.Tool(ui.IconClose, env.Text("filter.clear"), p.clearFilter))
		bar.Add(ui.HBox(6, ui.Space(2), ui.Grow(ui.NewLabel(summary, ui.Note.In(ui.Accent)).Abridged(2)), reset))
	}
	return ui.Readable(ui.Pad(8, 2, bar))
}

func (p *page) tools() []fyne.CanvasObject {
	env := p.env
	selecting := ui.Tool(ui.IconSelect, env.Text("library.select"), func() { p.startSelecting() })
	p.needGames = append(p.needGames, selecting)
	if p.place.isTop() {
		return []fyne.CanvasObject{
			ui.Tool(ui.IconImport, env.Text("import.title"), p.offerImport),
			ui.Tool(ui.IconBoard, env.Text("editor.title"), func() { env.Go.Edit(rules.Start()) }),
			selecting,
			ui.Tool(ui.IconExport, env.Text("export.library"), p.offerExportAll),
		}
	}
	export := ui.Tool(ui.IconExport, env.Text("export.title"), func() { p.offerExport(p.shown.found) })
	solve := ui.Tool(ui.IconPuzzle, env.Text("problem.solve"), func() { env.Go.Book(p.nameOf(p.place), p.shown.found) })
	p.needGames = append(p.needGames, solve, export)
	if c := p.place.collection; c.BuiltIn() || p.place != (place{collection: c}) {
		return []fyne.CanvasObject{solve, selecting, export}
	}
	rename := ui.Tool(ui.IconEdit, env.Text("library.rename"), p.renameCollection)
	remove := ui.Tool(ui.IconDelete, env.Text("library.delete"), p.offerDeleteCollection)
	p.needAll = []*ui.Button{rename, remove}
	return []fyne.CanvasObject{solve, selecting, export, rename, remove}
}

// Enter lists the games once the saves before it are done.
func (p *page) Enter() {
	p.env.Profile.WithLibrary(func(l *library.Library) error { return l.LoadWith(p.progressReporter()) }, func(err error) {
		if p.env.Nav.IsOpen(p) {
			p.opener.report(err)
		}
	})
	p.relist()
}

// progressReporter is called in the background. A small library is read before a bar could be seen.
func (p *page) progressReporter() func(float64) {
	const fewFiles, steps = 5, 25
	files, shown := 0, -1
	return func(done float64) {
		files++
		if step := int(done * steps); files > fewFiles && step > shown {
			shown = step
			p.env.Post(func() {
				bar := ui.Column(ui.Gap, ui.NewLabel(p.env.Text("library.indexing"), ui.Note).Centered(), ui.NewProgressBar(float32(done)))
				ui.Replace(p.note, ui.Middle(ui.Narrow(260, bar)))
			})
		}
	}
}

// relist makes the list in the background. What is typed meanwhile makes just one more.
func (p *page) relist() {
	if p.relisting {
		p.outdated = true
		return
	}
	p.relisting, p.outdated = true, false
	at, asked := p.place, p.query()
	var made listing
	p.env.Profile.WithLibrary(func(l *library.Library) error {
		made = list(l, at, asked)
		return nil
	}, func(error) {
		p.relisting = false
		if p.outdated {
			p.relist()
		} else {
			p.show(made)
		}
	})
}

// query adds the names of the openings, in which the player may search.
func (p *page) query() library.Query {
	q := p.asked
	if q.Text != "" {
		q.OpeningNames = map[opening.Code]string{}
		for _, code := range opening.Codes() {
			q.OpeningNames[code] = p.env.Words.OpeningInFull(code)
		}
	}
	return q
}

func (p *page) show(made listing) {
	if p.loaded && made.total > p.shown.total && !p.restoring {
		p.list.ScrollToTop() // where the new games are
	}
	p.loaded, p.restoring, p.shown = true, false, made
	p.list.Reset(p.rows())
	p.draw()
}

func (p *page) rows() int { return len(p.shown.groups) + len(p.shown.games) }

// draw brings all but the rows up to date.
func (p *page) draw() {
	env, found := p.env, len(p.shown.found)
	ui.SetVisible(p.search, p.shown.total > 0)
	for _, tool := range p.needAll {
		tool.SetEnabled(!p.asked.Narrowed())
	}
	for _, tool := range p.needGames {
		tool.SetEnabled(found > 0)
	}
	switch {
	case p.chosen != nil:
		p.drawSelection()
	case p.loaded && p.place.position != nil && p.place.collection != "":
		p.caption.SetText(env.Text("library.count_in", found, env.Words.Collection(p.place.collection)))
	case p.loaded:
		p.caption.SetText(env.Text("library.count", found))
	}
	if p.loaded && found == 0 {
		ui.Replace(p.note, ui.NewScroll(ui.Readable(p.emptyNote())))
	} else {
		ui.Replace(p.note)
	}
}

func (p *page) emptyNote() fyne.CanvasObject {
	env := p.env
	switch {
	case p.shown.total > 0:
		return ui.Empty(ui.IconSearch, env.Text("library.no_match"), env.Text("library.no_match_advice"))
	case p.place.position != nil:
		return ui.Empty(ui.IconBoard, env.Text("library.no_match"), env.Text("library.no_position_advice"))
	case !p.place.isTop():
		return ui.Empty(ui.IconFolder, env.Text("library.emptied"), env.Text("library.emptied_advice"))
	}
	return ui.Empty(ui.IconBook, env.Text("library.empty"), env.Text("library.empty_advice"))
}

// change does something to the library in the background. A failure may have left part of it done.
func (p *page) change(job func(*library.Library) error, then func()) {
	p.env.Profile.WithLibrary(job, p.changed(then))
}

func (p *page) changed(then func()) func(error) {
	return func(err error) {
		relistTop(p.env)
		p.env.IfSaved(then)(err)
	}
}

// relistTop is enough after any change, since a page lists again when it comes back to the top.
func relistTop(env *shell.Env) {
	if top, ok := env.Nav.Top().(*page); ok {
		top.relist()
	}
}
