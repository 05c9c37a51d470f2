package screens

import (
	"crypto/rand"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/internal/prefs"
	"chuhe/internal/record"
	"chuhe/screens/internal/ui"
)

// offerGame asks against whom to play on from a place in a record.
func (a *app) offerGame(at *record.Cursor) {
	kind := a.kind(at.Record().Variant.Kind)
	variant, moves := at.Record().Variant, at.Node().Moves()
	if !goesOn(variant, moves) {
		// The referee would have stopped the game on the way, so it starts afresh from here.
		variant, moves = kind.positionOf(at.Board()), nil
	}
	if !goesOn(variant, moves) {
		a.tell(a.text("game.cannot_start"), a.text("study.game_over"))
		return
	}
	start := func(title string, choices prefs.NewGame) func() {
		choices.Side = [...]prefs.SideChoice{prefs.FirstSide, prefs.SecondSide}[at.Board().Turn()]
		return func() { a.open(&newGamePage{app: a, title: title, variant: variant, choices: &choices, given: moves}) }
	}
	a.showSheet(sheet{build: func() fyne.CanvasObject {
		computer, friend := a.text("menu.play"), a.text("menu.two_players")
		return sheetBody(a.text("study.play_from_here"), "", ui.Group(
			ui.Link(ui.IconComputer, computer, "", start(computer, *kind.versusComputer())),
			ui.Link(ui.IconPeople, friend, "", start(friend, a.settings.TwoPlayers))),
			ui.Secondary(ui.IconClose, a.text("common.cancel"), a.closeSheet))
	}})
}

func goesOn(variant game.Variant, moves []game.Move) bool {
	board, err := variant.NewBoard()
	for i := 0; err == nil && i < len(moves); i++ {
		err = board.Play(moves[i])
	}
	return err == nil && !board.Outcome().Over()
}

// startGameAfter is startGame with moves that are on the board already.
func (a *app) startGameAfter(setup play.Setup, moves []game.Move) {
	saved := play.Saved{ID: rand.Text(), Started: a.clock.Now(), Setup: setup}
	saved.Setup.Continued = len(moves) > 0
	for _, move := range moves {
		saved.Plies = append(saved.Plies, play.Ply{Move: move, Given: true})
	}
	a.openGame(play.Restore(saved))
}
