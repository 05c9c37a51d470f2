// Package reviewpage sums up a xiangqi game, and steps through it with the coach's verdicts.
package reviewpage

import (
	"chuhe/internal/book"
	"chuhe/internal/coach/review"
	"chuhe/internal/coach/reviewer"
	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/screens/internal/chart"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// gradeLooks gives each grade its usual sign, so that none is told by colour alone.
var gradeLooks = map[review.Grade]struct {
	sign string
	tint ui.Tint
}{
	review.Great: {"!", ui.Good}, review.Best: {"", ui.Good}, review.Good: {"", ui.Ink},
	review.Inaccuracy: {"?!", ui.Muted}, review.Mistake: {"?", ui.Caution}, review.Blunder: {"??", ui.Accent},
}

// reviewed is the game, which the summary and the board share. A ply counts its moves from 0.
type reviewed struct {
	env     *shell.Env
	kind    kinds.Kind
	entry   library.Entry
	session *reviewer.Session
	// stopped is set once the player has stopped the analysis.
	stopped bool
	// exit is where the game leaves the book, or nil.
	exit *book.Exit
}

// Open reviews the main line of an entry, unless the player goes to another page before that is ready.
func Open(env *shell.Env, kind kinds.Kind, analyst review.Analyst, entry library.Entry) {
	if err := entry.Record.Check(); err != nil {
		env.Dialogs.Tell(env.Text("library.cannot_open"), env.Words.Fault(err))
		return
	}
	stillHere := env.Nav.Here()
	services := reviewer.Env{Profile: env.Profile, Analyst: analyst, Clock: env.Clock, Post: env.Post}
	reviewer.Open(services, entry, func(session *reviewer.Session, warning error) {
		if !stillHere() {
			return
		}
		if warning != nil {
			env.Dialogs.Toast(env.Words.StorageProblem(warning))
		}
		r := &reviewed{env: env, kind: kind, entry: entry, session: session}
		r.exit = r.findExit()
		env.Nav.Open(&Summary{env: env, session: session, game: r})
	})
}

// follow has the analysis go on for a page that has become active, and tell it of each verdict.
func (r *reviewed) follow(page shell.Page, updated func()) {
	r.session.OnUpdate = func() {
		if r.env.Nav.IsTop(page) {
			updated()
		}
	}
	if !r.stopped {
		r.session.Start()
	}
}

func (r *reviewed) drawChart(c *chart.Chart) {
	var marks []chart.Mark
	for ply, m := range r.session.Result().Moves {
		if m.Serious() {
			marks = append(marks, chart.Mark{Ply: ply + 1, Grave: m.Grade() == review.Blunder})
		}
	}
	c.Set(r.session.Result().Chances(), marks)
}

func (r *reviewed) moveNumber(ply int) int {
	return r.kind.MoveNumber(game.SideOf(r.session.Result().Start.Turn()), ply)
}
