package screens

import (
	"strconv"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/internal/prefs"
)

// gameKind is what the shared pages need to know about one of the games. Its
// words are in the table of its name: xiangqi.side_0, xiangqi.ended_checkmate.
type gameKind interface {
	studyKind
	levels() int
	levelName(level int) string
	// versusComputer is the part of the settings that the next game against the computer starts from.
	versusComputer() *prefs.NewGame
	// token is a picture that stands for a side.
	token(side game.Side, size float32) fyne.CanvasObject
	// moveTexts writes the moves of a board in the player's notation.
	moveTexts(game.Board) []string
	// moveNumber numbers the move that follows ply earlier ones, in a game that first begins.
	moveNumber(first game.Side, ply int) int
	newBoard(*gamePage) gameBoard
	help() page
}

func (a *app) kind(kind game.Kind) gameKind {
	if kind == game.Gomoku {
		return gomokuKind{a}
	}
	return xiangqiKind{a}
}

func (a *app) sideName(kind game.Kind, side game.Side) string {
	return a.text(string(kind) + ".side_" + strconv.Itoa(int(side)))
}

// levelText gives a level's number and name.
func (a *app) levelText(kind game.Kind, level int) string {
	return joinDetails(a.text("game.level", level), a.kind(kind).levelName(level))
}

func (a *app) seatName(setup play.Setup, side game.Side) string {
	seat := setup.Seats[side]
	if own, ok := setup.OnlyHuman(); ok && own == side {
		return a.text("game.you")
	}
	switch {
	case seat.Name != "":
		return seat.Name
	case seat.Kind == play.Computer:
		return a.kind(setup.Variant.Kind).levelName(seat.Level)
	default:
		return a.sideName(setup.Variant.Kind, side)
	}
}

// resultText says who won, to the players at this device.
func (a *app) resultText(setup play.Setup, result game.Result) string {
	winner, decided := result.Winner()
	own, alone := setup.OnlyHuman()
	switch {
	case !decided:
		return a.text("game.draw")
	case !alone:
		return a.text("game.side_wins", a.sideName(setup.Variant.Kind, winner))
	case winner == own:
		return a.text("game.you_win")
	default:
		return a.text("game.you_lose")
	}
}

// reasonText says why a game ended. In its text {1} is the winner's side and {2} the loser's.
func (a *app) reasonText(kind game.Kind, outcome game.Outcome) string {
	key := string(kind) + ".ended_" + string(outcome.Reason)
	if _, ofTheRules := a.language.Text(key); !ofTheRules {
		key = "game.ended_" + string(outcome.Reason)
	}
	winner, _ := outcome.Result.Winner()
	return a.text(key, a.sideName(kind, winner), a.sideName(kind, winner.Other()))
}

// gameSummary describes an unfinished game in one line.
func (a *app) gameSummary(saved play.Saved) string {
	opponent := a.text("menu.two_players")
	if own, alone := saved.Setup.OnlyHuman(); alone {
		opponent = a.text("game.against", a.seatName(saved.Setup, own.Other()))
		if seat := saved.Setup.Seats[own.Other()]; seat.Kind == play.Computer {
			opponent = a.text("game.against_level", seat.Level)
		}
	}
	kind := saved.Setup.Variant.Kind
	number := a.text(string(kind)+".move_number", a.kind(kind).moveNumber(game.First, len(saved.Plies)))
	if kind == game.Gomoku {
		return joinDetails(a.text("gomoku.name"), opponent, number)
	}
	return joinDetails(opponent, number)
}
