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
	s, _ = cutWord(s, "局面:")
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
		return length < longestBoard && (isLetter(r) || isDigit(r) || r == '/' || strings.ContainsRune(pieceCharacters, r))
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
	return latinFEN(strings.Join(fields, " ")), rest, true
}

const pieceCharacters = "帅帥将將仕士相象马馬傌车車俥炮砲包兵卒"

var latinLetters = strings.NewReplacer(
	"帅", "K", "帥", "K", "仕", "A", "相", "B", "傌", "N", "俥", "R", "兵", "P", "红", "w", "紅", "w",
	"将", "k", "將", "k", "士", "a", "象", "b", "卒", "p", "黑", "b")

// latinFEN rewrites a FEN in Chinese characters, as far as their colours are certain.
// The rules refuse one in which a character is left.
func latinFEN(fen string) string {
	// Among simplified characters, 車 and 馬 are Red's, and 炮 goes with them.
	if strings.ContainsAny(fen, "車馬") && strings.Contains(fen, "帅") && !strings.ContainsAny(fen, "俥傌") {
		fen = strings.NewReplacer("車", "R", "馬", "N", "炮", "C", "车", "r", "马", "n", "砲", "c", "包", "c").Replace(fen)
	}
	return latinLetters.Replace(fen)
}

// looksLikeBoard tells a FEN, even a mistyped one, from a path or a web address.
func looksLikeBoard(s string) bool {
	ranks := 0
	for rank := range strings.SplitSeq(s, "/") {
		if rank != "" && strings.Trim(strings.ToLower(rank), "123456789kabenhrcp"+pieceCharacters) == "" {
			ranks++
		}
	}
	return ranks > 6
}

// isTurn accepts any single letter, so that a wrong one is refused by name.
func isTurn(field string) bool {
	return len(field) == 1 && isLetter(rune(field[0])) || field == "红" || field == "紅" || field == "黑"
}

func isDash(field string) bool { return field == "-" }

func isCounter(field string) bool { return field != "" && skip(field, isDigit) == "" }
