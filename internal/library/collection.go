package library

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"chuhe/internal/record"
)

// Collection is the name of a part of the library. Every game is in exactly one, and a collection
// exists while it has a game. Where one is asked for, "" means the whole library.
type Collection string

// The built-in collections. No other has a slash in its name.
const (
	MyGames  Collection = "/mine"
	Imported Collection = "/imported" // single games, and texts that came without a file's name
)

// NamedCollection returns the collection that a player or a file has named. It is "" for a blank name.
func NamedCollection(name string) Collection { return Collection(tidyName(name)) }

// BuiltIn reports whether the app names the collection.
func (c Collection) BuiltIn() bool { return c == MyGames || c == Imported }

// tidyName makes a short line that can be a part of a path.
func tidyName(name string) string {
	return record.Excerpt(strings.ReplaceAll(strings.Join(strings.Fields(strings.ToValidUTF8(name, "?")), " "), "/", "／"))
}

// importedID matches what IDFor makes, which no game that was played or set up has.
var importedID = regexp.MustCompile(`^[0-9a-f]{24}(-|$)`)

// firstCollection places a game that was stored before there were collections.
func firstCollection(id string) Collection {
	if importedID.MatchString(id) {
		return Imported
	}
	return MyGames
}

// maxDepth is the most folders within folders. Deeper games go into the last of them.
const maxDepth = 8

// filing gives the place of a game that was read from a file of that name. The folders are
// those of an archive, then its files of several games, and then the chapters of a book.
func filing(reading record.Reading, file string) (c Collection, folder string) {
	c = NamedCollection(withoutExtension(file))
	if c == "" || reading.Alone && reading.File == "" {
		c = Imported
	}
	within := strings.ReplaceAll(reading.File, `\`, "/")
	if reading.Alone {
		within = path.Dir(within)
	} else {
		within = withoutExtension(within)
	}
	var names []string
	for _, name := range append(strings.Split(within, "/"), reading.Chapter) {
		name = tidyName(name)
		if strings.Trim(name, ".") != "" && len(names) < maxDepth {
			names = append(names, name)
		}
	}
	return c, strings.Join(names, "/")
}

func withoutExtension(file string) string { return strings.TrimSuffix(file, path.Ext(file)) }

// Shelf is a collection and its size.
type Shelf struct {
	Collection Collection
	Games      int
}

// Collections lists MyGames, Imported, and then the others in the natural order of their names.
func (l *Library) Collections() []Shelf {
	sizes := map[Collection]int{}
	for _, entry := range l.sortedIndex() {
		sizes[entry.Collection]++
	}
	keys := map[Collection]string{}
	for c := range sizes {
		keys[c] = cmp.Or(map[Collection]string{MyGames: "0", Imported: "1"}[c], "2"+record.NaturalKey(string(c))+"\x00"+string(c))
	}
	var shelves []Shelf
	for _, c := range slices.SortedFunc(maps.Keys(keys), func(a, b Collection) int { return cmp.Compare(keys[a], keys[b]) }) {
		shelves = append(shelves, Shelf{c, sizes[c]})
	}
	return shelves
}

// Move puts games into a collection, outside its folders. Those that are in it already stay where they are.
func (l *Library) Move(ids []string, to Collection) error {
	return l.refile(ids, func(s *Summary) {
		if s.Collection != to {
			s.Collection, s.Folder = to, ""
		}
	})
}

// MoveBack undoes a Move, given the games as Search listed them before it.
func (l *Library) MoveBack(games []*Summary) error {
	was := map[string]*Summary{}
	for _, s := range games {
		was[s.ID] = s
	}
	return l.refile(IDs(games), func(s *Summary) { s.Collection, s.Folder = was[s.ID].Collection, was[s.ID].Folder })
}

// RenameCollection keeps the folders. If the new name is in use, the two collections become one.
func (l *Library) RenameCollection(from, to Collection) error {
	return l.refile(IDs(l.Search(Query{Collection: from})), func(s *Summary) { s.Collection = to })
}

// SetFavourite marks games as favourites, or takes the mark away.
func (l *Library) SetFavourite(ids []string, favourite bool) error {
	return l.refile(ids, func(s *Summary) { s.Favourite = favourite })
}

// refile changes summaries and leaves the records as they are. It writes each segment once,
// so a kill or a failure may leave some of the games changed and the rest as they were.
func (l *Library) refile(ids []string, change func(*Summary)) error {
	return l.eachSegment(ids, func(seg *segment, chosen map[string]bool) error {
		changed := false
		for i, s := range seg.entries {
			if !chosen[s.ID] {
				continue
			}
			change(&s.Summary)
			if s.Summary == seg.entries[i].Summary {
				continue
			}
			fields := s.fields()
			line, err := encodeLine(s.Summary, fields[1], fields[2])
			if err != nil {
				return err
			}
			seg.entries[i], changed = storedEntry{Summary: s.Summary, line: line}, true
		}
		if !changed {
			return nil
		}
		return l.writeSegment(seg)
	})
}

// eachSegment opens each segment that has any of the games. Saves can come between two of them.
func (l *Library) eachSegment(ids []string, use func(seg *segment, chosen map[string]bool) error) error {
	if err := l.buildIndex(nil); err != nil {
		return err
	}
	chosen := map[int]map[string]bool{}
	for _, id := range ids {
		if at := l.lookup(id); at != nil {
			if chosen[at.segment] == nil {
				chosen[at.segment] = map[string]bool{}
			}
			chosen[at.segment][id] = true
		}
	}
	visit := func(number int) error {
		l.writing.Lock()
		defer l.writing.Unlock()
		seg, err := l.openSegment(number)
		if err != nil {
			return err
		}
		return use(seg, chosen[number])
	}
	for _, number := range slices.Sorted(maps.Keys(chosen)) {
		if err := visit(number); err != nil {
			return err
		}
	}
	return nil
}
