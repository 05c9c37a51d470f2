// Package clocktest has a clock that moves only when a test moves it.
package clocktest

import (
	"slices"
	"sync"
	"time"
)

// Fake is a clock.Clock. The zero value stands at noon on 1 March 2026.
type Fake struct {
	mu      sync.Mutex
	elapsed time.Duration
	timers  []*timer // soonest first
}

type timer struct {
	due  time.Duration
	call func()
}

// Now implements clock.Clock.
func (c *Fake) Now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	return time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC).Add(c.elapsed)
}

// AfterFunc implements clock.Clock.
func (c *Fake) AfterFunc(d time.Duration, f func()) (stop func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	added := &timer{due: c.elapsed + max(d, 0), call: f}
	place := slices.IndexFunc(c.timers, func(t *timer) bool { return t.due > added.due })
	if place < 0 {
		place = len(c.timers)
	}
	c.timers = slices.Insert(c.timers, place, added)
	return func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.timers = slices.DeleteFunc(c.timers, func(t *timer) bool { return t == added })
	}
}

// Pending returns the number of timers that have yet to fire.
func (c *Fake) Pending() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return len(c.timers)
}

// Advance moves the time on, calling each timer that falls due at its own moment.
func (c *Fake) Advance(d time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	until := c.elapsed + d
	for len(c.timers) > 0 && c.timers[0].due <= until {
		next := c.timers[0]
		c.timers, c.elapsed = c.timers[1:], next.due
		c.mu.Unlock()
		next.call()
		c.mu.Lock()
	}
	c.elapsed = until
}
