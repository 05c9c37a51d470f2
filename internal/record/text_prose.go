package record

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// readComment reads what follows a {. One that is never closed ends before the next game.
func (t *textReader) readComment(inside string) {
	text, rest, closed := cutComment(inside, t.rest[0] != '{')
	if closed {
		t.game.addComment(unescape(trim(text)))
	} else {
		t.game.stop(t.fault(UnclosedComment, t.rest[:len(t.rest)-len(rest)]))
	}
	t.moveTo(rest)
}

func cutComment(s string, fullWidth bool) (text, rest string, closed bool) {
	braces := "{}"
	if fullWidth {
		braces = "{}｛｝"
	}
	depth := 1
	for at := 0; ; {
		n := strings.IndexAny(s[at:], braces)
		if n < 0 {
			n = len(s) - at
		}
		brace, size := peek(s[at+n:])
		if brace != '}' {
			if tag := nextTagLine(s[at : at+n]); tag >= 0 || size == 0 {
				if tag < 0 {
					tag = n
				}
				return "", s[at+tag:], false
			}
			depth++
		} else if depth--; depth == 0 || !closesNext(s[at+n+size:], braces) {
			return s[:at+n], s[at+n+size:], true
		}
		at += n + size
	}
}

// closesNext tells whether the next brace closes, so that the one before was nested.
func closesNext(s, braces string) bool {
	i := strings.IndexAny(s, braces)
	r, _ := peek(s[max(i, 0):])
	return i >= 0 && r == '}'
}

// nextTagLine gives the offset of the line break before the first tag in s, or -1.
func nextTagLine(s string) int {
	for _, rest := cutLine(s); rest != ""; _, rest = cutLine(rest[1:]) {
		if _, _, _, ok := cutTag(skipSpaces(rest[1:])); ok {
			return len(s) - len(rest)
		}
	}
	return -1
}

// readSemicolon reads PGN's comment to the end of the line, unless the
// semicolon only stands between moves.
func (t *textReader) readSemicolon(after string) {
	isASCII := t.rest[0] == ';'
	if !isASCII || !t.atLineStart && onlyMoves(after) && (!t.game.tagged || isDigitAt(skipSpaces(after))) {
		t.moveTo(skipPunctuation(after))
		return
	}
	text, rest := cutLine(after)
	t.game.addComment(trim(text))
	t.moveTo(rest)
}

// readProse reads text that is no move, to the end of its line. It is kept as a
// comment, and doubted until the moves after it show that it hid none.
func (t *textReader) readProse() {
	g := t.game
	rest := t.afterProse()
	text := t.rest[:len(t.rest)-len(rest)]
	d := t.doubtAbout(text)
	if at := listWithin(text); at > 0 && !d.mistyped && (t.atLineStart || g.fen == "" || g.hasMoves()) {
		if !g.hasMoves() {
			g.addProse(text[:at], nil)
			t.rest, t.atLineStart = t.rest[at:], true
			return
		}
		d.mistyped = true
	}
	if i := strings.LastIndexByte(trim(text), ' '); i > 0 && g.hasMoves() {
		if _, after, ok := cutResult(text[i+1:]); ok && trim(after) == "" {
			text, rest = text[:i], t.rest[i:]
		}
	}
	g.addProse(text, d)
	t.moveTo(rest)
}

func (t *textReader) afterProse() string {
	_, size := peek(t.rest)
	return skip(t.rest[size:], func(r rune) bool {
		return r != '\n' && r != '{' && (r != ')' || !t.game.inVariation()) && (r != '}' || !t.isWXF)
	})
}

// A doubt is text that may hide a move.
type doubt struct {
	fault *Error
	// mistyped is set when the text is a fault unless a move's number proves otherwise.
	mistyped bool
	// short is set when the text is a single word of a move's length.
	short          bool
	commentsBefore int
}

// closingWords may follow a game's last move.
var closingWords = strings.Fields("resigns resign mate check checkmate draw end")

func (t *textReader) doubtAbout(text string) *doubt {
	g := t.game
	n, afterNumber, isNumbered := cutNumber(text)
	isNumbered = isNumbered && n.dotted && n.value <= g.nextNumber()
	if isNumbered {
		text = afterNumber
	}
	word, more := cutField(text)
	d := &doubt{fault: t.fault(UnreadableMove, word), short: trim(more) == "" && utf8.RuneCountInString(word) <= 6}
	d.mistyped = isNumbered || g.numbered || resemblesMove(word)
	if g.hasMoves() && !t.atLineStart && !d.mistyped {
		d.mistyped = !g.opensRemark() && (holdsMove(text) || isStrayWord(word, more))
	}
	return d
}

// isStrayWord tells whether a short Latin word stands where only a move could.
func isStrayWord(word, more string) bool {
	_, _, endsGame := cutResult(skipSpaces(more))
	alone := endsGame || trim(more) == "" || trim(more) == "*"
	return alone && word != "" && word[0] < utf8.RuneSelf && len(word) <= 8 &&
		!slices.Contains(closingWords, strings.ToLower(strings.TrimRight(word, ".!")))
}

// listWithin finds where a position or a list of moves starts after a few words
// of introduction, or gives 0.
func listWithin(text string) int {
	const longestIntroduction = 200
	previous := 'x'
	for i, r := range text {
		if i > longestIntroduction {
			break
		}
		if !isWordy(previous) && fold(r) != ' ' {
			_, _, isPosition := cutPosition(text[i:])
			if isPosition || opensList(text[i:], previous == ':') && !endsInLink(text[:i]) {
				return i
			}
		}
		r = fold(r)
		if r != ' ' || previous != ':' {
			previous = r
		}
	}
	return 0
}

// opensList tells whether s is a list of moves. After a colon, one move is enough.
func opensList(s string, afterColon bool) bool {
	move, _ := cutWholeMove(s)
	return (afterColon && move != nil && !looksLikeWord(move) || opensMoves(s)) && onlyMoves(s)
}

// endsInLink tells whether what follows s is part of a link, in which an ID may look like moves.
func endsInLink(s string) bool {
	link := linkPattern.FindAllStringIndex(s, -1)
	return len(link) > 0 && link[len(link)-1][1] == len(s)
}
