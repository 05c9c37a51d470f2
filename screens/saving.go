package screens

import (
	"errors"
	"strings"

	"chuhe/internal/ladder"
	"chuhe/internal/play"
	"chuhe/internal/store"
)

// load reads a document. If that fails it gives the default, and the menu says why.
func load[T any](a *app, document store.Document[T]) T {
	value, err := document.Load(a.store)
	if err != nil {
		a.problems = append(a.problems, err)
	}
	return value
}

// write runs a job after the writes before it, off the UI goroutine. Then it
// reports a failure, and calls done, which may be nil, on the UI goroutine.
func (a *app) write(job func() error, done func()) {
	a.writes.Add(func() {
		err := job()
		a.post(func() {
			a.reportSave(err)
			if done != nil {
				done()
			}
		})
	})
}

// writeAsked is write for something that the player has asked for: a failure is
// always told, and done is called only on success.
func (a *app) writeAsked(job func() error, done func()) {
	a.writes.Add(func() {
		err := job()
		a.post(func() {
			a.saveFailing = false
			if a.reportSave(err); err == nil {
				done()
			}
		})
	})
}

func (a *app) reportSave(err error) {
	if err != nil && !a.saveFailing {
		a.toast(a.storageProblem(err))
	}
	a.saveFailing = err != nil
}

// saveGame stores the game in progress, and counts its result if it has one.
func (a *app) saveGame(saved play.Saved, done func()) {
	a.keepFinished(a.inProgress, saved)
	a.inProgress = saved
	results, counted := a.results.With(saved)
	a.results = results
	a.write(func() error {
		err := a.keepWaiting()
		// The game that waits for room is on the disk only in the file that this one would replace.
		if !store.IsFull(err) {
			err = errors.Join(play.InProgress.Save(a.store, saved), err)
		}
		if counted {
			err = errors.Join(err, ladder.File.Save(a.store, results))
		}
		return err
	}, done)
}

// storageProblem explains an error of the store to the player.
func (a *app) storageProblem(err error) string {
	if damaged, ok := errors.AsType[*store.DamagedError](err); ok {
		return a.text("storage.damaged", damaged.Name, damaged.KeptAs)
	}
	if newer, ok := errors.AsType[*store.NewerError](err); ok {
		return a.text("storage.newer", newer.Name)
	}
	if store.IsFull(err) {
		return a.text("storage.full")
	}
	return a.text("storage.failed", err)
}

// showProblems tells of what could not be loaded, once.
func (a *app) showProblems() {
	if len(a.problems) == 0 {
		return
	}
	texts := make([]string, len(a.problems))
	for i, err := range a.problems {
		texts[i] = a.storageProblem(err)
	}
	a.problems = nil
	a.tell(a.text("storage.title"), strings.Join(texts, "\n"))
}
