package android

import (
	"fmt"
	"sync"

	"chuhe/internal/android/api"
	"chuhe/internal/android/jni"
)

// job is work for Android's UI thread, which alone may use views and the window.
type job struct {
	what   string
	work   func(*jni.Env)
	failed func(error) // for work that starts another app; otherwise nil
}

var queue struct {
	sync.Mutex
	jobs []job
}

var (
	mainHandler jni.Object // set before main starts
	runJobs     = &jni.Listener{Method: api.Run, Handle: void(func(e *jni.Env, _ jni.Object, _ []jni.Object) {
		for _, j := range takeJobs() {
			j.finish(e.Try(j.work))
		}
	})}
)

func openQueue(e *jni.Env) {
	e.Keep(&mainHandler, e.Call(api.NewHandler, e.Call(api.MainLooper)).Object())
}

func onUI(what string, work func(*jni.Env)) { job{what: what, work: work}.post() }

// post never waits, because the UI thread at times waits for Fyne to draw.
func (j job) post() {
	queue.Lock()
	defer queue.Unlock()
	queue.jobs = append(queue.jobs, j)
	if len(queue.jobs) == 1 {
		go wakeUI()
	}
}

func wakeUI() {
	err := jni.Attached(func(e *jni.Env) { e.Call(api.HandlerPost, mainHandler, runJobs.Object(e)) })
	if err != nil {
		for _, j := range takeJobs() {
			j.finish(err)
		}
	}
}

func takeJobs() []job {
	queue.Lock()
	defer queue.Unlock()
	jobs := queue.jobs
	queue.jobs = nil
	return jobs
}

func (j job) finish(err error) {
	if logged(j.what, err) != nil && j.failed != nil {
		j.failed(fmt.Errorf("%w: %w", ErrNoApp, err))
	}
}
