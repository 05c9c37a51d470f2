package studypage

import (
	"chuhe/internal/coach"
	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/record"
	"chuhe/internal/store"
	"chuhe/internal/study"
	"chuhe/rules"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/shell"
)

// Opener opens the study board.
type Opener struct {
	Env     *shell.Env
	Kinds   kinds.Registry
	Analyst Analyst
	Cache   store.Disk // for solved endings
}

// Study shows a game, and lets the player turn to the others that it is among.
func (o Opener) Study(entry library.Entry, among shell.Among) {
	o.open(entry, func(p *page) {
		p.list.ids = among.IDs
		p.startAt(among.Ply)
		if among.Ply > 0 && p.canExplore() {
			start, _ := entry.Record.Variant.StartPosition() // the page has it on its board
			position, _ := coach.Moves(game.XiangqiMoves(entry.Record.MainLine()[:among.Ply])).PlayFrom(start)
			p.list.sought = &position
		}
		o.Env.Nav.Open(p)
	})
}

// Analyse shows the analysis board: with the moves that were left on it undecided, or else at the usual start.
func (o Opener) Analyse() {
	if open := o.find(func(p *page) bool { return p.session.Loose() }); open != nil {
		o.Env.Nav.PopTo(open) // two pages would share one draft
		return
	}
	show := func(p *page) {
		p.explorer.on = p.canExplore()
		o.Env.Nav.Open(p)
	}
	if session := study.Resume(o.Env.Profile); session != nil {
		if kind, err := o.Kinds.Of(session.Entry().Record.Variant.Kind); err == nil {
			show(newPage(o, kind, session))
			return
		}
	}
	o.open(library.Entry{Record: record.New(game.Variant{Kind: game.Xiangqi})}, show)
}

// AnalyseLine shows some legal moves on a loose board, with the engine on.
func (o Opener) AnalyseLine(start rules.Position, moves []rules.Move) {
	r := record.New(game.XiangqiVariant(start), game.MovesOf(moves)...)
	o.open(library.Entry{Record: r}, func(p *page) {
		p.analysis.on, p.replay.Flipped = true, start.Turn() == rules.Black
		o.Env.Nav.Open(p)
	})
}

// open makes the page for a game and passes it on, unless the game is open already or cannot be.
func (o Opener) open(entry library.Entry, then func(*page)) {
	env := o.Env
	if open := o.find(func(p *page) bool { return entry.ID != "" && p.session.Entry().ID == entry.ID }); open != nil {
		env.Nav.PopTo(open) // two pages would overwrite each other's changes
		return
	}
	kind, err := o.Kinds.Of(entry.Record.Variant.Kind)
	if err != nil {
		env.Dialogs.Tell(env.Text("library.cannot_open"), env.Text("library.unknown_game", o.Kinds.Name(entry.Record.Variant.Kind)))
		return
	}
	session, err := study.Open(env.Profile, entry)
	if err != nil {
		env.Dialogs.Tell(env.Text("library.cannot_open"), env.Words.Fault(err))
		return
	}
	then(newPage(o, kind, session))
}

func (o Opener) find(wanted func(*page) bool) shell.Page {
	return o.Env.Nav.Find(func(open shell.Page) bool {
		p, ok := open.(*page)
		return ok && wanted(p)
	})
}
