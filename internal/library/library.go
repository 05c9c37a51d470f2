// Package library keeps the player's games. A change is on the disk when its
// method returns, and a kill at any moment leaves each game either changed or as it was.
package library

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"sync"
	"time"

	"chuhe/internal/store"
)

// ErrNotFound is the error for an ID that is not in the library.
var ErrNotFound = errors.New("the game is not in the library")

// Library is safe for concurrent use. Methods that change it, and Get, wait for the disk.
type Library struct {
	store  *store.Store
	now    func() time.Time
	format format

	loading sync.Mutex // held while the index is built
	loaded  bool
	unread  []error // of the segments that could not be indexed

	writing  sync.Mutex           // held from reading a segment to writing it
	damaged  map[int]*damagedFile // segments that are still damaged on the disk
	repaired []*damagedFile

	mu        sync.Mutex // guards the index, and is never held while the disk works
	byID      map[string]*indexEntry
	bySegment map[int][]*indexEntry
	sorted    []*indexEntry // nil after a change
}

// New returns the library in a store. It reads nothing until it is used.
func New(s *store.Store, now func() time.Time) *Library {
	return &Library{
		store: s, now: now, format: currentFormat, damaged: map[int]*damagedFile{},
		byID: map[string]*indexEntry{}, bySegment: map[int][]*indexEntry{},
	}
}

// Get returns an entry, whose moves are all legal. The caller may change it.
func (l *Library) Get(id string) (Entry, error) {
	s, err := l.readEntry(id)
	if err != nil {
		return Entry{}, err
	}
	return s.decode()
}

// readEntry reads only the entry's own line, unless the file has changed since it was indexed.
func (l *Library) readEntry(id string) (storedEntry, error) {
	l.writing.Lock()
	defer l.writing.Unlock()
	if at := l.lookup(id); at != nil {
		line, readErr := l.store.Disk().ReadAt(segmentName(at.segment), int64(at.place.offset), at.place.length)
		s, err := l.format.parseEntry(line, int(at.version))
		if readErr == nil && err == nil && s.ID == id {
			return s, nil
		}
	}
	seg, i, err := l.locate(id)
	if err != nil {
		return storedEntry{}, err
	}
	return seg.entries[i], nil
}

// locate reads the segment that has an entry. The caller holds l.writing.
func (l *Library) locate(id string) (seg *segment, i int, err error) {
	if err := l.buildIndex(nil); err != nil {
		return nil, 0, err
	}
	at := l.lookup(id)
	if at == nil {
		return nil, 0, ErrNotFound
	}
	if seg, err = l.openSegment(at.segment); err != nil {
		return nil, 0, err
	}
	if i = seg.find(id); i < 0 {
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
	s, err := encodeEntry(e)
	if err == nil {
		_, err = l.insert([]storedEntry{s})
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
	if changed, err := seg.edit(i, edit); !changed {
		return err
	}
	return l.writeSegment(seg)
}

// insert adds new entries in one write, and returns how many. The caller holds l.writing.
func (l *Library) insert(entries []storedEntry) (int, error) {
	if err := l.buildIndex(nil); err != nil || len(entries) == 0 {
		return 0, err
	}
	seg, err := l.segmentWithRoom()
	if err != nil {
		return 0, err
	}
	seg.entries = append(seg.entries, entries...)
	if err := l.writeSegment(seg); err != nil {
		return 0, err
	}
	return len(entries), nil
}
