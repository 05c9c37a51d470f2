package librarypage

import (
	"cmp"
	"strconv"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/opening"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

var sortKeys = [...]string{
	library.ByAdded: "filter.by_added", library.ByNewest: "filter.by_newest", library.ByOldest: "filter.by_oldest",
	library.ByName: "filter.by_name", library.ByOpening: "filter.by_opening", library.ByShortest: "filter.by_shortest",
}

// filterPage changes the filter and the order of the list below it.
type filterPage struct {
	env     *shell.Env
	of      *page
	choices library.Choices
}

func (p *page) openFilter() {
	f, stillHere := &filterPage{env: p.env, of: p}, p.env.Nav.Here()
	f.count(func() {
		if stillHere() {
			p.env.Nav.Open(f)
		}
	})
}

func (p *page) clearFilter() {
	p.asked = library.Query{Text: p.asked.Text}
	p.list.ScrollToTop()
	p.env.Nav.Rebuild()
	p.relist()
}

// filterSummary is "" unless there is a filter or an order.
func (p *page) filterSummary() string {
	env, q := p.env, p.asked
	parts := []string{words.OneLine(q.Player), "", p.openingsName(), yearText(q.Year)}
	if q.Outcome != "" {
		parts[1] = p.outcomeName(q.Outcome)
	}
	if q.Kind != "" {
		parts = append(parts, p.opener.Kinds.Name(q.Kind))
	}
	if q.Favourites {
		parts = append(parts, env.Text("library.favourites"))
	}
	if q.Sort != library.ByAdded {
		parts = append(parts, env.Text(sortKeys[q.Sort]))
	}
	return words.Join(parts...)
}

func (p *page) outcomeName(outcome library.Outcome) string {
	if p.asked.Player == "" && (outcome == library.Won || outcome == library.Lost) {
		return p.env.Text("library.you_" + string(outcome))
	}
	return p.env.Text("filter.outcome_" + string(outcome))
}

func (p *page) openingsName() string {
	if len(p.asked.Openings) == 0 {
		return ""
	}
	return p.env.Words.Opening(p.asked.Openings[0])
}

func yearText(year int) string {
	if year == 0 {
		return ""
	}
	return strconv.Itoa(year)
}

// count finds the choices in the background.
func (f *filterPage) count(then func()) {
	q := f.of.place.within(f.of.query())
	var choices library.Choices
	f.env.Profile.WithLibrary(func(l *library.Library) error {
		choices = l.Choices(q)
		return nil
	}, func(error) {
		f.choices = choices
		then()
	})
}

// setter returns the callback of a control.
func setter[T any](f *filterPage, field *T) func(T) {
	return func(value T) {
		*field = value
		f.of.list.ScrollToTop()
		f.count(func() {
			if f.env.Nav.IsTop(f) {
				f.env.Nav.Rebuild()
			}
		})
	}
}

func (f *filterPage) Build() fyne.CanvasObject {
	env, q, anything := f.env, &f.of.asked, f.env.Text("filter.any")
	rows := []fyne.CanvasObject{
		ui.Link(ui.IconPerson, env.Text("filter.player"), cmp.Or(words.OneLine(q.Player), anything), f.pickPlayer),
		ui.Link(ui.IconBook, env.Text("filter.opening"), cmp.Or(f.of.openingsName(), anything), f.pickOpening),
		ui.Link(ui.IconHourglass, env.Text("filter.year"), cmp.Or(yearText(q.Year), anything), f.pickYear),
	}
	if f.of.place.position == nil {
		rows = append(rows, ui.Link(ui.IconBoard, env.Text("filter.position"), env.Text("filter.position_detail"), env.Go.Analyse))
	}
	if !f.of.place.favourites {
		rows = append(rows, ui.Toggle(ui.IconStar, env.Text("filter.favourites"), "", q.Favourites, setter(f, &q.Favourites)))
	}
	outcomes := []ui.Option[library.Outcome]{{Text: anything}}
	for _, outcome := range f.choices.Outcomes {
		outcomes = append(outcomes, ui.Option[library.Outcome]{Value: outcome, Text: f.of.outcomeName(outcome)})
	}
	var sorts []ui.Option[library.Sort]
	for sort, key := range sortKeys {
		sorts = append(sorts, ui.Option[library.Sort]{Value: library.Sort(sort), Text: env.Text(key)})
	}
	body := ui.Column(14,
		ui.Section(env.Text("filter.order"), ui.Choice(3, sorts, q.Sort, setter(f, &q.Sort))),
		ui.Group(rows...),
		ui.Section(env.Text("filter.result"), ui.Choice(3, outcomes, q.Outcome, setter(f, &q.Outcome))),
		f.kindChoice())
	reset := ui.Tool(ui.IconClose, env.Text("filter.clear"), func() { setter(f, q)(library.Query{Text: q.Text}) })
	return ui.Page(env.Bar(env.Text("filter.heading"), reset.SetEnabled(f.of.filterSummary() != "")), body,
		ui.Primary(ui.IconCheck, env.Text("filter.show", f.choices.Games), env.Nav.Pop))
}

// kindChoice is nil while the games are all of one kind.
func (f *filterPage) kindChoice() fyne.CanvasObject {
	q := &f.of.asked
	if len(f.choices.Kinds) < 2 && q.Kind == "" {
		return nil
	}
	options := []ui.Option[game.Kind]{{Text: f.env.Text("filter.any")}}
	for _, kind := range f.choices.Kinds {
		options = append(options, ui.Option[game.Kind]{Value: kind, Text: f.of.opener.Kinds.Name(kind)})
	}
	return ui.Section(f.env.Text("filter.kind"), ui.Choice(3, options, q.Kind, setter(f, &q.Kind)))
}

func (f *filterPage) pickPlayer() {
	var options []option[string]
	for _, player := range f.choices.Players {
		options = append(options, option[string]{value: player.Value, name: player.Value, games: player.Games})
	}
	openPicker(f.env, f.env.Text("filter.player"), options, setter(f, &f.of.asked.Player))
}

func (f *filterPage) pickYear() {
	var options []option[int]
	for _, year := range f.choices.Years {
		options = append(options, option[int]{value: year.Value, name: yearText(year.Value), games: year.Games})
	}
	openPicker(f.env, f.env.Text("filter.year"), options, setter(f, &f.of.asked.Year))
}

// pickOpening takes the codes of one name together. The search finds a single code.
func (f *filterPage) pickOpening() {
	codes, games := map[string][]opening.Code{}, map[opening.Code]int{}
	for _, count := range f.choices.Openings {
		games[count.Value] = count.Games
	}
	var names []string
	for _, code := range opening.Codes() {
		name := f.env.Words.Opening(code)
		if codes[name] == nil {
			names = append(names, name)
		}
		codes[name] = append(codes[name], code)
	}
	var options []option[[]opening.Code]
	for _, name := range names {
		o := option[[]opening.Code]{value: codes[name], name: string(codes[name][0]) + " " + name}
		for _, code := range o.value {
			o.games += games[code]
		}
		if o.games > 0 {
			options = append(options, o)
		}
	}
	openPicker(f.env, f.env.Text("filter.opening"), options, setter(f, &f.of.asked.Openings))
}
