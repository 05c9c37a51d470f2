package res

import (
	"embed"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/feature/plural"
)

//go:embed text
var textFiles embed.FS

// table is one file of one language.
type table map[string]string

// Files are parsed on first use, so that the first frame waits only for its own.
var tables sync.Map

// Text returns the translation of a key, or the English text if the language lacks it.
// The key "menu.play" is the entry "play" in text/TAG/menu.toml. For an unknown key, ok is false.
func (l Language) Text(key string) (text string, ok bool) {
	if text, ok := l.lookUp(key); ok {
		return text, true
	}
	return English.lookUp(key)
}

var pluralSuffixes = map[plural.Form]string{
	plural.Zero: "_zero", plural.One: "_one", plural.Two: "_two", plural.Few: "_few", plural.Many: "_many",
}

// Plural is Text for an entry that speaks of count things. It prefers the entry for
// that plural form of the language, such as "library.count_one".
func (l Language) Plural(key string, count int) (text string, ok bool) {
	if _, translated := l.lookUp(key); !translated {
		l = English
	}
	form := plural.Cardinal.MatchPlural(l.tag(), max(count, -count), 0, 0, 0, 0)
	if text, ok := l.lookUp(key + pluralSuffixes[form]); ok {
		return text, true
	}
	return l.lookUp(key)
}

func (l Language) lookUp(key string) (text string, ok bool) {
	file, name, _ := strings.Cut(key, ".")
	path := "text/" + string(l) + "/" + file + ".toml"
	cached, found := tables.Load(path)
	if !found {
		parsed, _ := parseTable(path) // a missing file has no entries; a test parses all the others
		cached, _ = tables.LoadOrStore(path, parsed)
	}
	text, ok = cached.(table)[name]
	return text, ok
}

func parseTable(path string) (table, error) {
	var parsed table
	_, err := toml.DecodeFS(textFiles, path, &parsed)
	return parsed, err
}
