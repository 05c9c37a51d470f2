package uci

import (
	"context"
	"slices"
	"sync/atomic"
)

// maxJobs bounds the memory that a piped script can take. Beyond it, the next
// command is read only when the oldest job has ended.
const maxJobs = 1000

// job is the work of one go or bench command.
type job struct {
	cancel context.CancelFunc
	// endless says that only another command can end the job.
	endless bool
	// onPonderHit is set while the job ponders.
	onPonderHit func()
	// answered is set just before the last line is written, and done is closed after it.
	answered atomic.Bool
	done     chan struct{}
}

// queue runs jobs one after another in the background, so that stop, isready and
// quit are always heard. A GUI has one job at a time; a piped script may have many.
type queue struct{ jobs []*job }

// add runs work after the earlier jobs, and gives its result to answer.
func (q *queue) add(j *job, work func(context.Context) string, answer func(string)) {
	q.stopEndless()
	if len(q.jobs) == maxJobs {
		<-q.jobs[0].done
	}
	q.prune()
	var previous *job
	if len(q.jobs) > 0 {
		previous = q.jobs[len(q.jobs)-1]
	}
	ctx, cancel := context.WithCancel(context.Background())
	j.cancel, j.done = cancel, make(chan struct{})
	q.jobs = append(q.jobs, j)
	go func() {
		defer close(j.done)
		defer cancel()
		if previous != nil {
			<-previous.done
		}
		text := work(ctx)
		j.answered.Store(true)
		answer(text)
	}()
}

// runToEnd adds work that cannot be stopped. Unless a search is ahead of it, it
// returns only when that is done, so a script gets its answers in order.
func (q *queue) runToEnd(work func() string, answer func(string)) {
	q.add(&job{}, func(context.Context) string { return work() }, answer)
	if len(q.jobs) == 1 {
		q.finish()
	}
}

// prune forgets the jobs that have answered.
func (q *queue) prune() {
	for len(q.jobs) > 0 && q.jobs[0].answered.Load() {
		<-q.jobs[0].done
		q.jobs = slices.Delete(q.jobs, 0, 1)
	}
}

// stop ends every search, and waits until each has answered.
func (q *queue) stop() {
	for _, j := range q.jobs {
		j.cancel()
	}
	q.finish()
}

func (q *queue) stopEndless() {
	for _, j := range q.jobs {
		if j.endless {
			j.cancel()
		}
	}
}

// finish waits for every job, and lets a search that has a limit reach it.
func (q *queue) finish() {
	q.stopEndless()
	for _, j := range q.jobs {
		<-j.done
	}
	q.jobs = nil
}

func (q *queue) ponderHit() {
	for _, j := range q.jobs {
		if j.onPonderHit != nil {
			j.onPonderHit()
			j.onPonderHit = nil
		}
	}
}
