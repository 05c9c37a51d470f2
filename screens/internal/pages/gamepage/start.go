package gamepage

import (
	"time"

	"chuhe/internal/coach/review"
	"chuhe/internal/game"
	"chuhe/internal/ladder"
	"chuhe/internal/play"
	"chuhe/internal/prefs"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// Starter opens games that are played on this device.
type Starter struct {
	Env    *shell.Env
	Kinds  kinds.Registry
	Engine play.Engine
	// Pace is the least time that the computer takes over a move.
	Pace    time.Duration
	Analyst review.Analyst
}

// Continue opens the game in progress of a kind.
func (s Starter) Continue(kind game.Kind) { s.open(play.Restore(s.Env.Profile.Games().Of(kind))) }

// Start begins a game, with moves that are on the board already. It asks first if that replaces an unfinished one.
func (s Starter) Start(setup play.Setup, moves []game.Move) {
	env, current := s.Env, s.Env.Profile.Games().Of(setup.Variant.Kind)
	if !current.Underway() {
		s.begin(setup, moves)
		return
	}
	env.Dialogs.Ask(shell.Question{
		Title: env.Text("game.replace_title"), Body: env.Text("game.replace_body", s.Kinds.Summary(env.Words, current)),
		Icon: ui.IconPlay, Yes: env.Text("game.replace"), Accepted: func() { s.begin(setup, moves) },
	})
}

func (s Starter) begin(setup play.Setup, moves []game.Move) {
	settings, kind := s.Env.Settings(), setup.Variant.Kind
	if _, level, fair := ladder.Fair(setup); fair && moves == nil && level != settings.NewGame(kind, false).Level {
		s.Env.Profile.Settings.Change(func(s *prefs.Settings) { s.NewGame(kind, false).Level = level }) // the next opponent follows from it
	}
	s.open(play.NewGameAfter(setup, moves, s.Env.Clock.Now()))
}

func (s Starter) open(g *play.Game, err error) { s.openTurned(false, g, err) }

// openTurned is open, with the board the other way round from its usual one if turned.
func (s Starter) openTurned(turned bool, g *play.Game, err error) {
	env := s.Env
	var kind kinds.Kind
	if err == nil {
		kind, err = s.Kinds.Of(g.Setup().Variant.Kind)
	}
	if err != nil {
		env.Dialogs.Tell(env.Text("game.cannot_start"), err.Error())
		return
	}
	table := play.NewTable(g, play.Env{
		Engine: s.Engine, Clock: env.Clock, Post: env.Post, Save: env.Profile.SaveGame,
		Pace: s.Pace, Instant: func() bool { return env.Settings().InstantOpponent },
	})
	page := New(env, kind, table, func(p *Page) Mode { return &localMode{env: env, page: p, starter: s} })
	page.Analyst = s.Analyst
	page.flipped = (page.flipped || g.Series().Swapped) != turned // two players keep their ends of the device
	env.Nav.OpenFromHome(page)
}
