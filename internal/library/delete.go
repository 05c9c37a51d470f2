package library

import (
	"cmp"
	"slices"

	"chuhe/internal/store"
)

// Delete removes an entry, even one that cannot be opened, and even on a full disk.
// undo puts it back as it was.
func (l *Library) Delete(id string) (undo func() error, err error) {
	l.writing.Lock()
	defer l.writing.Unlock()
	seg, i, err := l.locate(id)
	if err != nil {
		return nil, err
	}
	deleted := seg.entries[i]
	number, tombstone := seg.number, seg.tombstoneFor(deleted)
	seg.entries = slices.Delete(seg.entries, i, i+1)
	err = l.writeSegment(seg)
	if store.IsFull(err) {
		err = l.writeTombstone(seg, tombstone)
	}
	if err != nil {
		return nil, err
	}
	return func() error { return l.undelete(deleted, number, tombstone) }, nil
}

// DeleteAll removes games for good, even on a full disk. A kill or a failure may leave some of them.
func (l *Library) DeleteAll(ids []string) error {
	return l.eachSegment(ids, func(seg *segment, chosen map[string]bool) error {
		var tombstones []string
		seg.entries = slices.DeleteFunc(seg.entries, func(s storedEntry) bool {
			if chosen[s.ID] {
				tombstones = append(tombstones, seg.tombstoneFor(s))
			}
			return chosen[s.ID]
		})
		if err := l.writeSegment(seg); !store.IsFull(err) {
			return err
		}
		var err error
		for _, name := range tombstones {
			if err = l.store.Disk().Write(name, nil); err != nil {
				break
			}
		}
		_, readErr := l.openSegment(seg.number) // which shows how far that came
		return cmp.Or(err, readErr)
	})
}

// writeTombstone deletes an entry, which seg no longer lists, without rewriting the file.
func (l *Library) writeTombstone(seg *segment, name string) error {
	if err := l.store.Disk().Write(name, nil); err != nil {
		return err
	}
	l.index(seg)
	return nil
}

// undelete needs no room on the disk if the entry is still in its segment, under a tombstone.
func (l *Library) undelete(deleted storedEntry, number int, tombstone string) error {
	l.writing.Lock()
	defer l.writing.Unlock()
	if l.lookup(deleted.ID) != nil {
		return nil
	}
	if err := l.store.Disk().Remove(tombstone); err != nil {
		return err
	}
	if seg, err := l.openSegment(number); err == nil && seg.find(deleted.ID) >= 0 {
		return nil
	}
	_, err := l.insert([]storedEntry{deleted})
	return err
}
