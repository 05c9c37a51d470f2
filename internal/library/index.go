package library

import (
	"cmp"
	"errors"
	"slices"
	"strings"
)

// A card is what memory holds of an entry.
type card struct {
	Summary
	shelf    int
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
			number, isShelf := shelfNumber(file)
			l.newest = max(l.newest, number)
			if isShelf {
				l.loadErr = errors.Join(l.loadErr, l.loadShelf(number))
			}
		}
	})
	return l.loadErr
}

func (l *Library) loadShelf(number int) error {
	sh, err := readShelf(l.store, number)
	if err != nil {
		return err
	}
	l.file(sh.number, sh.rows)
	if sh.damage == nil {
		return nil
	}
	if err = sh.setAside(l.store); sh.damage == nil {
		err = errors.Join(err, sh.write(l.store))
	}
	return err
}

// file notes rows that are safely on a shelf.
func (l *Library) file(shelf int, rows []row) {
	cards := make([]*card, len(rows))
	for i, r := range rows {
		cards[i] = &card{r.Summary, shelf, r.searchText(), r.checksum()}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, c := range cards {
		l.cards[c.ID] = c
	}
	l.sorted = nil
}

func (l *Library) forget(id string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.cards, id)
	l.sorted = nil
}

func (l *Library) card(id string) *card {
	_ = l.Load() // its faults are reported by whoever shows the library
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.cards[id]
}

// Find returns the summary of an entry. Once loaded, it never waits for the disk.
func (l *Library) Find(id string) (Summary, bool) {
	if c := l.card(id); c != nil {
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
	for _, c := range l.sortedCards() {
		if !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(c.search, word) }) {
			list = append(list, c.Summary)
		}
	}
	return list
}

// Len returns the number of entries.
func (l *Library) Len() int { return len(l.sortedCards()) }

func (l *Library) sortedCards() []*card {
	_ = l.Load()
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.sorted == nil {
		for _, c := range l.cards {
			l.sorted = append(l.sorted, c)
		}
		slices.SortFunc(l.sorted, func(a, b *card) int {
			return cmp.Or(b.Added.Compare(a.Added), a.Order-b.Order, strings.Compare(a.ID, b.ID))
		})
	}
	return l.sorted
}
