package words

import (
	"cmp"
	"strconv"

	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/play"
)

// Side names a side. Each game's words are in the file of its name, such as xiangqi.toml.
func (w *Words) Side(kind game.Kind, side game.Side) string {
	return w.Text(string(kind) + ".side_" + strconv.Itoa(int(side)))
}

// Result says who won, to someone who played neither side.
func (w *Words) Result(kind game.Kind, result game.Result) string {
	if winner, won := result.Winner(); won {
		return w.Text("game.side_wins", w.Side(kind, winner))
	}
	if result == game.Draw {
		return w.Text("game.draw")
	}
	return w.Text("library.no_result")
}

// OwnResult says who won, to the players at this device.
func (w *Words) OwnResult(setup play.Setup, result game.Result) string {
	winner, decided := result.Winner()
	own, alone := setup.OnlyHuman()
	switch {
	case !decided || !alone:
		return w.Result(setup.Variant.Kind, result)
	case winner == own:
		return w.Text("game.you_win")
	default:
		return w.Text("game.you_lose")
	}
}

// Reason says why a game ended. In its text {1} is the winner's side and {2} the loser's.
// It is empty for a reason that only another program knows.
func (w *Words) Reason(kind game.Kind, outcome game.Outcome) string {
	winner, _ := outcome.Result.Winner()
	for _, key := range []string{string(kind) + ".ended_" + string(outcome.Reason), "game.ended_" + string(outcome.Reason)} {
		if w.Has(key) {
			return w.Text(key, w.Side(kind, winner), w.Side(kind, winner.Other()))
		}
	}
	return ""
}

// Handicap names a handicap.
func (w *Words) Handicap(handicap play.Handicap) string {
	if handicap == play.NoHandicap {
		return w.Text("newgame.no_handicap")
	}
	return w.Text("newgame.handicap_" + string(handicap))
}

// Collection names a collection of the library.
func (w *Words) Collection(c library.Collection) string {
	switch c {
	case library.MyGames:
		return w.Text("library.my_games")
	case library.Imported:
		return w.Text("library.imported")
	}
	return OneLine(string(c))
}

// Players names the players of a game in the library, or is empty.
func (w *Words) Players(s library.Summary) string {
	if s.First == "" && s.Second == "" {
		return ""
	}
	return w.Text("library.versus", cmp.Or(s.First, "?"), cmp.Or(s.Second, "?"))
}

// Title is the best name that a game in the library has, on one line.
func (w *Words) Title(s library.Summary) string {
	fallback := w.Text("library.untitled")
	if s.Plies == 0 {
		fallback = w.Text("library.position")
	}
	return OneLine(cmp.Or(s.Name, s.Title, w.Players(s), s.Event, s.Opening, fallback))
}
