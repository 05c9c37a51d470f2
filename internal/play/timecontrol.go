package play

import (
	"errors"
	"time"
)

// The most that a TimeControl may name.
const (
	MaxBase    = 24 * time.Hour
	MaxPerMove = time.Hour // of Increment, MoveLimit and Byoyomi
	MaxPeriods = 30
)

// ErrTimeControl refuses a clock that is out of range, or whose parts do not go together.
var ErrTimeControl = errors.New("the time control is impossible")

// TimeControl is each side's time. The zero value is no limit. Its JSON is part of the protocol.
type TimeControl struct {
	// Base is the main time, to which each move adds Increment for as long as any is left.
	Base      time.Duration `json:"base_ns"`
	Increment time.Duration `json:"increment_ns"`
	// MoveLimit (步时), unless it is 0, is the most that one move may take, however much time is left.
	MoveLimit time.Duration `json:"move_limit_ns,omitempty"`
	// Byoyomi (读秒) follows the main time, in Periods of this length. A move made within
	// a period leaves it whole, and one that runs out is lost.
	Byoyomi time.Duration `json:"byoyomi_ns,omitempty"`
	Periods int           `json:"periods,omitempty"`
}

// Limited reports whether a player can run out of time.
func (c TimeControl) Limited() bool { return c.Base > 0 || c.Byoyomi > 0 }

// Plain returns the control without a move limit or byo-yomi, which the first release does not know.
func (c TimeControl) Plain() TimeControl { return TimeControl{Base: c.Base, Increment: c.Increment} }

// Tidied returns the nearest control that passes Check.
func (c TimeControl) Tidied() TimeControl {
	perMove := func(d time.Duration) time.Duration { return min(max(d, 0), MaxPerMove) }
	c = TimeControl{min(max(c.Base, 0), MaxBase), perMove(c.Increment), perMove(c.MoveLimit), perMove(c.Byoyomi), min(max(c.Periods, 1), MaxPeriods)}
	if c.Byoyomi == 0 {
		c.Periods = 0
	}
	if c.Base == 0 {
		c.Increment = 0
	}
	if !c.Limited() {
		return TimeControl{}
	}
	return c
}

// Check returns ErrTimeControl unless a game can be played with the control.
func (c TimeControl) Check() error {
	if c != c.Tidied() {
		return ErrTimeControl
	}
	return nil
}
