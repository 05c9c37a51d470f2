package record

import (
	"strings"

	"chuhe/rules"
)

// longestBoard bounds the first field of a FEN, with room for a mistyped one.
const longestBoard = 120

// cutPosition cuts a FEN, with "position" or "fen" before it, or "startpos".
// It only tells where the FEN ends; the rules judge it.
func cutPosition(s string) (fen, rest string, ok bool) {
	s, _ = cutWord(s, "position")
	s = skipSpaces(s)
	if rest, ok := cutWord(s, "startpos"); ok {
		return rules.Start().FEN(), rest, true
	}
	s, named := cutWord(s, "fen")
	s = skip(s, func(r rune) bool { return r == ' ' || named && (r == ':' || r == '=') })
	s, _ = cutWord(s, `"`)

	length := 0
	rest = skip(s, func(r rune) bool {
		length++
		return length < longestBoard && (isLetter(r) || isDigit(r) || r == '/')
	})
	board := foldString(s[:len(s)-len(rest)])
	if !looksLikeBoard(board) && (!named || !strings.Contains(board, "/")) {
		return "", s, false
	}
	fields := []string{board}
	for _, fits := range []func(string) bool{isTurn, isDash, isDash, isCounter, isCounter} {
		field, after := cutField(rest[:min(len(rest), longestBoard)])
		after = rest[min(len(rest), longestBoard)-len(after):]
		// "1." is a move's number, not a counter.
		if field = strings.TrimRight(foldString(field), `",;`); fits(field) {
			fields, rest = append(fields, field), after
		}
	}
	return strings.Join(fields, " "), rest, true
}

// looksLikeBoard tells a FEN, even a mistyped one, from a path or a web address.
func looksLikeBoard(s string) bool {
	ranks := 0
	for rank := range strings.SplitSeq(s, "/") {
		if rank != "" && strings.Trim(strings.ToLower(rank), "123456789kabenhrcp") == "" {
			ranks++
		}
	}
	return ranks > 6
}

// isTurn accepts any single letter, so that a wrong one is refused by name.
func isTurn(field string) bool { return len(field) == 1 && isLetter(rune(field[0])) }

func isDash(field string) bool { return field == "-" }

func isCounter(field string) bool { return field != "" && skip(field, isDigit) == "" }
