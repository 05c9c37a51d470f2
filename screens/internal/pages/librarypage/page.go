// Package librarypage lists the player's games, and imports and exports them.
package librarypage

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2"

	"chuhe/internal/clock"
	"chuhe/internal/library"
	"chuhe/rules"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

const rowHeight = 76

// Opener opens the library. It remembers between visits what it has said of the library's files.
type Opener struct {
	Env   *shell.Env
	Kinds kinds.Registry

	reported string
	// arrived is what other apps have handed over in the last moment.
	arrived   []library.Source
	gathering clock.Timer
}

// NewOpener returns the app's one Opener.
func NewOpener(env *shell.Env, registry kinds.Registry) *Opener {
	return &Opener{Env: env, Kinds: registry, gathering: env.NewTimer()}
}

// Open shows the list.
func (o *Opener) Open() { o.Env.Nav.Open(&page{env: o.Env, kinds: o.Kinds, report: o.report}) }

// report tells what is wrong with the library's files, unless it has said just that before.
func (o *Opener) report(err error) {
	text := strings.Join(problemTexts(o.Env.Words, err), "\n")
	if err != nil && err.Error() != o.reported {
		o.reported = err.Error()
		o.Env.Dialogs.Tell(o.Env.Text("storage.title"), text)
	}
}

// problemTexts takes apart what errors.Join has put together.
func problemTexts(w *words.Words, err error) (texts []string) {
	var parts []error
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		parts = joined.Unwrap()
	} else if damage, ok := errors.AsType[*library.DamageError](err); ok {
		parts, texts = damage.Files, []string{w.Text("library.damaged", damage.Games)}
		if damage.Games == 0 {
			texts = nil
		}
	} else if err != nil {
		return []string{w.StorageProblem(err)}
	}
	for _, part := range parts {
		texts = append(texts, problemTexts(w, part)...)
	}
	return texts
}

type page struct {
	env    *shell.Env
	kinds  kinds.Registry
	report func(error)

	loaded bool
	total  int
	query  string
	games  []library.Summary // that match the query

	list          *ui.List
	search, empty *fyne.Container
	title         *ui.Label
}

func (p *page) Build() fyne.CanvasObject {
	env := p.env
	p.title = ui.NewLabel(env.Text("library.title"), ui.Heading).Centered().Abridged(2)
	p.list = ui.NewList(ui.Scaled(rowHeight), len(p.games), p.row)
	p.empty = ui.Stack()
	search := env.NewEntry(p.query, env.Text("library.search"), func(query string) {
		p.query = query
		p.list.ScrollToTop()
		p.relist()
	})
	search.OnSubmitted = func(string) { env.Nav.PutKeyboardAway() }
	p.search = ui.Readable(ui.Pad(ui.Margin, 4, ui.HBox(8, ui.IconSearch.Image(22, ui.Muted), ui.Grow(search))))
	top := ui.Column(0, ui.Bar(env.BackTool(), p.title, env.HelpTool(shell.LibraryHelp)), p.search)
	tools := ui.Grid(0, 0,
		ui.Tool(ui.IconImport, env.Text("import.title"), p.offerImport),
		ui.Tool(ui.IconBoard, env.Text("editor.title"), func() { env.Go.Edit(rules.Start()) }),
		ui.Tool(ui.IconExport, env.Text("export.library"), p.offerExportAll))
	return ui.Between(top, ui.Stack(p.list.Scroll, p.empty), ui.Column(0, ui.Divider(), ui.Readable(ui.Pad(4, 3, tools))))
}

// Enter lists the games once the saves before it are done.
func (p *page) Enter() {
	p.env.Profile.WithLibrary((*library.Library).Load, func(err error) {
		p.loaded = true
		if p.env.Profile.Library().Len() > p.total {
			p.list.ScrollToTop() // where the new games are
		}
		p.relist()
		p.report(err)
	})
}

func (p *page) relist() {
	if !p.loaded {
		return
	}
	env := p.env
	p.games, p.total = env.Profile.Library().List(p.query), env.Profile.Library().Len()
	p.list.Reset(len(p.games))
	ui.SetVisible(p.search, p.total > 0)
	p.title.SetText(env.Text("library.title"))
	switch {
	case len(p.games) > 0:
		p.title.SetText(words.Join(env.Text("library.title"), env.Text("library.count", len(p.games))))
		ui.Replace(p.empty)
	case p.total > 0:
		ui.Replace(p.empty, ui.NewScroll(ui.Readable(ui.Empty(ui.IconSearch, env.Text("library.no_match"), env.Text("library.no_match_advice")))))
	default:
		ui.Replace(p.empty, ui.NewScroll(ui.Readable(ui.Empty(ui.IconBook, env.Text("library.empty"), env.Text("library.empty_advice")))))
	}
}
