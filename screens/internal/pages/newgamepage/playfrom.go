package newgamepage

import (
	"math/rand/v2"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/prefs"
	"chuhe/internal/record"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// continuation is a game that goes on from a record. Its choices are its own, and leave the settings alone.
type continuation struct {
	variant game.Variant
	moves   []game.Move
	choices prefs.NewGame
}

// OfferFrom asks against whom to play on from a place in a record, and then opens the page.
func OfferFrom(env *shell.Env, kind kinds.Kind, random *rand.Rand, at *record.Cursor) {
	variant, moves := at.Record().Variant, at.Node().Moves()
	judging := kind.Variant().Judging // it is a new game
	variant.Judging = judging
	if !variant.Continues(moves) {
		// The referee would have stopped the game on the way, so it starts afresh from here.
		variant, moves = kind.VariantAt(at.Board()), nil
		variant.Judging = judging
	}
	if !variant.Continues(moves) {
		env.Dialogs.Tell(env.Text("game.cannot_start"), env.Text("study.game_over"))
		return
	}
	link := func(icon ui.Icon, opponent shell.Opponent) fyne.CanvasObject {
		settings := env.Settings()
		from := &continuation{variant: variant, moves: moves, choices: *settings.NewGame(kind.ID(), opponent == shell.Friend)}
		from.choices.Side = [...]prefs.SideChoice{prefs.FirstSide, prefs.SecondSide}[at.Board().Turn()]
		return ui.Link(icon, opponentText(env, opponent), "", func() {
			env.Nav.Open(&page{env: env, kind: kind, random: random, opponent: opponent, from: from})
		})
	}
	env.Dialogs.Sheet(func() *fyne.Container {
		return shell.SheetBody(env.Text("study.play_from_here"), "",
			ui.Group(link(ui.IconComputer, shell.Computer), link(ui.IconPeople, shell.Friend)), env.Dialogs.CancelButton())
	})
}
