package record

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Header lines read "name: value". Programs that lay them out as a table space
// a name out to the width of the others, and put several on a line.

// cutHeaderName reads a name and its colon. It gives the name in lower case and without spaces.
func cutHeaderName(s string) (name, rest string, ok bool) {
	const longest = 40
	var letters [longest]rune
	count := 0
	for range longest {
		r, size := peek(s)
		s = s[size:]
		switch {
		case r == ':':
			return string(letters[:count]), s, count > 0
		case unicode.IsLetter(r):
			letters[count] = unicode.ToLower(r)
			count++
		case r != ' ':
			return "", "", false
		}
	}
	return "", "", false
}

// headerFields yields the names and values of a line, if it starts with a name.
// A further field starts at a name for which isName holds.
func headerFields(line string, isName func(string) bool) iter.Seq2[string, string] {
	return func(yield func(name, value string) bool) {
		for name, rest, ok := cutHeaderName(line); ok; name, rest, ok = cutHeaderName(rest) {
			end := nextField(rest, isName)
			if !yield(name, trim(rest[:end])) {
				return
			}
			rest = rest[end:]
		}
	}
}

// nextField gives the length of the value that s starts with. A Latin name
// needs a wide gap before it, or "Title: My best game: 1982" would be cut.
func nextField(s string, isName func(string) bool) int {
	gap := 0
	for i, r := range s {
		switch {
		case r == '\t':
			gap += 2
		case fold(r) == ' ':
			gap++
		case gap > 1 || gap == 1 && r >= utf8.RuneSelf:
			if name, _, ok := cutHeaderName(s[i:]); ok && isName(name) {
				return i
			}
			fallthrough
		default:
			gap = 0
		}
	}
	return len(s)
}

// timeUsed names the time of the player who stands before it on the line.
var timeUsed = []string{"耗时", "耗時", "用时", "用時"}

func isHeaderName(name string) bool {
	return headerNames[name] != "" || slices.Contains(timeUsed, name)
}

// headerTags gives the tags of a xiangqi header line, and none for any other line.
func headerTags(line string) (tags []Tag) {
	known, afterPlayer := false, ""
	for name, value := range headerFields(line, isHeaderName) {
		tag, player := headerNames[name], ""
		if tag == TagFirst || tag == TagSecond {
			player = tag
		}
		if move, _ := cutWholeMove(value); move != nil && tag == player && onlyMoves(value) {
			return nil // 红方：炮二平五 is a move
		}
		if afterPlayer != "" && slices.Contains(timeUsed, name) {
			tag = afterPlayer + "Time"
		}
		known, afterPlayer = known || tag != "", player
		if len(tags) <= MaxTags {
			tags = append(tags, Tag{cmp.Or(tag, name), value})
		}
	}
	if !known {
		return nil
	}
	return tags
}

// isTableHeading tells the lines that only head a printed score sheet and its columns.
func isTableHeading(line string) bool {
	const longest = 120
	if len(line) > longest {
		return false
	}
	line = strings.ToLower(withoutSpaces(line))
	for _, first := range []string{"棋谱", "棋譜", "回合", "序号", "序號", "move"} {
		line = strings.TrimPrefix(line, first)
	}
	return line == "红方黑方" || line == "紅方黑方" || line == "redblack" || line == "中国象棋对局记录"
}
