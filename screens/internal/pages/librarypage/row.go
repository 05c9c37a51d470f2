package librarypage

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/profile"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

const tokenSize = 38

func (p *page) row(index int) fyne.CanvasObject {
	var row fyne.CanvasObject
	if groups := p.shown.groups; index < len(groups) {
		row = p.groupRow(groups[index])
	} else {
		row = p.gameRow(p.shown.games[index-len(groups)])
	}
	return ui.Pad(8, 0, ui.Column(0, row, ui.Pad(6, 0, ui.Divider())))
}

func iconOf(at place) ui.Icon {
	switch {
	case at.favourites:
		return ui.IconStar
	case at.folder != "":
		return ui.IconFolder
	}
	return shell.CollectionIcon(at.collection)
}

func (p *page) groupRow(g group) fyne.CanvasObject {
	title := p.nameOf(g.place)
	lines := ui.Column(2, ui.NewLabel(title, ui.Strong).Abridged(3), ui.NewLabel(p.env.Text("library.count", len(g.games)), ui.Caption))
	token := ui.Sized(tokenSize, tokenSize, ui.Center(iconOf(g.place).Image(28, ui.Accent)))
	if p.chosen != nil {
		return p.choosable(title, token, lines, g.games)
	}
	return rowButton(title, token, lines, ui.Pad(10, 0, ui.IconNext.Image(16, ui.Muted)), func() { p.opener.open(g.place) })
}

func rowButton(title string, token, lines, end fyne.CanvasObject, tapped func()) *ui.Button {
	return ui.Bare(title, ui.Pad(6, 10, ui.HBox(10, token, ui.Grow(lines), end)), tapped)
}

func (p *page) gameRow(s *library.Summary) fyne.CanvasObject {
	title := p.env.Words.Title(*s)
	var star fyne.CanvasObject
	if s.Favourite {
		star = ui.Described(p.env.Text("library.favourite"), ui.IconStar.Image(16, ui.Accent))
	}
	lines := ui.Column(2, ui.HBox(4, ui.Grow(ui.NewLabel(title, ui.Strong).Abridged(3)), star))
	for _, detail := range []string{p.who(s), p.how(s), p.opening(s), p.whereKept(s)} {
		if detail != "" {
			lines.Objects = append(lines.Objects, ui.NewLabel(detail, ui.Caption).Abridged(3))
		}
	}
	if p.chosen != nil {
		return p.choosable(title, p.resultToken(s), lines, []*library.Summary{s})
	}
	more := ui.Tool(ui.IconMore, p.env.Text("common.more"), func() { p.showActions(s) })
	return ui.HBox(0, ui.Grow(rowButton(title, p.resultToken(s), lines, nil, func() { p.study(s) })), more)
}

// study opens a game among the others of the list, and at the position if that is what found it.
func (p *page) study(s *library.Summary) {
	games := p.shown.games
	p.env.WithEntry(s.ID, func(e library.Entry) {
		among := shell.Among{IDs: library.IDs(games)}
		if p.place.position != nil {
			among.Ply, _ = library.Reaches(e.Record, *p.place.position)
		}
		p.env.Go.StudyAmong(e, among)
	})
}

// who says who played and where, unless the title does.
func (p *page) who(s *library.Summary) string {
	w := p.env.Words
	parts := []string{words.OneLine(w.Players(*s)), words.OneLine(s.Event)}
	return words.Join(slices.DeleteFunc(parts, func(part string) bool { return part == w.Title(*s) })...)
}

// how says how the game went, and when.
func (p *page) how(s *library.Summary) string {
	w, date := p.env.Words, words.OneLine(s.Date)
	kind, err := p.opener.Kinds.Of(s.Kind)
	if err != nil {
		return words.Join(p.opener.Kinds.Name(s.Kind), date)
	}
	if date == "" && s.Collection.BuiltIn() {
		date = w.Text("library.added", s.Added.Local().Format(profile.DateLayout))
	}
	length := w.Text("library.no_moves")
	if s.Plies > 0 {
		length = w.Text("library.length_"+string(s.Kind), kind.MoveNumber(game.First, s.Plies-1))
	}
	return words.Join(p.result(s), length, date)
}

func (p *page) result(s *library.Summary) string {
	own, played := s.Own.Side()
	switch winner, won := s.Result.Winner(); {
	case s.Result == game.Undecided:
		return ""
	case !won || !played:
		return p.env.Words.Result(s.Kind, s.Result)
	case winner == own:
		return p.env.Text("library.you_won")
	}
	return p.env.Text("library.you_lost")
}

func (p *page) opening(s *library.Summary) string {
	return cmp.Or(strings.TrimSpace(string(s.ECCO)+" "+p.env.Words.Opening(s.ECCO)), words.OneLine(s.Opening))
}

// whereKept names a game's collection or folder, in a list that mixes several.
func (p *page) whereKept(s *library.Summary) string {
	switch {
	case p.place.collection == "" && len(p.shown.shelves) > 1:
		return p.env.Text("library.kept_in", p.env.Words.Collection(s.Collection))
	case s.Folder != p.place.folder && p.place.within(p.asked).Narrowed():
		return p.env.Text("library.kept_in", path.Base(s.Folder))
	}
	return ""
}

// resultToken is the winner's piece, or a sign for a game that nobody won.
func (p *page) resultToken(s *library.Summary) fyne.CanvasObject {
	icon := ui.IconHourglass
	kind, err := p.opener.Kinds.Of(s.Kind)
	switch winner, won := s.Result.Winner(); {
	case err != nil:
		icon = ui.IconHelp
	case won:
		return ui.Sized(tokenSize, tokenSize, kind.Token(winner, tokenSize))
	case s.Result == game.Draw:
		icon = ui.IconDraw
	case s.Plies == 0:
		icon = ui.IconBoard
	}
	return ui.Sized(tokenSize, tokenSize, ui.Center(icon.Image(26, ui.Muted)))
}
