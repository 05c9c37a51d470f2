package record

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// fold maps the many ways of typing a sign to one: full-width forms and Chinese
// punctuation to ASCII, and every kind of space, visible or not, to a plain one.
func fold(r rune) rune {
	switch {
	case r > ' ' && r < 0x7F, r == '\n', r >= '一' && r <= '龥':
		return r
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case unicode.IsSpace(r), unicode.IsControl(r), unicode.Is(unicode.Cf, r):
		return ' '
	}
	if plain, ok := punctuation[r]; ok {
		return plain
	}
	return r
}

var punctuation = map[rune]rune{
	'。': '.', '｡': '.', '·': '.', '﹒': '.', '、': ',', '﹐': ',', '︰': ':', '﹕': ':',
	'‐': '-', '‑': '-', '‒': '-', '–': '-', '—': '-', '−': '-', '─': '-', '﹣': '-',
	'“': '"', '”': '"', '„': '"', '【': '[', '】': ']', '×': 'x',
}

func foldString(s string) string { return strings.Map(fold, s) }

// peek returns the folded first rune of s and its size, which is 0 at the end.
func peek(s string) (rune, int) {
	if s == "" {
		return '\n', 0
	}
	r, size := utf8.DecodeRuneInString(s)
	return fold(r), size
}

// skip drops the leading runes of s for which drop holds.
func skip(s string, drop func(folded rune) bool) string {
	for {
		r, size := peek(s)
		if size == 0 || !drop(r) {
			return s
		}
		s = s[size:]
	}
}

func skipSpaces(s string) string { return skip(s, isSpace) }

// cutWord cuts a lower-case prefix from s, in whatever case or width s has it.
func cutWord(s, prefix string) (rest string, ok bool) {
	rest = s
	for _, want := range prefix {
		r, size := peek(rest)
		if size == 0 || lower(r) != want {
			return s, false
		}
		rest = rest[size:]
	}
	return rest, true
}

// cutField cuts the text up to the next space, after any leading spaces.
func cutField(s string) (field, rest string) {
	s = skipSpaces(s)
	rest = skip(s, func(r rune) bool { return r != ' ' && r != '\n' })
	return s[:len(s)-len(rest)], rest
}

// cutLine cuts the text up to the line break, which stays in rest.
func cutLine(s string) (line, rest string) {
	if i := strings.IndexByte(s, '\n'); i >= 0 {
		return s[:i], s[i:]
	}
	return s, ""
}

func trim(s string) string {
	return strings.TrimFunc(s, func(r rune) bool { return fold(r) == ' ' || r == '\n' })
}

func lower(r rune) rune {
	if isUpper(r) {
		return r + 'a' - 'A'
	}
	if r >= 'À' && r <= 'ỹ' { // as far as Vietnamese goes
		return unicode.ToLower(r)
	}
	return r
}

func isSpace(r rune) bool  { return r == ' ' }
func isDigit(r rune) bool  { return r >= '0' && r <= '9' }
func isUpper(r rune) bool  { return r >= 'A' && r <= 'Z' }
func isLetter(r rune) bool { return isUpper(r) || r >= 'a' && r <= 'z' }

// isWordy tells whether r can be part of a word, in any script.
func isWordy(r rune) bool { return unicode.IsLetter(r) || isDigit(r) || r == utf8.RuneError }

// normalize gives a text \n for its line endings, and drops its byte-order mark and terminal colours.
func normalize(text string) string {
	text = unixLines(strings.TrimPrefix(text, "\ufeff"))
	if strings.Contains(text, "\x1b[") {
		text = colourCode.ReplaceAllString(text, "")
	}
	return strings.ReplaceAll(text, "\u00a0", " ")
}

// colourCode comes with text that is copied from a terminal or a BBS.
var colourCode = regexp.MustCompile(`\x1b\[[0-9;]*m`)

func unixLines(text string) string {
	for _, ending := range []string{"\r\r\n", "\r\n", "\r", "\u2028", "\u2029", "\u0085"} {
		text = strings.ReplaceAll(text, ending, "\n")
	}
	return text
}
