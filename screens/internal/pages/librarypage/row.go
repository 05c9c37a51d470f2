package librarypage

import (
	"slices"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/profile"
	"chuhe/internal/record"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

func (p *page) row(index int) fyne.CanvasObject {
	s := p.games[index]
	title := p.env.Words.Title(s)
	lines := ui.Column(2, ui.NewLabel(title, ui.Strong).Abridged(1))
	for _, detail := range p.details(s) {
		if detail != "" {
			lines.Objects = append(lines.Objects, ui.NewLabel(words.OneLine(detail), ui.Caption).Abridged(1))
		}
	}
	open := ui.Bare(title, ui.Pad(6, 0, ui.HBox(10, p.resultToken(s), ui.Grow(lines))), func() { p.env.WithEntry(s.ID, p.env.Go.Study) })
	more := ui.Tool(ui.IconMore, p.env.Text("common.more"), func() { p.showActions(s) })
	return ui.Pad(8, 0, ui.Between(nil, ui.HBox(0, ui.Grow(open), more), ui.Pad(6, 0, ui.Divider())))
}

// details gives two lines: who played and where, unless the title says so, and then when and how the game went.
func (p *page) details(s library.Summary) [2]string {
	w := p.env.Words
	who := words.Join(slices.DeleteFunc([]string{w.Players(s), s.Event}, func(part string) bool { return words.OneLine(part) == w.Title(s) })...)
	kind, err := p.kinds.Of(s.Kind)
	if err != nil {
		return [2]string{who, words.Join(s.Date, p.kinds.Name(s.Kind))}
	}
	var result, added string
	if s.Result != game.Undecided {
		result = w.Result(s.Kind, s.Result)
	}
	if s.Date == "" {
		added = w.Text("library.added", s.Added.Local().Format(profile.DateLayout))
	}
	length := w.Text("library.no_moves")
	if s.Plies > 0 {
		length = w.Text("library.length_"+string(s.Kind), kind.MoveNumber(game.First, s.Plies-1))
	}
	return [2]string{who, words.Join(s.Date, result, length, added)}
}

// resultToken is the winner's piece, or a sign for a game that nobody won.
func (p *page) resultToken(s library.Summary) fyne.CanvasObject {
	const size = 38
	icon := ui.IconHourglass
	kind, err := p.kinds.Of(s.Kind)
	switch winner, won := s.Result.Winner(); {
	case err != nil:
		icon = ui.IconHelp
	case won:
		return ui.Sized(size, size, kind.Token(winner, size))
	case s.Result == game.Draw:
		icon = ui.IconDraw
	case s.Plies == 0:
		icon = ui.IconBoard
	}
	return ui.Sized(size, size, ui.Center(icon.Image(26, ui.Muted)))
}

func (p *page) showActions(s library.Summary) {
	env := p.env
	withEntry := func(use func(library.Entry)) func() {
		return env.Dialogs.AfterClosingSheet(func() { env.WithEntry(s.ID, use) })
	}
	atEnd := func(use func(*record.Cursor)) func() {
		return withEntry(func(e library.Entry) {
			if cursor, err := record.NewCursor(e.Record); err == nil { // the library has played it through
				cursor.GoTo(e.Record.Root.End())
				use(cursor)
			}
		})
	}
	kind, err := p.kinds.Of(s.Kind)
	env.Dialogs.Sheet(func() *fyne.Container {
		return shell.SheetBody(env.Words.Title(s), "", ui.Tiles(
			ui.Tile(ui.IconEye, env.Text("study.title"), withEntry(env.Go.Study)),
			ui.Tile(ui.IconChart, env.Text("review.title"), withEntry(env.Go.Review)).SetEnabled(err == nil && kinds.CanReview(kind, s.Plies)),
			ui.Tile(ui.IconPlay, env.Text("library.play_on"), atEnd(env.Go.PlayFrom)),
			ui.Tile(ui.IconShare, env.Text("share.title"), withEntry(p.share)),
			ui.Tile(ui.IconEdit, env.Text("library.rename"), func() { p.rename(s) }),
			ui.Tile(ui.IconDelete, env.Text("library.delete"), env.Dialogs.AfterClosingSheet(func() { p.delete(s) })),
		), env.Dialogs.CloseButton())
	})
}

// share shows the board from the player's side, as the study board does.
func (p *page) share(e library.Entry) {
	own, _ := e.Own.Side()
	p.env.Go.Share(e, nil, own == game.Second)
}

func (p *page) rename(s library.Summary) {
	env := p.env
	env.Dialogs.AskText(env.Text("library.name_title"), env.Words.Title(s), 1, func(name string) {
		env.Profile.WithLibrary(func(l *library.Library) error { return l.Rename(s.ID, words.OneLine(name)) }, env.IfSaved(p.relist))
	})
}

func (p *page) delete(s library.Summary) {
	env := p.env
	env.Profile.DeleteEntry(s.ID, func(undo func() error, err error) {
		env.IfSaved(func() {
			p.relist()
			env.Dialogs.ToastWithAction(env.Text("library.deleted", env.Words.Title(s)), ui.IconUndo, env.Text("library.undo"), func() {
				env.Profile.WithLibrary(func(*library.Library) error { return undo() }, env.IfSaved(p.relist))
			})
		})(err)
	})
}
