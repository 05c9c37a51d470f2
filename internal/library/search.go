package library

import (
	"cmp"
	_ "embed"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Old records name the same player in either script. Each word of this file, which tools/characters/pairs.py
// writes, is a character and the simplified form that stands for it.
//
//go:embed scripts.txt
var scriptPairs string

// A spelling gives each character the one that stands for it in a search.
type spelling struct {
	common [1 << 16]rune
	rare   map[rune]rune
}

var searchSpelling = sync.OnceValue(func() *spelling {
	s := &spelling{rare: map[rune]rune{}}
	for r := range rune(len(s.common)) {
		s.common[r] = unicode.ToLower(cmp.Or(width.LookupRune(r).Folded(), r))
		if s.common[r] == '-' || s.common[r] == '/' {
			s.common[r] = '.'
		}
	}
	for word := range strings.FieldsSeq(scriptPairs) {
		if pair := []rune(word); int(pair[0]) < len(s.common) {
			s.common[pair[0]] = pair[1]
		} else {
			s.rare[pair[0]] = pair[1]
		}
	}
	return s
})

func (s *spelling) append(spelt []byte, text string) []byte {
	for _, r := range text {
		if int(r) < len(s.common) {
			spelt = utf8.AppendRune(spelt, s.common[r])
		} else {
			spelt = utf8.AppendRune(spelt, cmp.Or(s.rare[r], r))
		}
	}
	return spelt
}

// Searchable gives one spelling to what differs only in case, width, script or the signs within a date.
func Searchable(text string) string { return string(searchSpelling().append(nil, text)) }

// appendSearchText is done anew for each search, since keeping the texts would take a sixth more memory.
func (s *Summary) appendSearchText(spelt []byte) []byte {
	table := searchSpelling()
	for _, text := range [...]string{s.Name, s.Title, s.First, s.Second, s.Event, s.Date, s.Opening, string(s.ECCO)} {
		spelt = append(table.append(spelt, text), '\n')
	}
	return s.Added.AppendFormat(spelt, "2006.01.02")
}
