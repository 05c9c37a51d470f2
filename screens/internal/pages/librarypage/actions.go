package librarypage

import (
	"slices"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/record"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

func (p *page) showActions(s *library.Summary) {
	env, closing, one := p.env, p.env.Dialogs.AfterClosingSheet, []*library.Summary{s}
	withEntry := func(use func(library.Entry)) func() { return closing(func() { env.WithEntry(s.ID, use) }) }
	atEnd := func(use func(*record.Cursor)) func() {
		return withEntry(func(e library.Entry) {
			if cursor, err := record.NewCursor(e.Record); err == nil { // the library has played it through
				cursor.GoTo(e.Record.Root.End())
				use(cursor)
			}
		})
	}
	_, err := p.opener.Kinds.Of(s.Kind)
	env.Dialogs.Sheet(func() *fyne.Container {
		return shell.SheetBody(env.Words.Title(*s), env.Words.OpeningInFull(s.ECCO), ui.Tiles(
			ui.Tile(ui.IconEye, env.Text("study.title"), closing(func() { p.study(s) })),
			ui.Tile(ui.IconChart, env.Text("review.title"), withEntry(env.Go.Review)).SetEnabled(err == nil && s.Plies > 0),
			ui.Tile(ui.IconPlay, env.Text("library.play_on"), atEnd(env.Go.PlayFrom)),
			ui.Tile(ui.IconStar, env.Text("library.favourite"), closing(func() { p.toggleFavourite(one) })).SetChosen(s.Favourite),
			ui.Tile(ui.IconShare, env.Text("share.title"), withEntry(p.share)),
			ui.Tile(ui.IconSelect, env.Text("library.select"), closing(func() { p.startSelecting(s.ID) })),
			ui.Tile(ui.IconEdit, env.Text("library.rename"), func() { p.rename(s) }),
			ui.Tile(ui.IconFolder, env.Text("library.move"), func() { p.offerMove(one) }),
			ui.Tile(ui.IconDelete, env.Text("library.delete"), closing(func() { p.delete(s) })),
		), env.Dialogs.CloseButton())
	})
}

// share shows the board from the player's side, as the study board does.
func (p *page) share(e library.Entry) {
	own, _ := e.Own.Side()
	p.env.Go.Share(e, nil, own == game.Second)
}

func (p *page) rename(s *library.Summary) {
	env := p.env
	env.Dialogs.AskText(env.Text("library.name_title"), env.Words.Title(*s), 1, func(name string) {
		env.Profile.RenameEntry(s.ID, words.OneLine(name), p.changed(func() {}))
	})
}

func (p *page) delete(s *library.Summary) {
	env := p.env
	env.Profile.DeleteEntry(s.ID, func(undo func() error, err error) {
		p.changed(func() {
			env.Dialogs.ToastWithAction(env.Text("library.deleted", env.Words.Title(*s)), ui.IconUndo, env.Text("library.undo"), func() {
				p.restoring = true
				p.change(func(*library.Library) error { return undo() }, func() {})
			})
		})(err)
	})
}

// offerDelete asks first, since only the deletion of one game can be undone.
func (p *page) offerDelete(games []*library.Summary, title string, then func()) {
	env := p.env
	env.Dialogs.Ask(shell.Question{
		Title: title, Body: env.Text("library.delete_body", len(games)), Icon: ui.IconDelete, Yes: env.Text("library.delete"),
		Accepted: func() {
			env.Profile.DeleteEntries(library.IDs(games), p.changed(func() { env.Dialogs.Toast(env.Text("library.deleted_many", len(games))) }))
			then()
		},
	})
}

func (p *page) offerDeleteCollection() {
	env, c := p.env, p.place.collection
	var games []*library.Summary
	env.Profile.WithLibrary(func(l *library.Library) error {
		games = l.Search(library.Query{Collection: c}) // a search may hide some of them
		return nil
	}, func(error) {
		if env.Nav.IsTop(p) && len(games) > 0 {
			p.offerDelete(games, env.Text("library.delete_collection", env.Words.Collection(c)), env.Nav.Pop)
		}
	})
}

// renameCollection asks first if the name is in use, since the two could not be parted again.
func (p *page) renameCollection() {
	env, from := p.env, p.place.collection
	p.askForCollection(string(from), func(to library.Collection) {
		if to == from || !slices.ContainsFunc(p.shown.shelves, func(s library.Shelf) bool { return s.Collection == to }) {
			p.renameTo(to)
			return
		}
		env.Dialogs.Ask(shell.Question{
			Title: env.Text("library.merge_title", env.Words.Collection(to)), Body: env.Text("library.merge_body"),
			Icon: ui.IconFolder, Yes: env.Text("library.merge"), Accepted: func() { p.renameTo(to) },
		})
	})
}

func (p *page) renameTo(to library.Collection) {
	from := p.place.collection
	p.env.Profile.WithLibrary(func(l *library.Library) error { return l.RenameCollection(from, to) }, func(err error) {
		if err == nil {
			p.place.collection = to
		}
		if p.env.Nav.IsTop(p) {
			p.env.Nav.Rebuild()
		}
		p.changed(func() {})(err)
	})
}

// askForCollection takes the name of a built-in collection to mean that one.
func (p *page) askForCollection(name string, named func(library.Collection)) {
	env := p.env
	env.Dialogs.AskText(env.Text("library.collection_name"), name, 1, func(name string) {
		c := library.NamedCollection(name)
		for _, builtIn := range []library.Collection{library.MyGames, library.Imported} {
			if string(c) == env.Words.Collection(builtIn) {
				c = builtIn
			}
		}
		if c != "" {
			named(c)
		}
	})
}

func (p *page) offerMove(games []*library.Summary) {
	env := p.env
	move := func(to library.Collection) {
		p.stopSelecting()
		p.change(func(l *library.Library) error { return l.Move(library.IDs(games), to) }, func() {
			env.Dialogs.ToastWithAction(env.Text("library.moved", len(games), env.Words.Collection(to)), ui.IconUndo, env.Text("library.undo"), func() {
				p.change(func(l *library.Library) error { return l.MoveBack(games) }, func() {})
			})
		})
	}
	shelves := p.shown.shelves
	if len(shelves) == 0 || shelves[0].Collection != library.MyGames {
		shelves = append([]library.Shelf{{Collection: library.MyGames}}, shelves...)
	}
	env.Dialogs.Sheet(func() *fyne.Container {
		rows := []fyne.CanvasObject{ui.Row(ui.IconAdd, env.Text("library.new_collection"), "", nil, func() { p.askForCollection("", move) })}
		for _, shelf := range shelves {
			size := ui.NewLabel(env.Text("library.count", shelf.Games), ui.Caption).Lines(1)
			rows = append(rows, ui.Row(iconOf(place{collection: shelf.Collection}), env.Words.Collection(shelf.Collection), "", size,
				env.Dialogs.AfterClosingSheet(func() { move(shelf.Collection) })))
		}
		return shell.SheetBody(env.Text("library.move_title", len(games)), "", ui.Group(rows...), env.Dialogs.CancelButton())
	})
}

// toggleFavourite marks the games, unless all have the mark already.
func (p *page) toggleFavourite(games []*library.Summary) {
	favourite, done := false, "library.unmarked"
	for _, s := range games {
		if !s.Favourite {
			favourite, done = true, "library.marked"
		}
	}
	p.stopSelecting()
	p.change(func(l *library.Library) error { return l.SetFavourite(library.IDs(games), favourite) }, func() {
		p.env.Dialogs.Toast(p.env.Text(done, len(games)))
	})
}
