package record

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"chuhe/rules/gomoku"
)

var psqHeader = regexp.MustCompile(`(?i)^"?(?:piskvor\pL*\s*(\d+\s*x\s*\d+)|\pL+ (\d+x\d+), *\d+:\d+)`)

func isPSQ(text string) bool { return opensWith(text, psqHeader.MatchString) }

// psqMove reads "x,y,milliseconds", with or without the time.
func psqMove(line string) (x, y int, ok bool) {
	words := splitWords(line, `,;"`)
	if len(words) < 2 || len(words) > 3 {
		return 0, 0, false
	}
	x, errX := strconv.Atoi(words[0])
	y, errY := strconv.Atoi(words[1])
	return x, y, errX == nil && errY == nil
}

// brokenPSQMove is a line that begins as a move does.
var brokenPSQMove = regexp.MustCompile(`^\d+ *, *(\d.*)?$`)

// readPSQ reads Piskvork's format, whose rows count from the top.
func readPSQ(text string, yield func(Reading) bool) {
	var d gomokuDraft
	var size int
	var trailer *Error // the first line after the moves, which is a fault only if more follow
	for number, line := range foldedLines(text) {
		if d.size == "" {
			if header := psqHeader.FindStringSubmatch(line); header != nil {
				d.size = cmp.Or(header[1], header[2])
				_, _ = fmt.Sscanf(d.size, "%d", &size) // finish reports a bad size
			}
			continue
		}
		x, y, isMove := psqMove(line)
		if !isMove {
			d.readHeader(line)
			trailer = cmp.Or(trailer, &Error{Reason: UnreadableMove, Line: number, Move: len(d.moves) + 1, Text: Excerpt(line)})
		}
		if isMove && trailer != nil && strings.Count(line, ",") > 1 || !isMove && trailer.Line == number && brokenPSQMove.MatchString(line) {
			d.stop = trailer
			break
		}
		if trailer == nil && !d.add(placed{gomoku.Point{Col: x - 1, Row: size - y}, line, number}) {
			break
		}
	}
	yield(d.finish())
}

// PSQ writes a gomoku record's main line for Piskvork. The format has no place
// for the rule set, so any but freestyle is named on a line after the moves.
func (r *Record) PSQ() (string, error) {
	played, err := r.GomokuGame(r.MainLine())
	if err != nil {
		return "", err
	}
	if r.Variant.FEN != "" {
		return "", &Error{Reason: SetUpPosition}
	}
	var text strings.Builder
	size := r.Variant.Size
	fmt.Fprintf(&text, "Piskvorky %dx%d, 0:0, 0\r\n", size, size)
	for _, pt := range played.Moves() {
		fmt.Fprintf(&text, "%d,%d,0\r\n", pt.Col+1, size-pt.Row)
	}
	text.WriteString("-1\r\n")
	if r.Variant.Rule != gomoku.Freestyle.String() {
		fmt.Fprintf(&text, "Rule: %s\r\n", r.Variant.Rule)
	}
	return text.String(), nil
}
