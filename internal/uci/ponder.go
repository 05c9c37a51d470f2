package uci

import (
	"sync/atomic"
	"time"
)

// ponderClock is the engine's clock for one search. It stands still until
// ponderhit, so the search goes on unbroken and its time limits count from the hit.
type ponderClock struct {
	hit     chan struct{} // closed by start
	started atomic.Pointer[time.Time]
}

func newPonderClock() *ponderClock { return &ponderClock{hit: make(chan struct{})} }

// start may be called once.
func (c *ponderClock) start() {
	now := time.Now()
	c.started.Store(&now)
	close(c.hit)
}

func (c *ponderClock) now() time.Time {
	if started := c.started.Load(); started != nil {
		return time.Time{}.Add(time.Since(*started))
	}
	return time.Time{}
}
