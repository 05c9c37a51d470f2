package play

import (
	"time"

	"chuhe/internal/ai/effort"
)

const (
	// On a clock, a usual move takes the increment and a share of the time that is left, up to longestUsual.
	clockShare   = 150
	longestUsual = 15 * time.Second
	// No pause takes more than this share of the time that is left, so the computer never loses by one.
	mostOfClock = 10
)

// pondering is what the computer knows of its time as its turn begins.
type pondering struct {
	// glance is the time for a move that needs no thought.
	glance time.Duration
	// instant makes every move one of those.
	instant bool
	// left is zero if there is no clock.
	left, increment time.Duration
}

// over returns the time that a person would take over a move. It includes the search.
func (p pondering) over(e effort.Effort) time.Duration {
	pause := p.glance
	if e.Kind == effort.Considered && !p.instant && p.glance > 0 {
		usual := 3 * p.glance
		if p.left > 0 {
			usual = min(p.increment+p.left/clockShare, longestUsual)
		}
		pause = max(pause, time.Duration(float64(usual)*(0.4+1.8*e.Difficulty)))
	}
	if p.left > 0 {
		return min(pause, p.left/mostOfClock)
	}
	return pause
}

func (t *Table) pondering() pondering {
	p := pondering{glance: t.env.Pace, instant: t.env.Instant != nil && t.env.Instant()}
	if p.instant {
		p.glance /= 3 // the player's own move must still be seen to land
	}
	if control := t.game.setup.Clock; control.Limited() {
		p.left, p.increment = max(t.game.Dial(t.game.ToAct(), t.now()).Allowance(), time.Millisecond), control.Increment
	}
	return p
}
