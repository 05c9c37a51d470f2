package library

import (
	_ "embed"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/width"
)

// Old records name the same player in either script. Each word of this file, which tools/characters/pairs.py
// writes, is a character and the simplified form that stands for it.
//
//go:embed scripts.txt
var scriptPairs string

var simplified = sync.OnceValue(func() map[rune]rune {
	table := map[rune]rune{}
	for word := range strings.FieldsSeq(scriptPairs) {
		pair := []rune(word)
		table[pair[0]] = pair[1]
	}
	return table
})

func (s Summary) searchText() string {
	return Searchable(strings.Join([]string{
		s.Name, s.Title, s.First, s.Second, s.Event, s.Date, s.Opening, string(s.ECCO), s.Added.Format("2006.01.02"),
	}, "\n"))
}

// Searchable gives one spelling to what differs only in case, width, script or the signs within a date.
func Searchable(text string) string {
	table := simplified()
	return strings.Map(func(r rune) rune {
		if r == '-' || r == '/' {
			return '.'
		}
		if r > unicode.MaxASCII && table[r] != 0 {
			return table[r]
		}
		return unicode.ToLower(r)
	}, width.Fold.String(text))
}
