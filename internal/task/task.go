// Package task runs work in the background, and brings its results back to the
// goroutine that started it. A result that comes too late is dropped.
package task

import "context"

// Work runs on a goroutine of its own, and returns soon after ctx is cancelled. It may
// report progress through post. What it posts, and then finish unless that is nil,
// run on the Task's goroutine.
type Work func(ctx context.Context, post func(func())) (finish func())

// Task is at most one piece of work at a time. Use it on one goroutine only.
type Task struct {
	// Post runs a function on that goroutine.
	Post func(func())

	cancel     context.CancelFunc // nil while nothing runs
	generation int
}

// Start stops the work in progress, and starts other work.
func (t *Task) Start(work Work) {
	t.Stop()
	ctx, cancel := context.WithCancel(context.Background())
	t.cancel = cancel
	generation, deliver := t.generation, t.Post
	post := func(f func()) {
		deliver(func() {
			if generation == t.generation {
				f()
			}
		})
	}
	go func() {
		finish := work(ctx, post)
		post(func() {
			t.Stop()
			if finish != nil {
				finish()
			}
		})
	}()
}

// Stop cancels the work. Nothing more is heard of it, even what it has posted already.
func (t *Task) Stop() {
	t.Interrupt()
	t.cancel = nil
	t.generation++
}

// Interrupt cancels the work, which still gets to report how far it came.
func (t *Task) Interrupt() {
	if t.cancel != nil {
		t.cancel()
	}
}

// Running reports whether work has been started that has neither finished nor been stopped.
func (t *Task) Running() bool { return t.cancel != nil }

// Stepwise returns a callback for the progress of some Work, from 0 to 1, which posts it to show at each new hundredth.
func Stepwise(post func(func()), show func(done float32)) func(done float64) {
	shown := 0
	return func(done float64) {
		if step := int(100 * done); step != shown {
			shown = step
			post(func() { show(float32(done)) })
		}
	}
}
