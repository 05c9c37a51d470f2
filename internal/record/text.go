package record

import (
	"regexp"
	"strings"
)

// wxfOpening starts the moves of a .wxf file, in which braces are no comment.
var wxfOpening = regexp.MustCompile(`(?im)^[\s\p{Z}]*START[\s\p{Z}]*[{｛]`)

// A textReader reads PGN, .wxf files, pasted lists, FENs and engines' position
// lines, which shade into each other too much to be told apart beforehand.
type textReader struct {
	rest string
	// given is how much text the reader has had, and size how much it is likely to have in all.
	given       int
	size        float64
	gameStart   int // the offset of the game that is being read
	textLine    int
	atLineStart bool
	isWXF       bool

	game    *textGame
	yield   func(Reading) bool
	stopped bool
}

func newTextReader(text string, yield func(Reading) bool) *textReader {
	return &textReader{
		rest: text, given: len(text), size: float64(len(text)), textLine: 1, atLineStart: true,
		isWXF: comesBeforeTags(wxfOpening, text), game: newTextGame(), yield: yield,
	}
}

func readText(text string, yield func(Reading) bool) {
	t := newTextReader(text, yield)
	for t.rest != "" && !t.stopped {
		t.readToken()
	}
	t.nextGame()
}

func (t *textReader) offset() int { return t.given - len(t.rest) }

// nextGame hands over the game so far, if there is one.
func (t *textReader) nextGame() {
	if g := t.game; g.close() && !t.stopped {
		t.stopped = !t.yield(g.finish(float64(t.offset()) / t.size))
	}
	t.game, t.gameStart = newTextGame(), t.offset()
}

// moveTo consumes the text before rest.
func (t *textReader) moveTo(rest string) {
	t.textLine += strings.Count(t.rest[:len(t.rest)-len(rest)], "\n")
	t.rest, t.atLineStart = rest, false
}

func (t *textReader) fault(reason Reason, text string) *Error {
	return &Error{Reason: reason, Line: t.textLine, Text: Excerpt(text)}
}

func (t *textReader) readToken() {
	r, size := peek(t.rest)
	switch r {
	case ' ':
		t.rest = t.rest[size:]
	case '\n':
		t.game.blankLine = t.atLineStart
		t.moveTo(t.rest[size:])
		t.atLineStart = true
	case '{':
		t.readComment(t.rest[size:])
	case '(':
		t.readOpeningBracket(t.rest[size:])
	case ')':
		t.game.closeVariation(t.fault(StrayVariation, ")"))
		t.moveTo(t.rest[size:])
	case ';':
		t.readSemicolon(t.rest[size:])
	case '$':
		t.moveTo(skip(t.rest[size:], isDigit))
	default:
		t.readWord(r, size)
	}
}

func (t *textReader) readWord(first rune, size int) {
	switch {
	case t.readTag(), t.atLineStart && t.readLineOpening(), t.readResult(), t.readMove(), t.readNumber(), t.readFiller():
	case isMark(first):
		t.rest = t.rest[size:]
	default:
		t.readProse()
	}
}

func (t *textReader) readMove() bool {
	move, rest := cutWholeMove(t.rest)
	if move == nil {
		return false
	}
	w := written{spelling: move, text: t.rest[:len(t.rest)-len(rest)], textLine: t.textLine}
	g := t.game
	if !g.hasMoves() && !g.numbered && looksLikeWord(move) && !onlyMoves(t.rest) {
		return false // a title, such as "A1 league"
	}
	switch {
	case g.beginsAgain(t.atLineStart && opensMoves(t.rest)):
		number := g.number
		t.nextGame()
		t.game.number, t.game.numbered = number, g.numbered
	case g.ended && t.atLineStart && !g.numbered:
		return false // a remark after the game
	}
	t.game.addMove(w)
	t.moveTo(rest)
	return true
}

func (t *textReader) readNumber() bool {
	n, rest, ok := cutNumber(t.rest)
	if !ok {
		return false
	}
	if after, closed := cutWord(rest, ")"); closed && !t.game.inVariation() {
		rest = skipSpaces(after)
	}
	next, _ := peek(rest)
	_, isLabel := cutLabel(rest)
	_, _, isResult := cutResult(rest)
	if move, _ := cutWholeMove(rest); move == nil && !isLabel && !isResult && (isWordy(next) || next == '-' || next == '/') {
		return false
	}
	t.game.number, t.game.numbered = n, n.dotted || next != '\n'
	t.moveTo(rest)
	return true
}

func (t *textReader) readResult() bool {
	result, rest, ok := cutResult(t.rest)
	if !ok {
		rest, ok = cutWord(t.rest, "*")
	}
	if !ok {
		return false
	}
	// In a title or as a bullet, the same signs end nothing.
	next, _ := peek(skip(rest, func(r rune) bool { return r == ' ' || r == '.' || r == '!' }))
	endsLine := strings.ContainsRune("\n{}[();", next)
	if !endsLine && (result == "" || !t.game.hasMoves() || t.atLineStart && !isDigitAt(t.rest)) {
		return false
	}
	t.game.end(result)
	t.moveTo(rest)
	return true
}

func isDigitAt(s string) bool {
	r, _ := peek(s)
	return isDigit(r)
}

// markup is what forums and web pages wrap around moves.
var markup = regexp.MustCompile(`^(?i:\[/?(?:[biup]|color|size|font|align|code|quote)(?:=[^\]\n]{0,40})?\]|</?(?:br|p|div|span|b|pre) ?/?>|&nbsp;)`)

// readFiller skips what belongs to a list of moves and says nothing.
func (t *textReader) readFiller() bool {
	rest, ok := cutLabel(t.rest)
	if !ok && strings.ContainsRune("[<&", rune(t.rest[0])) {
		n := len(markup.FindString(t.rest[:min(len(t.rest), 64)]))
		rest, ok = t.rest[n:], n > 0
	}
	if !ok && t.isWXF {
		if rest, ok = cutWord(t.rest, "}"); ok {
			rest, _ = cutWord(skipSpaces(rest), "end")
			t.game.end("")
			t.game.closed = true
		}
	}
	if ok {
		t.rest = rest
	}
	return ok
}

// readOpeningBracket starts a variation, unless the brackets hold a number, a result or a remark.
func (t *textReader) readOpeningBracket(inside string) {
	inside = skipSpaces(inside)
	if n, rest, ok := cutNumber(inside); ok {
		if rest, ok = cutWord(rest, ")"); ok {
			t.game.number, t.game.numbered = n, true
			t.moveTo(rest)
			return
		}
	}
	if result, rest, ok := cutResult(inside); ok {
		if rest, ok = cutWord(skipSpaces(rest), ")"); ok {
			t.game.end(result)
			t.moveTo(rest)
			return
		}
	}
	if !t.game.hasMoves() || t.game.ended {
		if !opensMoves(inside) || t.game.ended {
			t.readProse()
			return
		}
	}
	t.game.openVariation(t.textLine)
	t.moveTo(inside)
}
