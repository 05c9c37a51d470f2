package library

import (
	"cmp"
	"slices"
	"strings"

	"chuhe/internal/record"
)

// An indexEntry is what memory holds of an entry. It is never changed once it is in the index.
type indexEntry struct {
	Summary
	line     mainLine
	checksum [8]byte
	played   day
	// segment is the number of the file that has the entry, and version is that file's format.
	version int32
	segment int
	place   place
}

// newIndexEntry keeps one copy, in texts, of what recurs from game to game.
func newIndexEntry(s storedEntry, texts map[string]string) indexEntry {
	e := indexEntry{Summary: s.Summary, checksum: s.checksum(), played: parseDay(s.Date)}
	e.line = newMainLine(record.StoredMainLine(s.fields()[1]))
	e.ECCO = e.line.opening()
	for _, text := range []*string{(*string)(&e.Collection), &e.Folder, (*string)(&e.Kind), (*string)(&e.Result), &e.First, &e.Second, &e.Event, &e.Date} {
		if first, known := texts[*text]; known {
			*text = first
		} else {
			texts[*text] = *text
		}
	}
	return e
}

// index replaces what memory holds of a segment, which must be safely on the disk.
// If an ID is in two segments, the later one counts.
func (l *Library) index(seg *segment) {
	fresh, texts := make([]*indexEntry, len(seg.entries)), map[string]string{}
	for i, s := range seg.entries {
		var entry indexEntry
		if old := l.indexed(s.ID); old != nil && old.checksum == s.checksum() {
			entry = *old
		} else {
			entry = newIndexEntry(s, texts)
		}
		entry.segment, entry.version, entry.place = seg.number, int32(seg.version), s.place
		fresh[i] = &entry
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, old := range l.bySegment[seg.number] {
		if l.byID[old.ID] == old {
			delete(l.byID, old.ID)
		}
	}
	for _, entry := range fresh {
		if other := l.byID[entry.ID]; other == nil || other.segment <= seg.number {
			l.byID[entry.ID] = entry
		}
	}
	l.bySegment[seg.number], l.sorted = fresh, nil
}

func (l *Library) lookup(id string) *indexEntry {
	_ = l.buildIndex(nil) // Load reports a failure
	return l.indexed(id)
}

func (l *Library) indexed(id string) *indexEntry {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.byID[id]
}

// Find returns the summary of an entry. Once loaded, it never waits for the disk.
func (l *Library) Find(id string) (Summary, bool) {
	if entry := l.lookup(id); entry != nil {
		return entry.Summary, true
	}
	return Summary{}, false
}

// Len returns the number of entries.
func (l *Library) Len() int { return len(l.sortedIndex()) }

func (l *Library) sortedIndex() []*indexEntry {
	_ = l.buildIndex(nil) // Load reports a failure
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.sorted == nil {
		for _, entry := range l.byID {
			l.sorted = append(l.sorted, entry)
		}
		slices.SortFunc(l.sorted, func(a, b *indexEntry) int {
			return cmp.Or(b.Added.Compare(a.Added), a.Order-b.Order, strings.Compare(a.ID, b.ID))
		})
	}
	return l.sorted
}
