package studypage

import (
	"context"

	"fyne.io/fyne/v2"

	"chuhe/internal/explorer"
	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/task"
	"chuhe/rules"
	"chuhe/screens/internal/kinds/xiangqi"
	"chuhe/screens/internal/replay"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// fewMoves is how many are listed until the player asks for the rest.
const fewMoves = 8

// source is the games that the explorer counts: the masters', or else a collection of the library.
type source struct {
	own        bool
	collection library.Collection // "" is the whole library
}

// exploring shows what has been played in a replay's position, while it is switched on.
type exploring struct {
	env    *shell.Env
	replay *replay.Replay
	// reflow tells the page that rows has another height.
	reflow func()

	on              bool
	source          source
	lookup, listing task.Task

	count        *ui.Label
	marked       *ui.Button
	header, rows *fyne.Container
}

func (e *exploring) position() rules.Position { return xiangqi.PositionOn(e.replay.Cursor().Board()) }

// build returns the row above the moves, which is nil while the explorer is off.
func (e *exploring) build(keep *ui.Button) fyne.CanvasObject {
	env := e.env
	e.rows = ui.Column(6)
	if !e.on {
		return nil
	}
	name := ui.NewLabel(e.sourceName(e.source), ui.Strong).Abridged(1)
	e.count = ui.NewLabel("", ui.Caption.Tight()).Abridged(1)
	choice := ui.Spot(name, ui.Pad(6, 0, ui.HBox(8, ui.IconMenuDown.Image(18, ui.Accent), ui.Grow(ui.Column(0, name, e.count)))), e.chooseSource)
	e.marked = ui.Tool(ui.IconStar, env.Text("explorer.repertoire"), e.offerRepertoire)
	games := ui.Tool(ui.IconSearch, env.Text("explorer.games"), func() { env.Go.GamesAt(e.position(), e.source.collection) })
	e.header = ui.HBox(2, ui.Grow(choice), keep, games, e.marked)
	return replay.Strip(e.header)
}

// arrange follows a tool's coming or going.
func (e *exploring) arrange() {
	if e.on {
		ui.Relayout(e.header)
	}
}

func (e *exploring) sourceName(s source) string {
	switch {
	case !s.own:
		return e.env.Text("explorer.masters")
	case s.collection == "":
		return e.env.Text("explorer.library")
	}
	return e.env.Words.Collection(s.collection)
}

// follow shows the cursor's position.
func (e *exploring) follow() {
	if !e.on {
		return
	}
	e.marked.SetChosen(e.inRepertoire(rules.Red) || e.inRepertoire(rules.Black))
	position, in, l := e.position(), e.source.collection, e.env.Profile.Library()
	if !e.source.own {
		e.draw(explorer.Masters(position), fewMoves)
		return
	}
	e.count.SetText("…")
	ui.Replace(e.rows)
	e.lookup.Start(func(context.Context, func(func())) func() {
		report := explorer.Collection(l, in, position)
		return func() { e.draw(report, fewMoves) }
	})
}

func (e *exploring) stop() {
	e.lookup.Stop()
	e.listing.Stop()
}

func (e *exploring) draw(report explorer.Report, most int) {
	env, position := e.env, e.position()
	var known []rules.Move
	for _, child := range e.replay.Cursor().Node().Children() {
		known = append(known, child.Move.Xiangqi())
	}
	report = report.Preferring(position, known)
	cards := ui.Grid(2, 6)
	for _, c := range report.Moves[:min(len(report.Moves), most)] {
		card := moveCard(env, position, c, func() { e.replay.OnMove(game.Move(c.Move.String())) })
		cards.Objects = append(cards.Objects, card.SetChosen(len(known) > 0 && known[0] == c.Move))
	}
	var more fyne.CanvasObject
	if rest := len(report.Moves) - most; rest > 0 {
		more = ui.Secondary(ui.IconDown, env.Text("explorer.more", rest), func() { e.draw(report, len(report.Moves)) })
	}
	var arrows []game.Move
	for _, m := range report.Main() {
		arrows = append(arrows, game.Move(m.String()))
	}
	e.replay.Board().ShowAdvice(arrows)
	e.count.SetText(env.Text("explorer.count", report.Games))
	ui.Replace(e.rows, cards, more, ui.NewLabel(e.footnote(report), ui.Caption), ui.Space(0))
	e.reflow()
}

func (e *exploring) footnote(report explorer.Report) string {
	switch {
	case len(report.Moves) > 0:
		return e.env.Text("explorer.legend")
	case !e.source.own:
		return e.env.Text("explorer.out_of_book")
	case report.Games > 0:
		return e.env.Text("explorer.all_end")
	}
	return e.env.Text("explorer.none")
}

// chooseSource lists the collections, for which the library may have to be loaded.
func (e *exploring) chooseSource() {
	env, l := e.env, e.env.Profile.Library()
	e.listing.Start(func(context.Context, func(func())) func() {
		shelves := l.Collections()
		return func() { env.Nav.Open(shell.Stateless(func() fyne.CanvasObject { return e.sourcePage(shelves) })) }
	})
}

func (e *exploring) sourcePage(shelves []library.Shelf) fyne.CanvasObject {
	env := e.env
	row := func(icon ui.Icon, s source, detail string) fyne.CanvasObject {
		var tick fyne.CanvasObject
		if s == e.source {
			tick = ui.IconCheck.Image(20, ui.Accent)
		}
		return ui.Row(icon, e.sourceName(s), detail, tick, func() {
			e.source = s
			env.Nav.Pop()
		})
	}
	var own []fyne.CanvasObject
	total := 0
	for _, shelf := range shelves {
		own, total = append(own, row(shell.CollectionIcon(shelf.Collection), source{true, shelf.Collection}, env.Text("explorer.count", shelf.Games))), total+shelf.Games
	}
	var collections fyne.CanvasObject = ui.NewLabel(env.Text("explorer.no_collections"), ui.Note.In(ui.Muted))
	if own != nil {
		collections = ui.Group(append(own, row(ui.IconList, source{own: true}, env.Text("explorer.count", total)))...)
	}
	return ui.Page(env.Bar(env.Text("explorer.source"), nil), ui.Column(18,
		ui.Group(row(ui.IconLesson, source{}, env.Text("explorer.masters_detail", explorer.Masters(rules.Start()).Games))),
		ui.Section(env.Text("library.title"), collections)), nil)
}
