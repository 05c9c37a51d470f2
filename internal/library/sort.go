package library

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"chuhe/internal/record"
)

// Sort is an order for a list. Games that it cannot tell apart stay as ByAdded has them,
// and those that lack what it goes by come last.
type Sort uint8

// The orders.
const (
	ByAdded Sort = iota // the latest first, but last in a named collection; the games of one import as their file has them
	ByNewest
	ByOldest
	ByName
	ByOpening
	ByShortest
)

func (s Sort) apply(entries []*indexEntry) {
	switch s {
	case ByNewest:
		sortBy(entries, func(e *indexEntry) day { return -e.played })
	case ByOldest:
		sortBy(entries, func(e *indexEntry) day { return e.played })
	case ByName:
		sortBy(entries, func(e *indexEntry) string {
			return record.NaturalKey(Searchable(cmp.Or(e.Name, e.Title, strings.TrimSpace(e.First+" "+e.Second), e.Event)))
		})
	case ByOpening:
		sortBy(entries, func(e *indexEntry) string { return string(e.ECCO) })
	case ByShortest:
		sortBy(entries, func(e *indexEntry) int { return e.Plies })
	}
}

// sortBy works out each key once, and puts the zero key last.
func sortBy[K cmp.Ordered](entries []*indexEntry, keyOf func(*indexEntry) K) {
	type keyed struct {
		key   K
		place int
		entry *indexEntry
	}
	var known []keyed
	var rest []*indexEntry
	for i, entry := range entries {
		if key := keyOf(entry); key != *new(K) {
			known = append(known, keyed{key, i, entry})
		} else {
			rest = append(rest, entry)
		}
	}
	slices.SortFunc(known, func(a, b keyed) int { return cmp.Or(cmp.Compare(a.key, b.key), a.place-b.place) })
	for i, k := range known {
		entries[i] = k.entry
	}
	copy(entries[len(known):], rest)
}

// A day is a date as the number YYYYMMDD, with 0 for each part that is not known.
type day int32

func (d day) year() int { return int(d / 10000) }

// parseDay reads 2004.07.21, 2004年7月21日 and 20040721. Of 21/07/2004 it reads only the year,
// since countries differ on the rest.
func parseDay(date string) day {
	numbers := strings.FieldsFunc(width.Fold.String(date), func(r rune) bool { return r < '0' || r > '9' })
	if len(numbers) > 0 && len(numbers[0]) == len("20040721") {
		numbers = []string{numbers[0][:4], numbers[0][4:6], numbers[0][6:]}
	}
	first := slices.IndexFunc(numbers, func(number string) bool { return len(number) == 4 && number[0] != '0' })
	if first < 0 {
		return 0
	}
	var d day
	for i := first; i < first+3; i++ {
		d *= 100
		if i == first || first == 0 && i < len(numbers) && len(numbers[i]) <= 2 {
			part, _ := strconv.Atoi(numbers[i]) // a few digits
			d += day(part)
		}
	}
	return d
}
