// Package clock is the time that the app runs on, which tests replace.
package clock

import "time"

// Clock tells the time and sets timers.
type Clock interface {
	Now() time.Time
	// AfterFunc calls f after d, on any goroutine, unless stop is called first.
	AfterFunc(d time.Duration, f func()) (stop func())
}

// System is the real time.
type System struct{}

// Now implements Clock.
func (System) Now() time.Time { return time.Now() }

// AfterFunc implements Clock.
func (System) AfterFunc(d time.Duration, f func()) (stop func()) {
	timer := time.AfterFunc(d, f)
	return func() { timer.Stop() }
}

// Timer is one pending call on a goroutine that takes posted work, such as the
// UI's. Unlike a bare timer, it never fires after Stop, even if it was already
// posted. Use it on that goroutine only.
type Timer struct {
	Clock Clock
	Post  func(func())

	stop       func()
	generation int
}

// Set replaces the pending call with f, after d.
func (t *Timer) Set(d time.Duration, f func()) {
	t.Stop()
	generation := t.generation
	t.stop = t.Clock.AfterFunc(d, func() {
		t.Post(func() {
			if generation == t.generation {
				f()
			}
		})
	})
}

// Stop drops the pending call.
func (t *Timer) Stop() {
	t.generation++
	if t.stop != nil {
		t.stop()
		t.stop = nil
	}
}
