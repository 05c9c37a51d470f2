package library

import (
	"cmp"
	"errors"
	"slices"
	"strings"
)

// An indexEntry is what memory holds of an entry.
type indexEntry struct {
	Summary
	segment  int
	search   string
	checksum string
}

// Load reads the list of games, if no other method has yet. It returns what was
// wrong on the disk, such as a *store.DamagedError or a *store.NewerError; the
// library works all the same, with the games that could be read.
func (l *Library) Load() error {
	l.loading.Do(func() {
		files, err := l.store.Disk().List(folder)
		if err != nil {
			l.loadErr, l.unlisted = err, err
			return
		}
		for _, file := range files {
			number, isSegment := segmentNumber(file)
			l.newest = max(l.newest, number)
			if isSegment {
				l.loadErr = errors.Join(l.loadErr, l.loadSegment(number))
			}
		}
	})
	return l.loadErr
}

func (l *Library) loadSegment(number int) error {
	seg, err := readSegment(l.store, number)
	if err != nil {
		return err
	}
	l.index(seg.number, seg.entries)
	if seg.damage == nil {
		return nil
	}
	if err = seg.setAside(l.store); seg.damage == nil {
		err = errors.Join(err, seg.write(l.store))
	}
	return err
}

// index notes entries that are safely in a segment.
func (l *Library) index(segment int, entries []storedEntry) {
	indexed := make([]*indexEntry, len(entries))
	for i, r := range entries {
		indexed[i] = &indexEntry{r.Summary, segment, r.searchText(), r.checksum()}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, c := range indexed {
		l.byID[c.ID] = c
	}
	l.sorted = nil
}

func (l *Library) forget(id string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.byID, id)
	l.sorted = nil
}

func (l *Library) lookup(id string) *indexEntry {
	_ = l.Load() // its faults are reported by whoever shows the library
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.byID[id]
}

// Find returns the summary of an entry. Once loaded, it never waits for the disk.
func (l *Library) Find(id string) (Summary, bool) {
	if c := l.lookup(id); c != nil {
		return c.Summary, true
	}
	return Summary{}, false
}

// List returns the entries, latest first, that have every word of query in
// their name, title, players, event, opening or dates, whatever the case,
// width or script. Once loaded, it never waits for the disk.
func (l *Library) List(query string) []Summary {
	words := strings.Fields(searchable(query))
	var list []Summary
	for _, c := range l.sortedIndex() {
		if !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(c.search, word) }) {
			list = append(list, c.Summary)
		}
	}
	return list
}

// Len returns the number of entries.
func (l *Library) Len() int { return len(l.sortedIndex()) }

func (l *Library) sortedIndex() []*indexEntry {
	_ = l.Load()
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.sorted == nil {
		for _, c := range l.byID {
			l.sorted = append(l.sorted, c)
		}
		slices.SortFunc(l.sorted, func(a, b *indexEntry) int {
			return cmp.Or(b.Added.Compare(a.Added), a.Order-b.Order, strings.Compare(a.ID, b.ID))
		})
	}
	return l.sorted
}
