package problempage

import (
	"errors"

	"fyne.io/fyne/v2"

	"chuhe/internal/coach/problem"
	"chuhe/internal/library"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

// Books lists the library's collections.
func (o Opener) Books() { o.Env.Nav.Open(&shelf{env: o.Env, opener: o}) }

type shelf struct {
	env    *shell.Env
	opener Opener
	loaded bool
	books  [][]*library.Summary // each has the games of one collection
}

func (s *shelf) Enter() {
	var books [][]*library.Summary
	s.env.Profile.WithLibrary(func(l *library.Library) error {
		for _, c := range l.Collections() {
			if games := l.Search(library.Query{Collection: c.Collection}); c.Collection != library.MyGames && len(games) > 0 {
				books = append(books, games)
			}
		}
		return nil
	}, func(error) {
		s.loaded, s.books = true, books
		if s.env.Nav.IsTop(s) {
			s.env.Nav.Rebuild()
		}
	})
}

func (s *shelf) Build() fyne.CanvasObject {
	env := s.env
	var rows []fyne.CanvasObject
	for _, games := range s.books {
		c := games[0].Collection
		count := env.Text("problem.count", s.opener.progress().Count(library.IDs(games)), len(games))
		rows = append(rows, ui.Link(shell.CollectionIcon(c), env.Words.Collection(c), count, func() { s.opener.Book(env.Words.Collection(c), games) }))
	}
	body := ui.Column(18)
	if rows != nil {
		body = ui.Column(18, ui.NewLabel(env.Text("problem.books_body"), ui.Body), ui.Group(rows...))
	} else if s.loaded {
		body = ui.Empty(ui.IconBook, env.Text("problem.no_books"), env.Text("problem.no_books_advice"))
	}
	return ui.Page(env.Bar(env.Text("problem.books"), nil), body, ui.Secondary(ui.IconImport, env.Text("problem.to_library"), env.Go.Library))
}

// Book lists some games of the library as problems, with their solutions hidden.
func (o Opener) Book(title string, games []*library.Summary) {
	o.Env.Nav.Open(&book{env: o.Env, opener: o, title: title, games: games, ids: library.IDs(games), latest: -1})
}

type book struct {
	env    *shell.Env
	opener Opener
	title  string
	games  []*library.Summary
	ids    []string
	// latest is the index of the problem that was opened last, or -1.
	latest int
	list   *ui.List
}

func (b *book) Build() fyne.CanvasObject {
	env := b.env
	b.list = ui.NewFittedList(ui.Scaled(56), len(b.games), b.row, b.list)
	bar := env.CaptionedBar(b.title, shell.NewCaption(env.Text("problem.count", b.opener.progress().Count(b.ids), len(b.ids))), nil)
	var footer fyne.CanvasObject
	if next := b.next(); next >= 0 {
		footer = ui.Readable(ui.Pad(ui.Margin, ui.Gap, ui.Primary(ui.IconPlay, env.Text("problem.number", next+1), func() { b.open(next, env.Nav.Open) })))
	}
	return ui.Between(bar, b.list.Scroll, footer)
}

func (b *book) next() int {
	if next := b.opener.progress().After(b.ids, b.latest); next >= 0 || b.latest < 0 || b.opener.progress().Marks[b.ids[b.latest]].Done() {
		return next
	}
	return b.latest
}

func (b *book) row(index int) fyne.CanvasObject {
	env, mark := b.env, b.opener.progress().Marks[b.ids[index]]
	title := env.Words.Title(*b.games[index])
	icon, tint := ui.IconNext, ui.Muted
	switch mark {
	case problem.Solved, problem.Helped:
		icon, tint = ui.IconCheck, ui.Good
	case problem.Unsound:
		icon, tint = ui.IconWarning, ui.Caution
	}
	lines := ui.Column(2, ui.NewLabel(title, ui.Strong).Abridged(2), ui.NewLabel(words.Join(env.Text("problem.number", index+1), markText(env, mark)), ui.Caption))
	row := ui.Bare(title, ui.Pad(8, 8, ui.HBox(10, ui.Grow(lines), icon.Image(20, tint))), func() { b.open(index, env.Nav.Open) })
	return ui.Readable(ui.Pad(8, 0, ui.Column(0, row, ui.Pad(6, 0, ui.Divider()))))
}

// open reads a game, and shows it as a problem. A whole game is set as moves to guess.
func (b *book) open(index int, show func(shell.Page)) {
	env := b.env
	env.WithEntry(b.ids[index], func(entry library.Entry) {
		b.latest = index
		p, err := problem.FromRecord(entry.Record)
		if err == nil {
			show(newPage(b.opener, setting{
				id: entry.ID, problem: p, next: b.goOn,
				title: func() string { return env.Words.Title(entry.Summary()) }, caption: func() string { return env.Text("problem.number", index+1) },
			}))
			return
		}
		env.Profile.Problems.Set(b.opener.progress().With(entry.ID, problem.Other))
		env.Nav.PopTo(b)
		if errors.Is(err, problem.ErrWholeGame) && len(entry.Record.MainLine()) > 1 {
			env.Go.Guess(entry, 0)
			env.Dialogs.Toast(env.Text("problem.whole_game"))
		} else {
			env.Nav.Rebuild()
			env.Dialogs.Tell(env.Words.Title(entry.Summary()), env.Text("problem.no_problem"))
		}
	})
}

func (b *book) goOn() {
	if next := b.opener.progress().After(b.ids, b.latest); next >= 0 {
		b.open(next, b.env.Nav.Replace)
	} else {
		b.env.Nav.Pop()
	}
}
