package profile

import (
	"slices"

	"chuhe/internal/library"
	"chuhe/internal/play"
	"chuhe/internal/prefs"
	"chuhe/internal/store"
)

// backlog is what has yet to reach the disk.
type backlog struct {
	store   *store.Store
	library *library.Library

	changes   []change // to the library, the oldest first
	documents []documentWrite

	current    []play.Saved
	gamesDirty bool // the file of games differs from current and changes
	// gamesUnread is set while that file may hold games that this run has not seen.
	gamesUnread bool
	// recovered are games that were found there later. The next run puts them into the library.
	recovered []play.Unarchived
	// stale has the IDs of games that the file lists for the library, though they no longer wait.
	// After a kill they would be archived again, over whatever had been done to them since.
	stale map[string]bool
}

// documentWrite saves the latest state of a document.
type documentWrite struct {
	name  string
	write func() error
}

func (b *backlog) putDocument(w documentWrite) {
	if i := slices.IndexFunc(b.documents, func(old documentWrite) bool { return old.name == w.name }); i >= 0 {
		b.documents[i] = w
	} else {
		b.documents = append(b.documents, w)
	}
}

// flush writes all that it can. A game moves to the library before the file that held it is
// replaced, so at every moment it is in at least one of the two.
func (b *backlog) flush() (failed failures) {
	var gamesErr error
	for again := true; again; {
		b.flushChanges()
		heldBack := len(b.stale) > 0
		gamesErr = b.flushGames()
		again = heldBack && gamesErr == nil
	}
	for i := range b.changes {
		c := &b.changes[i]
		if c.err == nil { // it was held back for the file of games
			c.err = gamesErr
		}
		failed = append(failed, failure{c.key(), c.err})
	}
	if gamesErr != nil {
		failed = append(failed, failure{play.InProgress.Name, gamesErr})
	}
	return append(failed, b.flushDocuments(gamesErr)...)
}

// flushChanges stops at the first change of each game that fails, so that a game's changes keep their order.
func (b *backlog) flushChanges() {
	var waiting []change
	failed := map[string]error{}
	for _, c := range b.changes {
		c.err = failed[c.entry.ID]
		if c.err == nil && !b.stale[c.entry.ID] {
			c.err = c.apply(b.library)
			if c.err == nil {
				b.noteRemoved(c)
				continue
			}
		}
		failed[c.entry.ID] = c.err
		waiting = append(waiting, c)
	}
	b.changes = waiting
}

// noteRemoved is called for a change that leaves the backlog.
func (b *backlog) noteRemoved(c change) {
	if c.inFile {
		b.stale[c.entry.ID], b.gamesDirty = true, true
	}
}

func (b *backlog) flushGames() error {
	if !b.gamesDirty && !b.hasUnfiledGame() {
		return nil
	}
	if err := b.recoverGames(); err != nil {
		return err
	}
	games := play.Games{Current: b.current, Unarchived: slices.Clone(b.recovered)}
	for _, c := range b.changes {
		if c.kind == archiveGame {
			games.Unarchived = append(games.Unarchived, play.Unarchived{Game: c.game, Name: c.entry.Name})
		}
	}
	if err := play.InProgress.Save(b.store, games); err != nil {
		return err
	}
	for i, c := range b.changes {
		b.changes[i].inFile = c.kind == archiveGame
	}
	b.gamesDirty = false
	clear(b.stale)
	return nil
}

// hasUnfiledGame reports whether a game waits for the library without a copy in the file of games.
func (b *backlog) hasUnfiledGame() bool {
	return slices.ContainsFunc(b.changes, func(c change) bool { return c.kind == archiveGame && !c.inFile })
}

// recoverGames reads the file of games before it is replaced, if that failed at the start.
func (b *backlog) recoverGames() error {
	if !b.gamesUnread {
		return nil
	}
	found, err := play.InProgress.Load(b.store)
	if isUnread(err) {
		return err
	}
	b.gamesUnread, b.recovered = false, found.Unarchived
	for _, saved := range found.Current {
		if saved.Underway() {
			b.recovered = append(b.recovered, play.Unarchived{Game: saved})
		}
	}
	return nil
}

func (b *backlog) flushDocuments(gamesErr error) (failed failures) {
	b.documents = slices.DeleteFunc(b.documents, func(w documentWrite) bool {
		err := gamesErr
		// The seat in that file may be the only copy of a networked game that has just ended.
		if w.name != prefs.NearbyFile.Name || !b.hasUnfiledGame() {
			err = w.write()
		}
		if err != nil {
			failed = append(failed, failure{w.name, err})
		}
		return err == nil
	})
	return failed
}
