package profile

import (
	"slices"
	"strings"

	"chuhe/internal/library"
	"chuhe/internal/record"
)

// Library returns the library, for listing games and for importing, which must not hold up saves.
// All other changes go through the Profile.
func (p *Profile) Library() *library.Library { return p.library }

// inBackground runs a job after the writes before it, and passes on its result. The job may
// have made room, so whatever is unsaved is tried again.
func inBackground[T any](p *Profile, job func(*backlog) (T, error), done func(T, error)) {
	var result T
	var err error
	p.write(func(b *backlog) { result, err = job(b) }, func() { done(result, err) })
}

// WithLibrary runs a job in the background, after the writes before it. It is for what the
// player has asked for and waits for, so a failure goes to done and is not tried again.
func (p *Profile) WithLibrary(job func(*library.Library) error, done func(error)) {
	inBackground(p, func(b *backlog) (struct{}, error) { return struct{}{}, job(b.library) }, func(_ struct{}, err error) { done(err) })
}

// Entry reads a game of the library, with any changes that are still unsaved.
func (p *Profile) Entry(id string, done func(library.Entry, error)) {
	inBackground(p, func(b *backlog) (library.Entry, error) { return b.entry(id) }, done)
}

// DeleteEntry removes a game from the library. undo, run through WithLibrary, puts it back.
func (p *Profile) DeleteEntry(id string, done func(undo func() error, err error)) {
	inBackground(p, func(b *backlog) (func() error, error) {
		undo, err := b.library.Delete(id)
		if err == nil {
			b.forget(id)
		}
		return undo, err
	}, done)
}

// ReplaceEntry gives a game of the library another name and record, or adds it. attachments,
// which may be nil, are those of a Snapshot, which an earlier change may have dropped.
func (p *Profile) ReplaceEntry(id, name string, r *record.Record, attachments *Attachments) {
	entry := library.Entry{ID: id, Name: name, Record: r.Clone()}
	p.write(func(b *backlog) {
		if attachments != nil {
			entry.Attachments = attachments.of.Attachments
		}
		// An attachment that is still waiting may describe other moves.
		b.writes = slices.DeleteFunc(b.writes, func(w pendingWrite) bool { return w.entryID == id && w.entry == nil })
		b.put(pendingWrite{key: entryKey(id), entryID: id, entry: &entry, write: func() error { return b.library.Replace(entry) }})
	}, nil)
}

// EntrySaved reports whether the latest ReplaceEntry of a game has not failed.
func (p *Profile) EntrySaved(id string) bool { return p.failures.of(entryKey(id)) == nil }

// UnsavedEntries counts the games whose latest state has failed to reach the library.
func (p *Profile) UnsavedEntries() (count int) {
	for _, failure := range p.failures {
		if strings.HasPrefix(failure.key, archiveKey("")) || strings.HasPrefix(failure.key, entryKey("")) {
			count++
		}
	}
	return count
}

// Attachments are what was attached to a game at one moment.
type Attachments struct{ of library.Entry } // only jobs on the queue touch it

// Snapshot remembers a game's attachments, so that an undo can bring them back.
func (p *Profile) Snapshot(id string) *Attachments {
	snapshot := new(Attachments)
	p.queue.Add(func() { snapshot.of, _ = p.library.Get(id) }) // a game that is not there yet has none
	return snapshot
}

// Attach keeps a value with a game of the library, and then calls done.
func (p *Profile) Attach(id, name string, value any, done func()) {
	p.write(func(b *backlog) {
		b.put(pendingWrite{key: "attachment " + id + " " + name, entryID: id, write: func() error { return b.library.Attach(id, name, value) }})
	}, done)
}
