package library

import (
	"cmp"
	"slices"
	"strings"
)

// An indexEntry is what memory holds of an entry. It is never changed once it is in the index.
type indexEntry struct {
	Summary
	search   string
	checksum string
	// segment is the number of the file that has the entry, and version is that file's format.
	segment, version int
	place            place
}

// index replaces what memory holds of a segment, which must be safely on the disk.
// If an ID is in two segments, the later one counts.
func (l *Library) index(seg *segment) {
	fresh := make([]*indexEntry, len(seg.entries))
	for i, s := range seg.entries {
		fresh[i] = &indexEntry{
			Summary: s.Summary, search: s.searchText(), checksum: s.checksum(),
			segment: seg.number, version: seg.version, place: s.place,
		}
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
	_ = l.buildIndex() // Load reports a failure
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

// List returns the entries, latest first, that have every word of query in
// their name, title, players, event, opening or dates, whatever the case,
// width or script. Once loaded, it never waits for the disk.
func (l *Library) List(query string) []Summary {
	words := strings.Fields(searchable(query))
	var list []Summary
	for _, entry := range l.sortedIndex() {
		if !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(entry.search, word) }) {
			list = append(list, entry.Summary)
		}
	}
	return list
}

// Len returns the number of entries.
func (l *Library) Len() int { return len(l.sortedIndex()) }

func (l *Library) sortedIndex() []*indexEntry {
	_ = l.buildIndex() // Load reports a failure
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
