// Package words turns keys, moves, results and errors into text in the player's language.
package words

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/language"

	"chuhe/internal/prefs"
	"chuhe/internal/record"
	"chuhe/res"
)

// Missing marks a key without a translation, which the screen tests look for.
const Missing = "¿"

// Words speaks one language, and writes moves in one notation.
type Words struct {
	language res.Language
	script   string
	notation prefs.Notation
}

// New returns the words that the settings ask for, on a device with the given locale.
func New(settings prefs.Settings, locale string) *Words {
	w := &Words{language: res.LanguageFor(cmp.Or(settings.Language, locale)), notation: settings.Notation}
	script, _ := language.Make(string(w.language)).Script()
	w.script = script.String()
	if !slices.Contains(w.Notations(), w.notation) {
		w.notation = w.UsualNotation()
	}
	return w
}

// Language returns the language.
func (w *Words) Language() res.Language { return w.language }

// ReadsChinese reports whether the language is written in Chinese characters.
func (w *Words) ReadsChinese() bool { return w.script == "Hans" || w.script == "Hant" }

// Text translates a key of res/text, and puts the values in place of {1}, {2} and so on.
// If the first value is an int, it chooses the plural form.
func (w *Words) Text(key string, values ...any) string {
	text, ok := w.language.Text(key)
	if !ok {
		return Missing + key
	}
	if len(values) == 0 {
		return text
	}
	if count, isCount := values[0].(int); isCount {
		text, _ = w.language.Plural(key, count)
	}
	// One pass, so that braces in a player's own text stay as they are.
	pairs := make([]string, 0, 2*len(values))
	for i, value := range values {
		pairs = append(pairs, "{"+strconv.Itoa(i+1)+"}", fmt.Sprint(value))
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

// Has reports whether a key has a text.
func (w *Words) Has(key string) bool {
	_, ok := w.language.Text(key)
	return ok
}

// Join makes one line of the parts that are not empty.
func Join(parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, " · ")
}

// OneLine makes one short line of a name that was typed or imported.
func OneLine(text string) string { return record.Excerpt(strings.Join(strings.Fields(text), " ")) }

// FileName makes a name that every file system takes.
func FileName(title string) string {
	const longest = 60
	name := []rune(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' {
			return r
		}
		return ' '
	}, title))
	if words := strings.Fields(string(name[:min(len(name), longest)])); len(words) > 0 {
		return strings.Join(words, " ")
	}
	return "chuhe"
}

// Clock writes whole seconds as 4:05 or 1:04:05.
func Clock(d time.Duration) string {
	seconds := int(d / time.Second)
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
