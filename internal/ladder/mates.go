package ladder

import (
	"time"

	"chuhe/internal/coach/mate"
	"chuhe/internal/game"
	"chuhe/internal/play"
)

// Mate is a named mate that the player has given.
type Mate struct {
	Times int `json:"times"`
	// First is when it was first given, and FEN the position in which that game ended.
	First time.Time `json:"first"`
	FEN   string    `json:"fen"`
}

// mateGiven returns the named mate with which the player won a game, if it began at the usual start or with a handicap.
func mateGiven(saved play.Saved) (pattern mate.Pattern, fen string) {
	setup := saved.Setup
	own, alone := setup.OnlyHuman()
	setUp := setup.Continued || setup.Variant.FEN != "" && setup.Odds.Handicap == play.NoHandicap
	if saved.Kind() != game.Xiangqi || !alone || setUp || saved.Outcome.Result != game.WinFor(own) {
		return mate.NoPattern, ""
	}
	g, err := play.Restore(saved)
	if err != nil {
		return mate.NoPattern, ""
	}
	played := g.Board().(game.XiangqiBoard).Game
	return mate.Name(played.Start(), played.Moves()), played.Position().FEN()
}

func (r Results) withMate(earned *Earned, pattern mate.Pattern, fen string, at time.Time) Results {
	given, before := r.Mates[pattern]
	if !before {
		given, earned.Mate = Mate{First: at, FEN: fen}, pattern
	}
	given.Times++
	r.Mates = with(r.Mates, pattern, given)
	return r
}
