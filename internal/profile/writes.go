package profile

import "slices"

// write changes the backlog after the writes before it, and tries to save all of it. Then it calls done, which may be nil.
func (p *Profile) write(update func(*backlog), done func()) {
	p.queueUnarchived()
	p.queue.Add(func() {
		if update != nil {
			update(&p.backlog)
		}
		failed := p.backlog.flush()
		p.env.Post(func() {
			p.noteFailures(failed)
			if done != nil {
				done()
			}
		})
	})
}

func (p *Profile) noteFailures(failed failures) {
	known := p.failures.causes()
	p.failures = failed
	for _, failure := range failed {
		if cause := causeOf(failure.err); !slices.Contains(known, cause) {
			known = append(known, cause)
			p.env.OnError(failure.err)
		}
	}
	p.retry.Stop()
	if failed.mayPass() {
		p.retry.Set(RetryInterval, func() { p.Retry(nil) })
	}
}

// Retry tries to save whatever is unsaved. Then it calls done, which may be nil.
func (p *Profile) Retry(done func()) { p.write(nil, done) }

// AfterWrites calls done once the changes made so far have been saved, or have failed to be.
func (p *Profile) AfterWrites(done func()) { p.queue.Add(func() { p.env.Post(done) }) }

// InOrder runs a job in the background, after the writes before it and before those after it.
func (p *Profile) InOrder(job func()) { p.queue.Add(job) }

// Wait returns when the writes so far have ended. Their callbacks may still be waiting to run.
func (p *Profile) Wait() {
	p.queue.Wait()
	p.aside.Wait()
}

// Aside runs a slow job that only reads what is saved, such as an export. It starts after
// the writes before it, and holds up neither later ones nor Flush.
func (p *Profile) Aside(job func() error, done func(error)) {
	p.write(func(b *backlog) {
		b.flush()
		p.aside.Go(func() {
			err := job()
			p.env.Post(func() { done(err) })
		})
	}, nil)
}

// Flush is the last try before the program may be stopped: it saves what it can, and waits for that.
func (p *Profile) Flush() {
	p.Retry(nil)
	p.queue.Wait()
}

// Unsaved returns why something could not be saved at the latest try, or nil.
func (p *Profile) Unsaved() error { return p.failures.first(func(string) bool { return true }) }
