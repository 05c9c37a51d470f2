// Package choices is the pickers that a new game and a challenge share.
package choices

import (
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

const pictureSize = 44

// Side picks the player's side.
func (f Form) Side() fyne.CanvasObject {
	w := f.Env.Words
	return f.seat(w.Text("newgame.side"),
		ui.Option[prefs.SideChoice]{Value: prefs.FirstSide, Text: w.Side(f.Kind.ID(), game.First), Picture: f.Kind.Token(game.First, pictureSize)},
		ui.Option[prefs.SideChoice]{Value: prefs.SecondSide, Text: w.Side(f.Kind.ID(), game.Second), Picture: f.Kind.Token(game.Second, pictureSize)})
}

// Opener takes the place of Side in a Swap2 game against the computer. It picks who places the first stones.
func (f Form) Opener() fyne.CanvasObject {
	w := f.Env.Words
	return f.seat(w.Text("gomoku_swap2.opener"),
		ui.Option[prefs.SideChoice]{Value: prefs.FirstSide, Text: w.Text("game.you"), Picture: picture(ui.IconPerson)},
		ui.Option[prefs.SideChoice]{Value: prefs.SecondSide, Text: w.Text("gomoku_swap2.opponent"), Picture: picture(ui.IconComputer)})
}

func (f Form) seat(heading string, first, second ui.Option[prefs.SideChoice]) fyne.CanvasObject {
	options := []ui.Option[prefs.SideChoice]{first, second, {Value: prefs.RandomSide, Text: f.Env.Text("newgame.random"), Picture: picture(ui.IconDice)}}
	choose := func(side prefs.SideChoice) { f.Change(func(n *prefs.NewGame) { n.Side = side }) }
	return ui.Section(heading, ui.Choice(0, options, f.Chosen.Side, choose))
}

func picture(icon ui.Icon) fyne.CanvasObject {
	return ui.Sized(pictureSize, pictureSize, ui.Center(icon.Image(34, ui.Muted)))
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
