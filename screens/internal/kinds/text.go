package kinds

import (
	"chuhe/internal/game"
	"chuhe/internal/ladder"
	"chuhe/internal/play"
	"chuhe/screens/internal/words"
)

// LevelNumber gives a level's place on the ladder.
func LevelNumber(w *words.Words, kind game.Kind, level int) string {
	return w.Text("game.level", ladder.Rung(kind, level))
}

// OpponentTitle says in a few words who plays at a level, or else gives its name.
func OpponentTitle(w *words.Words, kind Kind, level int) string {
	if figure, ok := ladder.FigureAt(kind.ID(), level); ok {
		return w.Text("figure." + figure.Key + "_title")
	}
	return kind.LevelName(level)
}

// OpponentName stands for a level in a sentence.
func OpponentName(w *words.Words, kind game.Kind, level int) string {
	if figure, ok := ladder.FigureAt(kind, level); ok {
		return w.Text("figure." + figure.Key)
	}
	return w.Text("ladder.level", ladder.Rung(kind, level))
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
		if _, ok := ladder.FigureAt(kind.ID(), seat.Level); ok {
			return OpponentName(w, kind.ID(), seat.Level)
		}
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
			opponent = w.Text("game.against", OpponentName(w, kind.ID(), seat.Level))
		}
	}
	var name string
	if kind.ID() != r[0].ID() {
		name = kind.Name()
	}
	return words.Join(name, opponent, w.Text(string(kind.ID())+".move_number", kind.MoveNumber(game.First, len(saved.Plies))))
}
