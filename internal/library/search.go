package library

import (
	_ "embed"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/width"
)

// Old records name the same player in either script. Each word of this file is a traditional character and its simplified form.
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
	return searchable(strings.Join([]string{
		s.Name, s.Title, s.First, s.Second, s.Event, s.Date, s.Opening, s.Added.Format("2006.01.02"),
	}, "\n"))
}

// searchable gives one spelling to what differs only in case, width, script or the signs within a date.
func searchable(text string) string {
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
