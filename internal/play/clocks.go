package play

import (
	"time"

	"chuhe/internal/game"
)

// Resume starts the clock of the side to move.
func (g *Game) Resume(now time.Time) {
	if g.resumed.IsZero() {
		g.resumed = now
	}
}

// Pause stops the clocks.
func (g *Game) Pause(now time.Time) {
	g.thought, g.resumed = g.turnTime(now), time.Time{}
}

// Running reports whether time is passing for the side to move.
func (g *Game) Running() bool { return !g.resumed.IsZero() && !g.Outcome().Over() }

// Spent returns the time that a side's moves have taken, without the present turn.
func (g *Game) Spent(side game.Side) (spent time.Duration) {
	for step := range g.steps() {
		if g.actor(step) == side {
			spent += g.spentOn(step)
		}
	}
	return spent
}

// Used returns all the time that a side has taken.
func (g *Game) Used(side game.Side, now time.Time) time.Duration {
	if side == g.ToAct() {
		return g.Spent(side) + g.turnTime(now)
	}
	return g.Spent(side)
}

// Left returns how long a side may think, under a limited time control, before it loses on time.
func (g *Game) Left(side game.Side, now time.Time) time.Duration {
	return g.Dial(side, now).Left()
}

// CheckFlag ends the game if the side to move has run out of time, and reports whether it just did.
func (g *Game) CheckFlag(now time.Time) bool {
	if !g.setup.Clock.Limited() || g.Outcome().Over() || g.Left(g.ToAct(), now) > 0 {
		return false
	}
	g.declare(game.Outcome{Result: game.WinFor(g.ToAct().Other()), Reason: game.Timeout}, g.turnTime(now))
	return true
}

func (g *Game) turnTime(now time.Time) time.Duration {
	if !g.Running() {
		return g.thought
	}
	return g.thought + max(now.Sub(g.resumed), 0)
}

func (g *Game) startTurn(now time.Time) {
	g.thought = 0
	if !g.resumed.IsZero() {
		g.resumed = now
	}
}
