// Package library keeps the player's games. A change is on the disk when its
// method returns, and a kill at any moment leaves it either made or not made.
package library

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"chuhe/internal/store"
)

// ErrNotFound is the error for an ID that is not in the library.
var ErrNotFound = errors.New("the game is not in the library")

// Library is safe for concurrent use. Methods that change it, and Get, wait for the disk.
type Library struct {
	store *store.Store
	now   func() time.Time

	loading  sync.Once
	loadErr  error
	unlisted error // set if the segments are unknown, so that none may be written

	writing sync.Mutex // held from reading a segment to writing it
	newest  int        // the highest number that any segment has had

	mu     sync.Mutex
	byID   map[string]*indexEntry
	sorted []*indexEntry // nil after a change
}

// New returns the library in a store. It reads nothing until it is used.
func New(s *store.Store, now func() time.Time) *Library {
	return &Library{store: s, now: now, byID: map[string]*indexEntry{}, newest: 1}
}

// Get returns an entry, whose moves are all legal. The caller may change it.
func (l *Library) Get(id string) (Entry, error) {
	seg, i, err := l.locate(id)
	if err != nil {
		return Entry{}, err
	}
	return seg.entries[i].decode()
}

func (l *Library) locate(id string) (seg *segment, i int, err error) {
	c := l.lookup(id)
	if c == nil {
		return nil, 0, ErrNotFound
	}
	if seg, err = readSegment(l.store, c.segment); err != nil {
		return nil, 0, err
	}
	if i = slices.IndexFunc(seg.entries, func(r storedEntry) bool { return r.ID == id }); i < 0 {
		return nil, 0, ErrNotFound
	}
	return seg, i, nil
}

// Keep adds an entry, or replaces the one with its ID, and returns the ID. A
// replaced entry keeps its place, the tags, comments and variations that it was
// given, and its name unless e has one. A finished game is not replaced by
// its own first moves.
func (l *Library) Keep(e Entry) (id string, err error) {
	if e.ID == "" {
		e.ID = IDFor(e.Record)
	}
	return e.ID, l.put(e, func(old *Entry) {
		old.Name = cmp.Or(e.Name, old.Name)
		if !takenBackFrom(e.Record, old.Record) {
			old.setRecord(withNotes(e.Record, old.Record))
			old.Given = e.Given
		}
	})
}

// Replace is Keep for an editor: the name and the record become exactly e's.
func (l *Library) Replace(e Entry) error {
	return l.put(e, func(old *Entry) {
		old.Name = e.Name
		old.setRecord(e.Record)
	})
}

// put adds e, or else edits the entry with its ID and adds e's attachments to it.
func (l *Library) put(e Entry, edit func(old *Entry)) error {
	l.writing.Lock()
	defer l.writing.Unlock()
	err := l.change(e.ID, func(old *Entry) {
		edit(old)
		old.attach(e.Attachments)
	})
	if !errors.Is(err, ErrNotFound) {
		return err
	}
	if e.Added.IsZero() {
		e.Added = l.now()
	}
	r, err := encodeEntry(e)
	if err == nil {
		_, err = l.insert([]storedEntry{r})
	}
	return err
}

// Rename gives an entry a name, or with "" takes it away.
func (l *Library) Rename(id, name string) error {
	return l.edit(id, func(e *Entry) { e.Name = name })
}

// Attach keeps value, as JSON, with an entry. It comes back in Entry.Attachments.
func (l *Library) Attach(id, name string, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return l.edit(id, func(e *Entry) { e.attach(map[string]json.RawMessage{name: data}) })
}

func (e *Entry) attach(attachments map[string]json.RawMessage) {
	if e.Attachments == nil && len(attachments) > 0 {
		e.Attachments = map[string]json.RawMessage{}
	}
	maps.Copy(e.Attachments, attachments)
}

// Delete removes an entry, even one that cannot be opened. undo puts it back as it was.
func (l *Library) Delete(id string) (undo func() error, err error) {
	l.writing.Lock()
	defer l.writing.Unlock()
	seg, i, err := l.locate(id)
	if err != nil {
		return nil, err
	}
	deleted := seg.entries[i]
	seg.entries = slices.Delete(seg.entries, i, i+1)
	if err := seg.write(l.store); err != nil {
		return nil, err
	}
	l.forget(id)
	return func() error {
		b := l.newBatch(nil)
		b.entries = []storedEntry{deleted}
		return b.flush()
	}, nil
}

func (l *Library) edit(id string, edit func(*Entry)) error {
	l.writing.Lock()
	defer l.writing.Unlock()
	return l.change(id, edit)
}

// change rewrites one entry. The caller holds l.writing.
func (l *Library) change(id string, edit func(*Entry)) error {
	seg, i, err := l.locate(id)
	if err != nil {
		return err
	}
	e, err := seg.entries[i].decode()
	if err != nil {
		return err
	}
	edit(&e)
	edited, err := encodeEntry(e)
	if err != nil || slices.Equal(edited.line, seg.entries[i].line) {
		return err
	}
	seg.entries[i] = edited
	if err = seg.write(l.store); err == nil {
		l.index(seg.number, seg.entries[i:i+1])
	}
	return err
}

// insert adds new entries in one write, and returns how many. The caller holds l.writing.
func (l *Library) insert(entries []storedEntry) (int, error) {
	if l.unlisted != nil || len(entries) == 0 {
		return 0, l.unlisted
	}
	seg, err := readSegment(l.store, l.newest)
	if err != nil || seg.size() >= segmentBytes { // a segment that cannot be read is left alone
		seg = &segment{number: l.newest + 1}
	}
	seg.entries = append(seg.entries, entries...)
	if err := seg.write(l.store); err != nil {
		return 0, err
	}
	l.newest = seg.number
	l.index(seg.number, entries)
	return len(entries), nil
}
