package librarypage

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"chuhe/internal/library"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

// An option is a value for a filter, and how many games have it.
type option[T any] struct {
	value T
	name  string
	games int
}

// A picker offers any number of options, below one for the zero value.
type picker[T any] struct {
	env          *shell.Env
	title, typed string
	all, shown   []option[T]
	pick         func(T)
	list         *ui.List
}

func openPicker[T any](env *shell.Env, title string, options []option[T], pick func(T)) {
	env.Nav.Open(&picker[T]{env: env, title: title, all: options, shown: options, pick: pick})
}

func (p *picker[T]) Build() fyne.CanvasObject {
	env := p.env
	p.list = ui.NewFittedList(ui.Scaled(ui.TouchSize), len(p.shown)+1, p.row, p.list)
	field := env.NewEntry(p.typed, env.Text("filter.find"), p.narrow)
	field.OnSubmitted = func(string) { env.Nav.PutKeyboardAway() }
	search := ui.Readable(ui.Pad(ui.Margin, 4, ui.HBox(8, ui.IconSearch.Image(22, ui.Muted), ui.Grow(field))))
	return ui.Between(ui.Column(0, env.Bar(p.title, nil), search), p.list.Scroll, nil)
}

func (p *picker[T]) narrow(typed string) {
	p.typed, p.shown = typed, nil
	wanted := library.Searchable(strings.TrimSpace(typed))
	for _, o := range p.all {
		if strings.Contains(library.Searchable(o.name), wanted) {
			p.shown = append(p.shown, o)
		}
	}
	p.list.ScrollToTop()
	p.list.Reset(len(p.shown) + 1)
}

func (p *picker[T]) row(index int) fyne.CanvasObject {
	o, games := option[T]{name: p.env.Text("filter.any")}, ""
	if index > 0 {
		o = p.shown[index-1]
		games = strconv.Itoa(o.games)
	}
	name := words.OneLine(o.name)
	line := ui.HBox(10, ui.Grow(ui.NewLabel(name, ui.Body.Tight()).Abridged(3)), ui.NewLabel(games, ui.Caption).Lines(1))
	button := ui.Bare(name, ui.Pad(8, 10, line), func() {
		p.pick(o.value)
		p.env.Nav.Pop()
	})
	return ui.Pad(8, 0, ui.Column(0, button, ui.Pad(6, 0, ui.Divider())))
}
