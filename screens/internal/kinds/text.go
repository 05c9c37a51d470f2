package kinds

import (
	"chuhe/internal/game"
	"chuhe/internal/ladder"
	"chuhe/internal/play"
	"chuhe/screens/internal/words"
)

// LevelText gives a level's number and name.
func LevelText(w *words.Words, kind Kind, level int) string {
	return words.Join(w.Text("game.level", level), kind.LevelName(level))
}

// LevelAdvice suggests another level after a run of wins or losses. Otherwise its text is empty.
func LevelAdvice(w *words.Words, kind Kind, results ladder.Results, level int) (text string, suggested int) {
	switch suggested = results.Suggest(kind.ID(), level, kind.Levels()); {
	case suggested > level:
		return w.Text("newgame.move_up", results.At(kind.ID(), level).Streak, suggested), suggested
	case suggested < level:
		return w.Text("newgame.move_down", suggested), suggested
	default:
		return "", level
	}
}

// SeatName names the player of a side.
func SeatName(w *words.Words, kind Kind, setup play.Setup, side game.Side) string {
	seat := setup.Seats[side]
	own, alone := setup.OnlyHuman()
	switch {
	case alone && own == side:
		return w.Text("game.you")
	case seat.Name != "":
		return seat.Name
	case seat.Kind == play.Computer:
		return kind.LevelName(seat.Level)
	default:
		return w.Side(kind.ID(), side)
	}
}

// Summary describes an unfinished game in one line. It names any game but the registry's first.
func (r Registry) Summary(w *words.Words, saved play.Saved) string {
	kind, err := r.Of(saved.Kind())
	if err != nil {
		return r.Name(saved.Kind())
	}
	opponent := w.Text("menu.two_players")
	if own, alone := saved.Setup.OnlyHuman(); alone {
		opponent = w.Text("game.against", SeatName(w, kind, saved.Setup, own.Other()))
		if seat := saved.Setup.Seats[own.Other()]; seat.Kind == play.Computer {
			opponent = w.Text("game.against_level", seat.Level)
		}
	}
	var name string
	if kind.ID() != r[0].ID() {
		name = kind.Name()
	}
	return words.Join(name, opponent, w.Text(string(kind.ID())+".move_number", kind.MoveNumber(game.First, len(saved.Plies))))
}
