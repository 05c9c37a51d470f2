package profile

import (
	"errors"
	"slices"

	"chuhe/internal/library"
	"chuhe/internal/play"
	"chuhe/internal/prefs"
	"chuhe/internal/store"
)

// Each thing that can be unsaved has a key. That of a document is its file's name.
var gamesKey = play.InProgress.Name

func archiveKey(id string) string { return "archive " + id }

func entryKey(id string) string { return "entry " + id }

// backlog is what has yet to reach the disk.
type backlog struct {
	store   *store.Store
	library *library.Library

	current    []play.Saved
	unarchived []unarchivedGame
	gamesDirty bool // current or unarchived differs from the file
	writes     []pendingWrite
}

type unarchivedGame struct {
	play.Unarchived
	entry library.Entry
}

// pendingWrite is the latest state of a document, or of a part of the library.
type pendingWrite struct {
	key   string
	write func() error
	// entryID is set for a write to a game of the library, and entry too if it replaces that game.
	entryID string
	entry   *library.Entry
}

// put replaces the write with the same key, and keeps its place in the order.
func (b *backlog) put(w pendingWrite) {
	if i := slices.IndexFunc(b.writes, func(old pendingWrite) bool { return old.key == w.key }); i >= 0 {
		b.writes[i] = w
	} else {
		b.writes = append(b.writes, w)
	}
}

// flush writes all that it can. A game moves to the library before the file that held it is
// replaced, so at every moment it is in at least one of the two.
func (b *backlog) flush() (failed failures) {
	failed = b.flushArchive()
	err := b.flushGames()
	if err != nil {
		failed = append(failed, failure{gamesKey, err})
	}
	b.writes = slices.DeleteFunc(b.writes, func(w pendingWrite) bool {
		problem := err
		// The seat in that file may be the only copy of a networked game that has just ended.
		if heldBack := w.key == prefs.NearbyFile.Name && err != nil && len(b.unarchived) > 0; !heldBack {
			problem = w.write()
		}
		if problem == nil || errors.Is(problem, library.ErrNotFound) && !b.isUnarchived(w.entryID) {
			return true
		}
		if !errors.Is(problem, library.ErrNotFound) { // or else it only waits for its game
			failed = append(failed, failure{w.key, problem})
		}
		return false
	})
	return failed
}

func (b *backlog) flushArchive() (failed failures) {
	b.unarchived = slices.DeleteFunc(b.unarchived, func(g unarchivedGame) bool {
		_, err := b.library.Keep(g.entry)
		if err != nil {
			failed = append(failed, failure{archiveKey(g.entry.ID), err})
		} else {
			b.gamesDirty = true
		}
		return err == nil
	})
	return failed
}

func (b *backlog) flushGames() error {
	if !b.gamesDirty {
		return nil
	}
	games := play.Games{Current: b.current}
	for _, g := range b.unarchived {
		games.Unarchived = append(games.Unarchived, g.Unarchived)
	}
	err := play.InProgress.Save(b.store, games)
	b.gamesDirty = err != nil
	return err
}

func (b *backlog) isUnarchived(id string) bool {
	return slices.ContainsFunc(b.unarchived, func(g unarchivedGame) bool { return g.entry.ID == id })
}

// entry reads a game of the library as it will be once the backlog is saved.
func (b *backlog) entry(id string) (library.Entry, error) {
	e, err := b.library.Get(id)
	for _, g := range b.unarchived {
		if g.entry.ID == id && err != nil {
			e, err = g.entry, nil
			e.Record = e.Record.Clone()
		}
	}
	for _, w := range b.writes {
		if w.key == entryKey(id) {
			e.ID, e.Name, e.Record, err = id, w.entry.Name, w.entry.Record.Clone(), nil
		}
	}
	return e, err
}

// forget drops all that was to be written to a game of the library.
func (b *backlog) forget(id string) {
	b.writes = slices.DeleteFunc(b.writes, func(w pendingWrite) bool { return w.entryID == id })
	if b.isUnarchived(id) {
		b.unarchived = slices.DeleteFunc(b.unarchived, func(g unarchivedGame) bool { return g.entry.ID == id })
		b.gamesDirty = true
	}
}
