package record

import (
	"strings"

	"chuhe/rules"
)

// A spelling is a move as it is written. Which move it means depends on the position.
type spelling interface {
	// candidates appends the moves that fit, legal or not.
	candidates(pos *rules.Position, d dialect, moves []rules.Move) []rules.Move
}

// A dialect is what a whole game shows about the way its moves are written.
type dialect struct {
	firstRank  int  // 0 in ICCS, 1 in Fairy-Stockfish and PyChess
	caseBlind  bool // letter case does not tell a piece from a file
	vietnamese bool // the letters and signs are Vietnamese, not those of WXF
}

// A window holds the folded signs at the head of a text; no move is longer.
type window struct {
	signs [9]rune
	ends  [9]int
}

// cutMove reads the move that s starts with, whatever follows it.
func cutMove(s string) (move spelling, rest string) {
	var w window
	for i, end := 0, 0; i < len(w.signs); i++ {
		r, size := peek(s[end:])
		if r == ' ' || r == '\n' {
			break
		}
		end += size
		w.signs[i], w.ends[i] = r, end
	}
	move, n := w.relative()
	if m, rest, ok := cutVietnamese(s); ok {
		if wxf, ok := move.(relative); ok && wxf.isPossible() {
			m.asWXF = move
		}
		return m, rest
	}
	if move == nil {
		move, n = w.coordinates()
	}
	if move == nil {
		return nil, s
	}
	return move, s[w.ends[n-1]:]
}

// cutWholeMove reads the move that s starts with, unless it is only the
// beginning of a longer word, as in 车1进10 or 炮二平五的变化.
func cutWholeMove(s string) (move spelling, rest string) {
	move, rest = cutMove(s)
	if move == nil {
		return nil, s
	}
	first, _ := peek(s)
	next, _ := peek(rest)
	if isDigit(first) && (isWordy(next) || strings.ContainsRune("+-.=", next)) {
		return nil, s // in 25.15+1, 25 is the move's number
	}
	if isWordy(next) && !startsToken(rest) {
		return nil, s
	}
	return move, rest
}

// startsToken tells whether s starts with something that may touch the move before it.
func startsToken(s string) bool {
	if move, _ := cutMove(s); move != nil {
		return true
	}
	if _, _, ok := cutResult(s); ok {
		return true
	}
	afterDigits := skip(s, isDigit)
	r, _ := peek(afterDigits)
	return len(afterDigits) < len(s) && r == '.'
}

// holdsMove tells whether a move occurs anywhere in s.
func holdsMove(s string) bool {
	for i := range s {
		if move, _ := cutMove(s[i:]); move != nil && !looksLikeWord(move) {
			return true
		}
	}
	return false
}

// looksLikeWord tells whether a spelling also occurs in ordinary text, as "e2" or "12-1" do.
func looksLikeWord(move spelling) bool {
	switch m := move.(type) {
	case relative:
		return m.bare
	case coordinates:
		return m.fromRank < 0
	case vietnamese:
		return m.wordLike
	}
	return false
}

// resemblesMove tells whether a word that is no move is likely a mistyped one.
func resemblesMove(word string) bool {
	signs := []rune(foldString(Excerpt(word)))
	if len(signs) < 2 || len(signs) > 6 {
		return false
	}
	if signs[0] < 0x80 {
		return isLetter(signs[0]) && (isDigit(signs[1]) || isDigit(signs[len(signs)-1]) && len(signs) < 6)
	}
	_, piece := kindOf(signs[0])
	return piece && numeral(signs[1]) > 0 || len(signs) > 2 && signs[2] > 0x80 && direction(signs[2]) != noDirection
}

// kindOf reads a piece's sign, of either side and in any notation.
func kindOf(r rune) (rules.Kind, bool) {
	switch lower(r) {
	case 'k', '帅', '帥', '将', '將':
		return rules.General, true
	case 'a', '仕', '士':
		return rules.Advisor, true
	case 'e', 'b', '相', '象':
		return rules.Elephant, true
	case 'h', 'n', '马', '馬', '傌', '㐷':
		return rules.Horse, true
	case 'r', '车', '車', '俥', '伡':
		return rules.Chariot, true
	case 'c', '炮', '砲', '包':
		return rules.Cannon, true
	case 'p', '兵', '卒':
		return rules.Soldier, true
	}
	return rules.General, false
}

// numeral reads 1 to 9 in either script, and gives 0 for anything else.
func numeral(r rune) int {
	if isDigit(r) {
		return int(r - '0')
	}
	if i := strings.IndexRune("一二三四五六七八九", r); i >= 0 {
		return i/len("一") + 1
	}
	return 0
}

func onBoard(file, rank int) bool { return file >= 0 && file < 9 && rank >= 0 && rank < 10 }
