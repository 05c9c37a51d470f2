package profile

import (
	"encoding/json"
	"strings"

	"chuhe/internal/library"
)

// Library returns the library, for listing games and for importing, which must not hold up saves.
// All other changes go through the Profile.
func (p *Profile) Library() *library.Library { return p.library }

// inBackground runs a job after the writes before it, and passes on its result. Whatever is unsaved
// is tried again before the job, so that the job sees it, and after, since the job may have made room.
func inBackground[T any](p *Profile, job func(*backlog) (T, error), done func(T, error)) {
	var result T
	var err error
	p.write(func(b *backlog) {
		b.flush()
		result, err = job(b)
	}, func() { done(result, err) })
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

// RenameEntry gives a game of the library a name, which no change that is still unsaved will overwrite.
func (p *Profile) RenameEntry(id, name string, done func(error)) {
	p.WithLibrary(func(l *library.Library) error {
		if err := l.Rename(id, name); err != nil {
			return err
		}
		for i := range p.backlog.changes {
			if c := &p.backlog.changes[i]; c.entry.ID == id {
				c.entry.Name = name
				p.backlog.gamesDirty = p.backlog.gamesDirty || c.inFile
			}
		}
		return nil
	}, done)
}

// DeleteEntry removes a game from the library. undo, run through WithLibrary, puts it back with
// any changes that were unsaved. If undo fails, it is tried again like any other save.
func (p *Profile) DeleteEntry(id string, done func(undo func() error, err error)) {
	inBackground(p, func(b *backlog) (func() error, error) {
		restore, err := b.library.Delete(id)
		if err != nil {
			return nil, err
		}
		unsaved := b.take(id)
		return func() error {
			if _, back := b.library.Find(id); back { // it has been archived again meanwhile
				return nil
			}
			later, err := b.take(id), restore()
			if err != nil {
				b.changes = append(b.changes, change{kind: undoDelete, entry: library.Entry{ID: id}, undo: restore})
			}
			b.changes = append(append(b.changes, unsaved...), later...)
			return err
		}, nil
	}, done)
}

// DeleteEntries removes games from the library for good, with any changes to them that are unsaved.
func (p *Profile) DeleteEntries(ids []string, done func(error)) {
	p.WithLibrary(func(l *library.Library) error {
		err := l.DeleteAll(ids)
		for _, id := range ids {
			if _, left := l.Find(id); !left {
				p.backlog.take(id)
			}
		}
		return err
	}, done)
}

// ReplaceEntry gives a game of the library the name and record of entry, or else adds entry. attachments,
// which may be nil, are those of a Snapshot, which an earlier change may have dropped.
func (p *Profile) ReplaceEntry(entry library.Entry, attachments *Attachments) {
	entry.Record, entry.Attachments = entry.Record.Clone(), nil
	p.write(func(b *backlog) {
		if attachments != nil {
			entry.Attachments = attachments.byName
		}
		b.add(change{kind: replaceEntry, entry: entry})
	}, nil)
}

// EntrySaved reports whether no change to a game's name or record has failed to be saved.
func (p *Profile) EntrySaved(id string) bool { return p.failures.of(entryKeyPrefix+id) == nil }

// UnsavedEntries counts the games whose latest state has failed to reach the library.
func (p *Profile) UnsavedEntries() int {
	games := map[string]bool{}
	for _, failure := range p.failures {
		if strings.HasPrefix(failure.key, entryKeyPrefix) {
			games[failure.key] = true
		}
	}
	return len(games)
}

// Attachments are what was attached to a game at one moment.
type Attachments struct {
	byName map[string]json.RawMessage // only jobs on the queue touch it
}

// Snapshot remembers a game's attachments, so that an undo can bring them back.
func (p *Profile) Snapshot(id string) *Attachments {
	snapshot := new(Attachments)
	p.queue.Add(func() {
		entry, _ := p.backlog.entry(id) // a game that is not there yet has none
		snapshot.byName = entry.Attachments
	})
	return snapshot
}

// Attach keeps a value with a game of the library, and then calls done, which may be nil.
func (p *Profile) Attach(id, name string, value any, done func()) {
	p.write(func(b *backlog) {
		b.add(change{kind: attachValue, entry: library.Entry{ID: id}, name: name, value: value})
	}, done)
}
