// Package choices is the pickers that a new game and a challenge share.
package choices

import (
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/internal/prefs"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// Form makes pickers for the fields of a prefs.NewGame.
type Form struct {
	Env    *shell.Env
	Kind   kinds.Kind
	Chosen prefs.NewGame
	// Change is given each choice as soon as it is made.
	Change func(func(*prefs.NewGame))
}

// Side picks the player's side.
func (f Form) Side() fyne.CanvasObject {
	const size = 44
	w := f.Env.Words
	return ui.Section(w.Text("newgame.side"), ui.Choice(0, []ui.Option[prefs.SideChoice]{
		{Value: prefs.FirstSide, Text: w.Side(f.Kind.ID(), game.First), Picture: f.Kind.Token(game.First, size)},
		{Value: prefs.SecondSide, Text: w.Side(f.Kind.ID(), game.Second), Picture: f.Kind.Token(game.Second, size)},
		{Value: prefs.RandomSide, Text: w.Text("newgame.random"), Picture: ui.Sized(size, size, ui.Center(ui.IconDice.Image(34, ui.Muted)))},
	}, f.Chosen.Side, func(side prefs.SideChoice) { f.Change(func(n *prefs.NewGame) { n.Side = side }) }))
}

// Handicap picks a handicap, and then who gives it. A giver's value is true for the player's own side.
func (f Form) Handicap(givers []ui.Option[bool]) fyne.CanvasObject {
	var options []ui.Option[play.Handicap]
	for _, handicap := range []play.Handicap{play.NoHandicap, play.OneHorse, play.TwoHorses, play.OneChariot} {
		options = append(options, ui.Option[play.Handicap]{Value: handicap, Text: f.Env.Words.Handicap(handicap)})
	}
	choose := func(handicap play.Handicap) { f.Change(func(n *prefs.NewGame) { n.Handicap = handicap }) }
	section := ui.Section(f.Env.Text("newgame.handicap"), ui.Choice(0, options, f.Chosen.Handicap, shell.ThenRebuild(f.Env, choose)))
	if f.Chosen.Handicap != play.NoHandicap {
		section.Add(ui.Choice(0, givers, f.Chosen.OwnHandicap, func(own bool) { f.Change(func(n *prefs.NewGame) { n.OwnHandicap = own }) }))
	}
	return section
}

var timeControls = []play.TimeControl{
	{},
	{Base: 3 * time.Minute, Increment: 2 * time.Second},
	{Base: 5 * time.Minute, Increment: 3 * time.Second},
	{Base: 10 * time.Minute, Increment: 5 * time.Second},
	{Base: 20 * time.Minute, Increment: 10 * time.Second},
	{Base: 60 * time.Minute, Increment: 30 * time.Second},
}

// Clock picks a time control.
func (f Form) Clock() fyne.CanvasObject {
	var options []ui.Option[play.TimeControl]
	for _, control := range timeControls {
		options = append(options, ui.Option[play.TimeControl]{Value: control, Text: f.Env.Words.TimeControl(control)})
	}
	choose := func(control play.TimeControl) { f.Change(func(n *prefs.NewGame) { n.Clock = control }) }
	return ui.Section(f.Env.Text("newgame.clock"), ui.Choice(3, options, f.Chosen.Clock, choose),
		ui.Pad(2, 0, ui.NewLabel(f.Env.Text("newgame.clock_detail"), ui.Caption)))
}
