package record

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// PGN cannot escape a brace in a comment or a line break in a tag. Such
// characters are written as in HTML, &#125;, which any reader takes for text.
var reference = regexp.MustCompile(`&#\d{1,7};`)

// escape hides the characters in special, and those that a reader would trim or change.
func escape(text, special string) string {
	var b strings.Builder
	previous := '\n'
	for i, r := range text {
		atEdge := i == 0 || i+utf8.RuneLen(r) == len(text)
		switch {
		case strings.ContainsRune(special, r),
			r == '&' && strings.HasPrefix(text[i:], "&#"),
			previous == '\n' && (r == '[' || r == '%'),
			atEdge && (fold(r) == ' ' || r == '\n'),
			r == '\u00a0', isInvisibleBreak(r):
			fmt.Fprintf(&b, "&#%d;", r)
		default:
			b.WriteRune(r)
		}
		previous = r
	}
	return b.String()
}

func isInvisibleBreak(r rune) bool {
	return r != '\n' && r != '\t' && unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp)
}

func unescape(text string) string {
	if !strings.Contains(text, "&#") {
		return text
	}
	return reference.ReplaceAllStringFunc(text, func(ref string) string {
		code, _ := strconv.Atoi(ref[2 : len(ref)-1])
		return string(rune(code))
	})
}
