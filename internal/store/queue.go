package store

import "sync"

// Queue runs jobs one after another in the background, so that saves keep
// their order without holding up the screen. The zero value is ready, and an
// idle queue has no goroutine.
type Queue struct {
	mu   sync.Mutex
	last chan struct{} // closed when the latest job has finished
}

// Add runs job after all that were added before it.
func (q *Queue) Add(job func()) {
	done := make(chan struct{})
	q.mu.Lock()
	previous := q.last
	q.last = done
	q.mu.Unlock()
	go func() {
		defer close(done)
		if previous != nil {
			<-previous
		}
		job()
	}()
}

// Wait returns when the jobs added so far have finished.
func (q *Queue) Wait() {
	q.mu.Lock()
	last := q.last
	q.mu.Unlock()
	if last != nil {
		<-last
	}
}
