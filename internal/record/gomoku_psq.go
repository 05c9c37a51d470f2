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

// psqMove is "x,y,milliseconds", with or without the time.
var psqMove = regexp.MustCompile(`^"?(-?\d{1,4})(?:"? *[,;] *"?| +)(-?\d{1,4})"?( *[,; ] *"?[^ ,;]+)?[ ,;]*$`)

// brokenPSQMove is a line that begins or ends as a move does.
var brokenPSQMove = regexp.MustCompile(`^\d+ *, *([\d,].*)?$|[,;].*[,;] *\d[\d.eE+]*$`)

func readPSQ(text string, yield func(Reading) bool) {
	readGomokuGames(text, func() gomokuReader { return &psqGame{} }, yield)
}

// A psqGame is in Piskvork's format, whose rows count from the top.
type psqGame struct {
	gomokuDraft
	rows    int
	trailer *Error // the first line after the moves, which is a fault only if more follow
}

func (g *psqGame) isGame() bool { return g.size != "" }

func (g *psqGame) endsBefore(line string) bool { return psqHeader.MatchString(line) }

func (g *psqGame) readLine(number int, line string) {
	switch move := psqMove.FindStringSubmatch(line); {
	case g.stopped():
	case !g.isGame():
		if header := psqHeader.FindStringSubmatch(line); header != nil {
			g.size = cmp.Or(header[1], header[2])
			_, _ = fmt.Sscanf(g.size, "%d", &g.rows) // finish reports a bad size
		}
	case move == nil:
		g.readHeader(line)
		if g.trailer == nil {
			g.trailer = lineFault(UnreadableMove, number, line)
			if brokenPSQMove.MatchString(line) {
				g.stop = g.trailer
			}
		}
	case g.trailer == nil:
		x, _ := strconv.Atoi(move[1])
		y, _ := strconv.Atoi(move[2])
		g.add(placed{point: gomoku.Point{Col: x - 1, Row: g.rows - y}, text: line, line: number})
	case move[3] != "":
		g.stop = g.trailer
	}
}

// PSQ writes a gomoku record's main line for Piskvork. The format has no place
// for the rule set, so any but freestyle is named on a line after the moves.
func (r *Record) PSQ() (string, error) {
	played, err := r.gomokuGame(r.MainLine())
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
