package rival

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/ladder"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// NextBanner starts a game against the level that follows latest, and says why that one.
func NextBanner(env *shell.Env, kind kinds.Kind, latest int, side float32) *ui.Button {
	id, results := kind.ID(), env.Profile.Results.Get()
	level, why := results.Next(id, latest), env.Text("ladder.next")
	switch rating := results.Ratings[id]; {
	case rating.Placement.Underway():
		why = PlacementGame(env, rating.Placement)
	case rating.Placed:
		why = env.Text("ladder.placed")
	case results.Total(id).Games() == 0:
		why = env.Text("ladder.first")
	case ladder.Rung(id, level) < ladder.Rung(id, latest):
		why = env.Text("ladder.easier")
	}
	return ui.PictureBanner(Picture(env, id, level, side), why, PlayText(env, kind, level),
		kinds.OpponentTitle(env.Words, kind, level), func() { env.Go.Challenge(id, level) })
}

// PlayText is the words of a button that starts a game against a level.
func PlayText(env *shell.Env, kind kinds.Kind, level int) string {
	return env.Text("ladder.play", kinds.OpponentName(env.Words, kind.ID(), level))
}

// PlacementGame says which game of the match comes next.
func PlacementGame(env *shell.Env, p ladder.Placement) string {
	return env.Text("ladder.placement_game", p.Played+1, ladder.PlacementGames)
}

// PlacementLink explains the placement match, and then begins it or goes on with it.
func PlacementLink(env *shell.Env, kind kinds.Kind) fyne.CanvasObject {
	id, results := kind.ID(), env.Profile.Results
	placement, detail := results.Get().Ratings[id].Placement, env.Text("ladder.placement_offer")
	if placement.Underway() {
		detail = PlacementGame(env, placement)
	}
	play := func() {
		results.Set(results.Get().Placing(id))
		env.Nav.Rebuild() // the player may yet decline to replace a game
		env.Go.Challenge(id, results.Get().Ratings[id].Placement.Level(id))
	}
	stop := func() {
		results.Set(results.Get().NotPlacing(id))
		env.Nav.Rebuild()
	}
	return ui.Link(ui.IconChart, env.Text("ladder.placement"), detail, func() {
		env.Dialogs.Sheet(func() *fyne.Container {
			decline := env.Dialogs.CancelButton()
			if placement.Underway() {
				decline = ui.Secondary(ui.IconClose, env.Text("ladder.placement_stop"), env.Dialogs.AfterClosingSheet(stop))
			}
			return shell.SheetBody(env.Text("ladder.placement"), env.Text("ladder.placement_about"),
				ui.Grid(0, ui.Gap, decline, ui.Primary(ui.IconPlay, env.Text("newgame.start"), env.Dialogs.AfterClosingSheet(play))))
		})
	})
}

// Record says how the player has done against a level.
func Record(env *shell.Env, tally ladder.Tally) string {
	if tally.Games() == 0 {
		return env.Text("newgame.no_results")
	}
	return env.Text("newgame.results", tally.Wins, tally.Draws, tally.Losses)
}
