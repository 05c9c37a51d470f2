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
func (g *Game) Spent(side game.Side) time.Duration {
	spent, _ := g.usage(side)
	return spent
}

// Used returns all the time that a side has taken.
func (g *Game) Used(side game.Side, now time.Time) time.Duration {
	if side == g.ToAct() {
		return g.Spent(side) + g.turnTime(now)
	}
	return g.Spent(side)
}

// Left returns a side's remaining time under a limited time control.
func (g *Game) Left(side game.Side, now time.Time) time.Duration {
	_, turns := g.usage(side)
	return max(g.setup.Clock.Base+time.Duration(turns)*g.setup.Clock.Increment-g.Used(side, now), 0)
}

// CheckFlag ends the game if the side to move has run out of time, and reports whether it just did.
func (g *Game) CheckFlag(now time.Time) bool {
	if !g.setup.Clock.Limited() || g.Outcome().Over() || g.Left(g.ToAct(), now) > 0 {
		return false
	}
	g.declare(game.Outcome{Result: game.WinFor(g.ToAct().Other()), Reason: game.Timeout}, g.turnTime(now))
	return true
}

// usage returns the time that a side's steps took, and the turns that it has finished.
// A turn of a Swap2 opening may have several steps, and earns one increment.
func (g *Game) usage(side game.Side) (used time.Duration, turns int) {
	for step := range g.steps() {
		if g.actor(step) != side {
			continue
		}
		used += g.spentOn(step)
		if g.actor(step+1) != side {
			turns++
		}
	}
	return used, turns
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
