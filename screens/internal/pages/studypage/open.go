package studypage

import (
	"chuhe/internal/library"
	"chuhe/internal/study"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/shell"
)

// Opener opens the study board.
type Opener struct {
	Env     *shell.Env
	Kinds   kinds.Registry
	Analyst Analyst
}

// Study shows a game.
func (o Opener) Study(entry library.Entry) {
	o.open(entry, o.show)
}

// open makes the page for a game and passes it on, unless the game is open already or cannot be.
func (o Opener) open(entry library.Entry, then func(*page)) {
	env := o.Env
	if open := o.find(entry.ID); open != nil {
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

func (o Opener) find(id string) shell.Page {
	return o.Env.Nav.Find(func(open shell.Page) bool {
		p, ok := open.(*page)
		return ok && id != "" && p.session.Entry().ID == id
	})
}

func (o Opener) show(p *page) { o.Env.Nav.Open(p) }
