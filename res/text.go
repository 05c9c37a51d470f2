package res

import (
	"embed"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
)

// Language is one of the app's languages, as a BCP 47 tag.
type Language string

// The languages, in the order in which each entry in text/ lists them.
const (
	English     Language = "en"
	Simplified  Language = "zh-Hans"
	Traditional Language = "zh-Hant"
)

// LanguageFor returns the language that suits a device's locale, such as "zh-TW-Hant" or "zh_HK.UTF-8".
func LanguageFor(locale string) Language {
	parts := strings.FieldsFunc(strings.ToLower(locale), func(r rune) bool { return r < 'a' || r > 'z' })
	if len(parts) == 0 || parts[0] != "zh" && parts[0] != "yue" {
		return English
	}
	language := Simplified
	for _, part := range parts {
		switch part {
		case "hans":
			return Simplified
		case "hant", "tw", "hk", "mo":
			language = Traditional
		}
	}
	return language
}

//go:embed text/*.toml
var textFiles embed.FS

// table is one file of text/: each name with its English, simplified and traditional text.
type table map[string][3]string

// Files are parsed on first use, so that the first frame waits for none but its own.
var tables sync.Map

// Text returns the translation of a key. The key "menu.play" is the entry
// "play" in text/menu.toml. For an unknown key, ok is false.
func (l Language) Text(key string) (text string, ok bool) {
	file, name, _ := strings.Cut(key, ".")
	cached, found := tables.Load(file)
	if !found {
		parsed, _ := parseTable(file) // a missing file has no entries; a test parses all the others
		cached, _ = tables.LoadOrStore(file, parsed)
	}
	entry, ok := cached.(table)[name]
	switch l {
	case Simplified:
		return entry[1], ok
	case Traditional:
		return entry[2], ok
	default:
		return entry[0], ok
	}
}

func parseTable(file string) (table, error) {
	var parsed table
	_, err := toml.DecodeFS(textFiles, "text/"+file+".toml", &parsed)
	return parsed, err
}
