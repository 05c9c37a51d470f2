package record

import (
	"fmt"
	"regexp"
	"strings"

	"chuhe/internal/game"
	"chuhe/rules"
	"chuhe/rules/gomoku"
)

const listSeparators = `,;.:()[]"'!?|>→…*`

var (
	pointPattern = regexp.MustCompile(`[a-zA-Z]\d{1,2}`)
	pointsWord   = regexp.MustCompile(`^(?:-?[a-zA-Z]\d{1,2})+-?$`)
	fillerWord   = regexp.MustCompile(`^(?i:\d+|-+|moves|black|white|[bw黑白])$`)
)

// listLine counts the words of a line that are points, and those that have no place in a list.
func listLine(line string) (points []string, strangers int) {
	for _, word := range splitWords(line, listSeparators) {
		if _, isResult := gomokuResult(word); pointsWord.MatchString(word) {
			points = append(points, word)
		} else if !isResult && !fillerWord.MatchString(word) {
			strangers++
		}
	}
	return points, strangers
}

func gomokuResult(word string) (game.Result, bool) {
	switch result := game.Result(word); result {
	case game.FirstWins, game.SecondWins, game.Draw:
		return result, true
	}
	return game.Undecided, false
}

// isListLine tells moves from a title or a header, whose value may look like a point.
func isListLine(line string) bool {
	var header gomokuDraft
	header.readHeader(line)
	_, _, _, isTag := cutTag(line)
	points, strangers := listLine(line)
	return len(points) > strangers && !isTag && line[0] != '#' && header.start == "" && (len(points) > 1 || header.tags == nil)
}

// Xiangqi in the manner of chess may open with a bare point, as in "1. c4 Hc7".
var (
	soldierOpening = regexp.MustCompile(`^[acegi][45]$`)
	namedPiece     = regexp.MustCompile(`\b[ABCEHKNPR][a-i]?x?[a-i]\d`)
)

// isMoveList accepts points that stand alone, and points run together unless they could be xiangqi's "h2e2".
func isMoveList(text string) bool {
	if strings.HasPrefix(text, listHeading) {
		return true
	}
	return opensWith(text, func(line string) bool {
		if !isListLine(line) {
			return false
		}
		words, _ := listLine(line)
		points := pointPattern.FindAllString(strings.ToLower(words[0]), 3)
		if len(points) == 1 {
			return !soldierOpening.MatchString(words[0]) || !namedPiece.MatchString(text[:min(len(text), sniffBytes)])
		}
		return len(points) == 3 && !opensXiangqi(points[0]+points[1])
	})
}

// opensXiangqi reports whether a move is legal at the start, with ranks from 0 or from 1.
func opensXiangqi(move string) bool {
	if len(move) != 4 {
		return false
	}
	for _, text := range []string{move, string([]byte{move[0], move[1] - 1, move[2], move[3] - 1})} {
		if m, err := rules.ParseMove(text); err == nil && rules.Start().Validate(m) == nil {
			return true
		}
	}
	return false
}

func readMoveList(text string, yield func(Reading) bool) {
	var d gomokuDraft
	var prose *Error // a line of other text, which is a fault only if moves follow it
	for number, line := range foldedLines(text) {
		points, strangers := listLine(line)
		switch {
		case line[0] == '#':
		case len(d.moves) == 0 && !isListLine(line):
			d.readHeader(line)
		case len(points) == 0 && strangers > 0 && !startsWithMove(line):
			if d.readHeader(line); prose == nil {
				prose = &Error{Reason: UnreadableMove, Line: number, Move: len(d.moves) + 1, Text: Excerpt(line)}
			}
		case prose != nil && len(points) > 0:
			d.stop = prose
		default:
			d.readListLine(number, line)
		}
		if d.stop != nil || len(d.moves) > gomoku.MaxSize*gomoku.MaxSize {
			break
		}
	}
	yield(d.finish())
}

var mistypedMove = regexp.MustCompile(`^(\d+[.)] *)?(\pL{1,2}\d+|\d+\pL)\b`)

// startsWithMove spots a line that holds only a mistyped move.
func startsWithMove(line string) bool { return mistypedMove.MatchString(line) }

func (d *gomokuDraft) readListLine(number int, line string) {
	for _, word := range splitWords(line, listSeparators) {
		if result, ok := gomokuResult(word); ok {
			d.result = result
		} else if !fillerWord.MatchString(word) && !d.readPoints(number, word) {
			return
		}
	}
}

// readPoints reports whether to read on.
func (d *gomokuDraft) readPoints(number int, word string) bool {
	if !pointsWord.MatchString(word) {
		d.stopAt(number, word)
		return false
	}
	for _, text := range pointPattern.FindAllString(word, maxWords) {
		point, err := gomoku.ParsePoint(text)
		if err != nil {
			point = gomoku.Point{Row: -1} // row 0, which is off every board
		}
		if !d.add(placed{point, text, number}) {
			return false
		}
	}
	return true
}

// listHeading opens a list that needs more than its moves to be understood.
const listHeading = "Game: gomoku\n"

// MoveList writes a gomoku record's main line as "h8 i9 …". Lines above it give
// the size, the rule set and the starting position, unless they are the usual ones.
func (r *Record) MoveList() (string, error) {
	played, err := r.GomokuGame(r.MainLine())
	if err != nil {
		return "", err
	}
	var text strings.Builder
	v, moves := r.Variant, played.Moves()
	if v.Size != gomoku.DefaultSize || v.Rule != gomoku.Freestyle.String() || v.FEN != "" || len(moves) == 0 {
		fmt.Fprintf(&text, "%sSize: %d\nRule: %s\n", listHeading, v.Size, v.Rule)
	}
	if v.FEN != "" {
		fmt.Fprintf(&text, "Start: %s\n", v.FEN)
	}
	return text.String() + strings.Trim(fmt.Sprint(moves), "[]") + "\n", nil
}
