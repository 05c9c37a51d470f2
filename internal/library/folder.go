package library

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

const (
	folder        = "library"
	tombstoneMark = ".deleted-"
)

func segmentName(number int) string { return fmt.Sprintf("%s/%06d.games", folder, number) }

// tombstoneFor names the empty file that marks an entry as deleted until there is room to
// rewrite its segment. An empty file takes no block, so a full disk accepts it. The name
// has a hash of the whole line, so it cannot hide a later game with the same ID.
func (seg *segment) tombstoneFor(s storedEntry) string {
	sum := sha256.Sum256(seg.data[s.place.offset:][:s.place.length])
	return fmt.Sprintf("%s%s%x", segmentName(seg.number), tombstoneMark, sum[:8])
}

// A listing has a key for each segment in the folder, with the names of its tombstones.
type listing map[int][]string

func (l *Library) listFolder() (listing, error) {
	names, err := l.store.Disk().List(folder)
	if err != nil {
		return nil, err
	}
	files := listing{}
	for _, name := range names {
		digits, _, _ := strings.Cut(name, ".")
		number, _ := strconv.Atoi(digits)
		path := folder + "/" + name
		switch base, _, isTombstone := strings.Cut(path, tombstoneMark); {
		case base != segmentName(number):
		case isTombstone:
			files[number] = append(files[number], path)
		case files[number] == nil:
			files[number] = []string{}
		}
	}
	return files, nil
}

func (files listing) numbers() []int { return slices.Sorted(maps.Keys(files)) }

// last returns the highest number, or 0.
func (files listing) last() int { return slices.Max(append(files.numbers(), 0)) }
