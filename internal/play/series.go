package play

import (
	"time"

	"chuhe/internal/game"
)

// Series is the running score of two players at one device. Player 0 began its first game.
type Series struct {
	Wins  [2]int `json:"wins"` // by player
	Draws int    `json:"draws"`
	// Swapped is set for a game that player 1 begins.
	Swapped bool `json:"swapped"`
}

// Series returns the score before this game.
func (g *Game) Series() Series { return g.series }

// Player returns the number, 0 or 1, of the player who now has a side.
func (g *Game) Player(side game.Side) int {
	if (side == g.Opener()) != g.series.Swapped {
		return 0
	}
	return 1
}

// Score is Series with this game counted, if it is over.
func (g *Game) Score() Series {
	score, outcome := g.series, g.Outcome()
	if winner, won := outcome.Result.Winner(); won {
		score.Wins[g.Player(winner)]++
	} else if outcome.Over() {
		score.Draws++
	}
	return score
}

// Rematch starts the next game on the same terms. Two players keep their score, and change sides if this game is over.
func (g *Game) Rematch(now time.Time) (*Game, error) {
	setup, series := g.StartingSetup(), g.series
	if setup.TwoPlayers() && g.Outcome().Over() {
		setup, series = setup.Swapped(), g.Score()
		series.Swapped = !series.Swapped
	}
	next, err := NewGame(setup, now)
	if err == nil {
		next.series = series
	}
	return next, err
}
