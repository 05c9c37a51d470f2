package res

import (
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"
)

// Language is one of the app's languages, as a BCP 47 tag. Its texts are in the folder text/TAG.
type Language string

// The languages of the first release. Later ones need only a row in languages.
const (
	English     Language = "en"
	Simplified  Language = "zh-Hans"
	Traditional Language = "zh-Hant"
)

// languages is in the order of the settings page. The first is the fallback.
var languages = []Language{English, Simplified, Traditional, "vi"}

// Languages returns every language of the app.
func Languages() []Language { return slices.Clone(languages) }

func (l Language) tag() language.Tag { return language.Make(string(l)) }

var matcher = sync.OnceValue(func() language.Matcher {
	tags := make([]language.Tag, len(languages))
	for i, l := range languages {
		tags[i] = l.tag()
	}
	return language.NewMatcher(tags)
})

// LanguageFor returns the language that suits a device's locale, such as "zh-TW-Hant" or "zh_HK.UTF-8".
func LanguageFor(locale string) Language {
	_, index, confidence := matcher().Match(parseLocale(locale))
	if confidence == language.No {
		return English
	}
	return languages[index]
}

// parseLocale takes the parts in any order, because Fyne puts the region before the script.
func parseLocale(locale string) language.Tag {
	locale, _, _ = strings.Cut(locale, ".")
	first, rest, _ := strings.Cut(strings.ReplaceAll(locale, "_", "-"), "-")
	if first == "yue" {
		first = "zh" // speakers of Cantonese read Chinese, which the matcher does not know
	}
	parts := []any{language.Make(first)}
	for part := range strings.SplitSeq(rest, "-") {
		if script, err := language.ParseScript(part); err == nil {
			parts = append(parts, script)
		} else if region, err := language.ParseRegion(part); err == nil {
			parts = append(parts, region)
		}
	}
	tag, _ := language.Compose(parts...) // it fails only for a part of another type
	return tag
}
