package librarypage

import (
	"slices"

	"chuhe/internal/library"
	"chuhe/rules"
)

// A place is what a page lists before any search or filter. The zero place is the whole library.
type place struct {
	collection library.Collection
	folder     string
	favourites bool
	position   *rules.Position
}

func (p place) isTop() bool { return p == place{} }

// within confines a query to the place.
func (p place) within(q library.Query) library.Query {
	q.Collection, q.Folder, q.Position = p.collection, p.folder, p.position
	q.Favourites = q.Favourites || p.favourites
	return q
}

// A group is a row that leads to another place.
type group struct {
	place place
	games []*library.Summary
}

// A listing is all that a page shows. It is made in the background, and not changed after that.
type listing struct {
	groups []group
	// games have rows of their own, below the groups. found has those of the groups too.
	games, found []*library.Summary
	shelves      []library.Shelf
	// total counts the games of the place, whatever the search and the filter.
	total int
}

// list divides games into collections and folders only while the player asks for nothing in particular.
func list(l *library.Library, at place, asked library.Query) listing {
	q := at.within(asked)
	found := l.Search(q)
	all := listing{games: found, found: found, shelves: l.Collections(), total: len(found)}
	switch {
	case asked.Narrowed():
		all.total = len(l.Search(at.within(library.Query{})))
	case q.Narrowed() || q.Sort != library.ByAdded:
	case at.isTop() && showsCollections(all.shelves):
		all.games, all.groups = nil, collectionGroups(all.shelves, found)
	case !at.isTop():
		var folders []library.Folder
		folders, all.games = library.Contents(found, at.folder)
		for _, folder := range folders {
			all.groups = append(all.groups, group{place{collection: at.collection, folder: folder.Path}, folder.Games})
		}
	}
	return all
}

// showsCollections spares a tap for someone whose games are all in one of the built-in collections.
func showsCollections(shelves []library.Shelf) bool {
	return len(shelves) > 1 || len(shelves) == 1 && !shelves[0].Collection.BuiltIn()
}

// collectionGroups puts the favourites, if there are any, after the player's own games.
func collectionGroups(shelves []library.Shelf, games []*library.Summary) (groups []group) {
	byCollection, favourites := map[library.Collection][]*library.Summary{}, group{place: place{favourites: true}}
	for _, s := range games {
		byCollection[s.Collection] = append(byCollection[s.Collection], s)
		if s.Favourite {
			favourites.games = append(favourites.games, s)
		}
	}
	for _, shelf := range shelves {
		groups = append(groups, group{place{collection: shelf.Collection}, byCollection[shelf.Collection]})
	}
	switch {
	case len(favourites.games) == 0:
		return groups
	case groups[0].place.collection == library.MyGames:
		return slices.Insert(groups, 1, favourites)
	}
	return slices.Insert(groups, 0, favourites)
}
