package play

import (
	"time"

	"chuhe/internal/game"
)

const (
	// A clock is urgent with lowTime left for the whole game, or lowMoveTime for the move.
	lowTime, lowMoveTime = 20 * time.Second, 10 * time.Second
	// An engine takes at most a tenth of its clock over a move. Told that it has
	// this many times what the move allows, it keeps well within that.
	movesInHand = 5
)

// Dial is what a side's clock shows under a limited time control.
type Dial struct {
	// Main is what is left of the main time.
	Main time.Duration
	// Periods counts those of byo-yomi that are left, and Period is what is left of the first of them.
	Periods int
	Period  time.Duration
	// Move is what is left of the limit for this move, if there is one.
	Move time.Duration

	control TimeControl
}

// Dial returns a side's clock.
func (g *Game) Dial(side game.Side, now time.Time) Dial {
	c := g.setup.Clock
	d := Dial{Main: c.Base, Periods: c.Periods, Period: c.Byoyomi, Move: c.MoveLimit, control: c}
	for step := range g.steps() {
		if g.actor(step) != side {
			continue
		}
		d = d.after(g.spentOn(step))
		d.Period, d.Move = c.Byoyomi, c.MoveLimit
		// A turn of a Swap2 opening may have several steps, and earns one increment.
		if g.actor(step+1) != side && !d.InByoyomi() {
			d.Main += c.Increment
		}
	}
	if side == g.ToAct() {
		d = d.after(g.turnTime(now))
	}
	return d
}

// after returns the dial when a move has taken so long.
func (d Dial) after(spent time.Duration) Dial {
	overtime := spent - d.Main
	d.Main, d.Move = max(-overtime, 0), max(d.Move-spent, 0)
	if overtime > 0 && d.control.Byoyomi > 0 {
		d.Periods = max(d.Periods-int(overtime/d.control.Byoyomi), 0)
		d.Period -= overtime % d.control.Byoyomi
	}
	if d.Periods == 0 {
		d.Period = 0
	}
	return d
}

// InByoyomi reports whether the main time has given way to byo-yomi.
func (d Dial) InByoyomi() bool { return d.Main == 0 && d.control.Byoyomi > 0 }

// MoveLimitBinds reports whether the move limit would end this move before the main time and the present period do.
func (d Dial) MoveLimitBinds() bool { return d.control.MoveLimit > 0 && d.Move < d.Main+d.Period }

// Left returns how long the side may think before it loses on time.
func (d Dial) Left() time.Duration {
	return d.withinMoveLimit(d.Main+d.Period+time.Duration(max(d.Periods-1, 0))*d.control.Byoyomi, 1)
}

// Allowance returns the time to tell an engine that knows only of a main time, so that it loses no period and keeps the move limit.
func (d Dial) Allowance() time.Duration {
	return d.withinMoveLimit(d.Main+movesInHand*d.Period, movesInHand)
}

func (d Dial) withinMoveLimit(left, moves time.Duration) time.Duration {
	if d.control.MoveLimit == 0 {
		return left
	}
	return min(left, moves*d.Move)
}

// Urgent reports whether the side is about to lose on time, or to lose a period.
func (d Dial) Urgent() bool {
	low := func(left, whole time.Duration) bool { return whole > 0 && left <= min(lowMoveTime, whole/2) }
	if d.control.Byoyomi == 0 {
		return d.Main <= lowTime || low(d.Move, d.control.MoveLimit)
	}
	return low(d.Main+d.Period, d.control.Byoyomi) || low(d.Move, d.control.MoveLimit)
}

// UntilTick returns the time until one of the figures, which show whole seconds rounded up, next changes.
func (d Dial) UntilTick() time.Duration {
	wait := time.Second
	for _, left := range []time.Duration{d.Main, d.Period, d.Move} {
		if left > 0 {
			wait = min(wait, (left-1)%time.Second+1)
		}
	}
	return wait
}
