package record

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
)

// This file reads SGF's syntax: trees in brackets, of nodes that start with a
// semicolon and hold properties such as B[hh]. sgfGame gives them meaning.

var (
	sgfOpening = regexp.MustCompile(`\(\s*;[\s;]*[A-Za-z]+\s*\[`)
	sgfCharset = regexp.MustCompile(`\bCA\s*\[\s*([\w-]+)\s*\]`)
)

func isSGF(text string) bool {
	head := headOf(text)
	at := sgfOpening.FindStringIndex(head)
	return at != nil && !pgnOpening.MatchString(head[:at[0]]) && !opensWith(head[:at[0]], isXiangqiLine)
}

// sgfText follows the property CA. Editors convert a file to Unicode and leave CA as it was, so that comes first.
func sgfText(s *source) string {
	if name := sgfCharset.FindSubmatch(s.data[:min(len(s.data), sniffBytes)]); name != nil && !utf8.Valid(s.data) {
		if e, err := htmlindex.Get(string(name[1])); err == nil && !strings.HasPrefix(strings.ToLower(string(name[1])), "utf") {
			return normalize(decodeAs(e, s.data))
		}
	}
	return s.text()
}

type sgfReader struct {
	rest string
	line int
}

func readSGF(s *source, yield func(Reading) bool) {
	text := sgfText(s)
	r := &sgfReader{rest: text, line: 1}
	for at := sgfOpening.FindStringIndex(r.rest); at != nil; at = sgfOpening.FindStringIndex(r.rest) {
		r.advance(at[0])
		reading := r.readGame().finish()
		reading.Progress = 1 - float64(len(r.rest))/float64(len(text))
		if !yield(reading) {
			return
		}
	}
}

func (r *sgfReader) advance(n int) {
	r.line += strings.Count(r.rest[:n], "\n")
	r.rest = r.rest[n:]
}

// readGame reads from an opening bracket to the one that closes it.
func (r *sgfReader) readGame() *sgfGame {
	g, name := newSGFGame(), ""
	for depth := 0; r.rest != ""; {
		sign, size := peek(r.rest)
		switch {
		case sign == '(':
			depth++
			g.openBranch(r.line)
		case sign == ')':
			depth--
			g.closeBranch()
		case sign == ';':
			g.endNode()
			name = ""
		case sign == '[':
			var value string
			if value, size = cutSGFValue(r.rest[size:], size); size <= len(r.rest) {
				g.addProperty(name, value, r.line)
			}
		case isLetter(sign):
			size = len(r.rest) - len(skip(r.rest, isLetter))
			name = sgfName(r.rest[:size])
		}
		r.advance(min(size, len(r.rest)))
		if depth == 0 {
			return g
		}
	}
	g.endNode()
	g.stopLine(&Error{Reason: CutShort, Line: r.line})
	return g
}

// sgfName reads B, b and the old form Black alike.
func sgfName(word string) string {
	word = foldString(word)
	if word == strings.ToLower(word) {
		return strings.ToUpper(word)
	}
	return strings.Map(func(r rune) rune {
		if isUpper(r) {
			return r
		}
		return -1
	}, word)
}

// cutSGFValue reads what follows a bracket of that size. The length counts both
// brackets, and so is longer than the text if the value is never closed.
func cutSGFValue(s string, bracket int) (value string, length int) {
	var b strings.Builder
	escaped := false
	for i, r := range s {
		switch {
		case escaped && r == '\n':
		case escaped, r != '\\' && r != ']' && (bracket == 1 || fold(r) != ']'):
			b.WriteRune(r)
		case r != '\\':
			return trim(b.String()), bracket + i + utf8.RuneLen(r)
		}
		escaped = !escaped && r == '\\'
	}
	return "", bracket + len(s) + 1
}
