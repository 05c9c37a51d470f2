package room

import (
	"maps"
	"slices"
	"time"
)

// unsaved is what the room has failed to write. The room's lock guards it.
type unsaved struct {
	// matches also holds those that have left the room, if their files could not be removed.
	matches  map[*match]bool
	identity bool
	// retryAt is on the Config's Clock.
	retryAt time.Time
}

func (u *unsaved) empty() bool { return len(u.matches) == 0 && !u.identity }

// UnsavedGames counts the games whose latest change could not be saved. After Close,
// it counts those that will go back to their last saved move.
func (r *Room) UnsavedGames() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.unsaved.matches)
}

// save writes a state of the match. The caller holds the room's lock, which is released meanwhile.
func (m *match) save(state storedMatch) {
	r := m.room
	r.mu.Unlock()
	err := state.save(r.config.Store)
	r.mu.Lock()
	failedBefore := r.unsaved.matches[m]
	if err != nil {
		r.unsaved.matches[m] = true
	} else {
		delete(r.unsaved.matches, m)
	}
	r.reportSave(err, failedBefore)
}

// saveIdentity is called without the room's lock.
func (r *Room) saveIdentity() {
	err := identityFile.Save(r.config.Store, storedIdentity{ID: r.identity.ID})
	r.mu.Lock()
	defer r.mu.Unlock()
	failedBefore := r.unsaved.identity
	r.unsaved.identity = err != nil
	r.reportSave(err, failedBefore)
}

// reportSave reports the first failure of each document, and the save that leaves nothing unsaved.
func (r *Room) reportSave(err error, failedBefore bool) {
	switch {
	case err != nil && !failedBefore:
		r.report(Event{Kind: StoreFailed, Err: err})
	case failedBefore && r.unsaved.empty() && r.config.OnAllSaved != nil:
		r.events.Add(r.config.OnAllSaved)
	}
}

// retryIfDue starts to save again whatever has failed. The caller holds the room's lock.
func (r *Room) retryIfDue() {
	now := r.config.Clock.Now()
	if r.unsaved.empty() || now.Before(r.unsaved.retryAt) {
		return
	}
	r.unsaved.retryAt = now.Add(RetryInterval)
	if r.unsaved.identity {
		r.workers.Go(r.saveIdentity)
	}
	for m := range r.unsaved.matches {
		m.needsSave = true
		m.startPublishing()
	}
}

// retryAtClose is the last attempt, once the room's goroutines have ended.
func (r *Room) retryAtClose() {
	r.mu.Lock()
	for _, m := range slices.Collect(maps.Keys(r.unsaved.matches)) {
		m.save(m.stored())
	}
	identity := r.unsaved.identity
	r.mu.Unlock()
	if identity {
		r.saveIdentity()
	}
}
