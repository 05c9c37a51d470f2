package library

import (
	"bytes"
	"slices"
	"strings"

	"chuhe/internal/opening"
	"chuhe/rules"
)

// Query says which games to list, and in what order. The zero Query lists all, the latest first.
type Query struct {
	Collection Collection
	// Folder is a path with slashes. The folders within it count too.
	Folder string
	// Text has words that must all be in a game's name, title, players, event, opening or dates,
	// whatever the case, width or script. OpeningNames lets them match the name of its code.
	Text         string
	OpeningNames map[opening.Code]string
	// Position, unless it is nil, must be in the main line, as it is or mirrored.
	Position *rules.Position
	Filter
	Sort Sort
}

// Narrowed reports whether the query asks for less than all the games of its place.
func (q Query) Narrowed() bool {
	return strings.TrimSpace(q.Text) != "" || q.Position != nil || q.Conditions() > 0
}

// Search returns the games that a query asks for. They belong to the library, and must not be changed.
// Once the library is loaded, it never waits for the disk.
func (l *Library) Search(q Query) []*Summary {
	found := q.Filter.apply(l.candidates(q))
	if q.Sort == ByAdded && q.Collection != "" && !q.Collection.BuiltIn() { // a book reads from its start
		slices.SortStableFunc(found, func(a, b *indexEntry) int { return a.Added.Compare(b.Added) })
	}
	q.Sort.apply(found)
	list := make([]*Summary, len(found))
	for i, entry := range found {
		list[i] = &entry.Summary
	}
	return list
}

// List returns copies of the entries that match a text, the latest first.
func (l *Library) List(text string) (list []Summary) {
	for _, s := range l.Search(Query{Text: text}) {
		list = append(list, *s)
	}
	return list
}

// IDs returns those of some games, in their order.
func IDs(games []*Summary) []string {
	ids := make([]string, len(games))
	for i, s := range games {
		ids[i] = s.ID
	}
	return ids
}

// candidates applies all of a query but its filter and its order.
func (l *Library) candidates(q Query) (found []*indexEntry) {
	hasWords, reaches := q.textTest(), func(*indexEntry) bool { return true }
	if q.Position != nil {
		t := newTarget(*q.Position)
		reaches = func(entry *indexEntry) bool {
			_, _, ok := t.find(entry.line)
			return ok
		}
	}
	for _, entry := range l.sortedIndex() {
		if q.Collection != "" && entry.Collection != q.Collection {
			continue
		}
		if _, inside := below(q.Folder, entry.Folder); inside && hasWords(entry) && reaches(entry) {
			found = append(found, entry)
		}
	}
	return found
}

func (q Query) textTest() func(*indexEntry) bool {
	words := bytes.Fields([]byte(Searchable(q.Text)))
	if len(words) == 0 {
		return func(*indexEntry) bool { return true }
	}
	names := map[opening.Code]string{}
	for code, name := range q.OpeningNames {
		names[code] = Searchable(name)
	}
	var text []byte
	return func(entry *indexEntry) bool {
		text = append(append(entry.appendSearchText(text[:0]), '\n'), names[entry.ECCO]...)
		return !slices.ContainsFunc(words, func(word []byte) bool { return !bytes.Contains(text, word) })
	}
}

// below returns the rest of a path that is in a folder.
func below(folder, path string) (rest string, ok bool) {
	if folder == "" {
		return path, true
	}
	rest, ok = strings.CutPrefix(path, folder)
	if !ok || rest == "" {
		return "", ok
	}
	return strings.CutPrefix(rest, "/")
}

// Folder is a part of a collection.
type Folder struct {
	Name, Path string
	Games      []*Summary // with those of the folders within it
}

// Contents divides the games of a folder into the folders within it, in the order of their first games,
// and the games that are in none of those. It looks through a folder that holds all the games,
// as the top one of an archive often does.
func Contents(games []*Summary, folder string) (folders []Folder, loose []*Summary) {
	places := map[string]int{}
	for _, s := range games {
		rest, _ := below(folder, s.Folder)
		name, deeper, _ := strings.Cut(rest, "/")
		if name == "" {
			loose = append(loose, s)
			continue
		}
		if _, known := places[name]; !known {
			places[name] = len(folders)
			folders = append(folders, Folder{Name: name, Path: strings.TrimSuffix(s.Folder[:len(s.Folder)-len(deeper)], "/")})
		}
		folder := &folders[places[name]]
		folder.Games = append(folder.Games, s)
	}
	if len(folders) == 1 && len(loose) == 0 {
		return Contents(games, folders[0].Path)
	}
	return folders, loose
}
