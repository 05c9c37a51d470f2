// Package shell is the frame around the pages: the stack that Back walks down, the sheets and
// toasts above it, and the services that every page is given.
package shell

import (
	"errors"

	"chuhe/internal/clock"
	"chuhe/internal/library"
	"chuhe/internal/prefs"
	"chuhe/internal/profile"
	"chuhe/internal/task"
	"chuhe/screens/internal/platform"
	"chuhe/screens/internal/screenreader"
	"chuhe/screens/internal/words"
)

// Env is the services that every page gets. A page holds it in a named field. What only
// some pages need goes to their constructors instead. It belongs to the UI goroutine.
type Env struct {
	Words    *words.Words // replaced when the language or the notation changes
	Nav      *Navigator
	Dialogs  *Dialogs
	Reader   *screenreader.Reader
	Go       Routes
	Profile  *profile.Profile
	Platform platform.Services
	Clock    clock.Clock
	// Post runs a function on the UI goroutine. All work in the background comes back through it.
	Post func(func())
}

// Text is short for Words.Text.
func (e *Env) Text(key string, values ...any) string { return e.Words.Text(key, values...) }

// Settings returns a copy of the player's settings.
func (e *Env) Settings() prefs.Settings { return e.Profile.Settings.Get() }

// NewTimer returns a timer that fires on the UI goroutine.
func (e *Env) NewTimer() clock.Timer { return clock.Timer{Clock: e.Clock, Post: e.Post} }

// NewTask returns a task that reports on the UI goroutine.
func (e *Env) NewTask() task.Task { return task.Task{Post: e.Post} }

// WithEntry reads a game of the library and passes it on, unless the player has gone to another
// page meanwhile. If the game cannot be read, it says why.
func (e *Env) WithEntry(id string, use func(library.Entry)) {
	stillHere := e.Nav.Here()
	e.Profile.Entry(id, func(entry library.Entry, err error) {
		switch {
		case !stillHere():
		case errors.Is(err, library.ErrNotFound):
			e.Dialogs.Tell(e.Text("library.cannot_open"), e.Text("library.not_found"))
		case err != nil:
			e.Dialogs.Tell(e.Text("library.cannot_open"), e.Words.Fault(err))
		default:
			use(entry)
		}
	})
}

// IfSaved returns the callback for a write that the player has asked for. It calls then
// if the write worked, and otherwise says why not.
func (e *Env) IfSaved(then func()) func(error) {
	return func(err error) {
		if err != nil {
			e.Dialogs.Toast(e.Words.StorageProblem(err))
		} else {
			then()
		}
	}
}

// SaveSetting returns a callback for a control, which stores its value in the settings.
func SaveSetting[T any](e *Env, set func(*prefs.Settings, T)) func(T) {
	return func(value T) { e.Profile.Settings.Change(func(s *prefs.Settings) { set(s, value) }) }
}

// ThenRebuild is for a choice on which other parts of the page depend.
func ThenRebuild[T any](e *Env, choose func(T)) func(T) {
	return func(value T) {
		choose(value)
		e.Nav.Rebuild()
	}
}
