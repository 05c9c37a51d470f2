package screens

import "context"

// errand is one piece of work in the background, whose result is dropped once it is stopped.
type errand struct{ cancel context.CancelFunc }

// start replaces the work. The function that it returns runs on the UI goroutine.
func (e *errand) start(a *app, work func(context.Context) func()) {
	e.stop()
	ctx, cancel := context.WithCancel(context.Background())
	e.cancel = cancel
	go func() {
		finish := work(ctx)
		a.post(func() {
			if ctx.Err() == nil {
				e.stop()
				finish()
			}
		})
	}()
}

func (e *errand) stop() {
	if e.running() {
		e.cancel()
		e.cancel = nil
	}
}

func (e *errand) running() bool { return e.cancel != nil }
