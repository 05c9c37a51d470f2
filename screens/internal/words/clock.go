package words

import (
	"time"

	"chuhe/internal/play"
)

// TimeControl describes a clock in one line.
func (w *Words) TimeControl(c play.TimeControl) string { return Join(w.TimeControlParts(c)...) }

// TimeControlParts describes the main time, the move limit and the byo-yomi, as far as a clock has them.
func (w *Words) TimeControlParts(c play.TimeControl) (parts []string) {
	switch {
	case !c.Limited():
		return []string{w.Text("newgame.no_clock")}
	case c.Increment > 0:
		parts = append(parts, w.Text("clock.plus", w.Duration(c.Base), w.Duration(c.Increment)))
	case c.Base > 0:
		parts = append(parts, w.Duration(c.Base))
	}
	if c.MoveLimit > 0 {
		parts = append(parts, w.Text("clock.each_move", w.Duration(c.MoveLimit)))
	}
	if c.Byoyomi > 0 {
		parts = append(parts, w.Text("clock.then", w.Duration(c.Byoyomi), c.Periods))
	}
	return parts
}

// Duration writes a time in minutes if it is a whole number of them, and otherwise in seconds.
func (w *Words) Duration(d time.Duration) string {
	if d > 0 && d%time.Minute == 0 {
		return w.Text("clock.minutes", int(d/time.Minute))
	}
	return w.Text("clock.seconds", int(d/time.Second))
}
