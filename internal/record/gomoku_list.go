package record

import (
	"fmt"
	"regexp"
	"strconv"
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
		_, isResult := gomokuResults[word]
		if pointsWord.MatchString(word) {
			points = append(points, word)
		} else if !isResult && !fillerWord.MatchString(word) {
			strangers++
		}
	}
	return points, strangers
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
	namedPiece     = regexp.MustCompile(`\b[ABCEHKNPR][a-i]?x?[a-i]\d|\b[a-i]?x[a-i]\d`)
)

// isMoveList accepts points that stand alone, and points run together unless they could be xiangqi's "h2e2".
func isMoveList(text string) bool {
	if strings.HasPrefix(text, listHeading) {
		return true
	}
	return opensWith(text, func(line string) bool {
		if !isListLine(line) || opensRelative(line) {
			return false
		}
		words, _ := listLine(line)
		points := pointPattern.FindAllString(strings.ToLower(words[0]), 3)
		if len(points) == 1 {
			return !soldierOpening.MatchString(words[0]) || !namedPiece.MatchString(headOf(text))
		}
		return len(points) == 3 && !opensXiangqi(points[0]+points[1])
	})
}

// opensRelative tells moves such as C2.5 and B7.1, which begin as a point does.
func opensRelative(line string) bool {
	if _, rest, ok := cutNumber(line); ok {
		line = rest
	}
	move, _ := cutWholeMove(line)
	_, namesPoint := move.(coordinates)
	return move != nil && !namesPoint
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
	readGomokuGames(text, func() gomokuReader { return &listGame{} }, yield)
}

// A listGame is a list of points.
type listGame struct {
	gomokuDraft
	headed, ended bool
	swap          swap2
	// doubt is other text, or a number that is out of step. It is a fault only if a move follows.
	doubt *Error
	// Numbers count stones or pairs of them. These are set once a number rules that out.
	notByStone, notByPair bool
}

func (g *listGame) isGame() bool { return g.headed || g.count > 0 || g.stop != nil }

func isListHeading(line string) bool { return strings.EqualFold(line+"\n", listHeading) }

var firstNumber = regexp.MustCompile(`^1 *[.),] *\pL`)

func (g *listGame) endsBefore(line string) bool {
	if _, _, _, isTag := cutTag(line); isTag || isListHeading(line) {
		return g.count > 0 || !isTag
	}
	if isListLine(line) {
		return g.ended || g.count > 1 && firstNumber.MatchString(line)
	}
	var header gomokuDraft
	header.readHeader(line)
	return g.ended && header.tags != nil
}

func (g *listGame) readLine(number int, line string) {
	points, strangers := listLine(line)
	g.swap.inUse = g.swap.inUse || marksSwap2.MatchString(line)
	switch {
	case line[0] == '#', g.stopped():
	case g.count == 0 && !isListLine(line):
		g.headed = g.headed || isListHeading(line)
		g.readHeader(line)
	case len(points) == 0 && strangers > 0 && !mistypedMove.MatchString(line):
		g.readHeader(line)
		if g.doubt == nil {
			g.doubt = lineFault(UnreadableMove, number, line)
		}
	default:
		for _, word := range splitWords(line, listSeparators) {
			g.readWord(number, word)
		}
	}
}

// mistypedMove is a line that holds only a mistyped move.
var mistypedMove = regexp.MustCompile(`^(\d+[.)] *)?(\pL{1,2}\d+|\d+\pL)\b`)

func (g *listGame) readWord(line int, word string) {
	result, isResult := gomokuResults[word]
	switch number, err := strconv.Atoi(word); {
	case g.stopped():
	case isResult:
		g.result, g.ended = result, true
	case err == nil:
		if !g.agrees(number) && g.doubt == nil {
			g.doubt = lineFault(MissingMove, line, word)
		}
	case g.swap.readTurn(word, g.count), fillerWord.MatchString(word):
	case !pointsWord.MatchString(word):
		g.stop = lineFault(UnreadableMove, line, word)
	case g.ended:
		g.stop = lineFault(MoveAfterResult, line, word)
	case g.doubt != nil:
		g.stop = g.doubt
	default:
		g.readPoints(line, word)
		g.swap.placeStone()
	}
}

// agrees tells whether the next move can have a number. After a missing move, all stones would change colour.
func (g *listGame) agrees(number int) bool {
	turns := g.count + g.swap.skipped
	g.notByStone = g.notByStone || number != turns+1
	g.notByPair = g.notByPair || number != turns/2+1
	return !g.notByStone || !g.notByPair || g.start != ""
}

func (g *listGame) finish() Reading {
	if g.swap.swapped {
		g.swapPlayers()
	}
	return g.gomokuDraft.finish()
}

// listHeading opens a list that needs more than its moves to be understood.
const listHeading = "Game: gomoku\n"

// MoveList writes a gomoku record's main line as "h8 i9 …". Lines above it give
// the size, the rule set and the starting position, unless they are the usual ones.
// A result follows if the board does not show it.
func (r *Record) MoveList() (string, error) {
	played, err := r.gomokuGame(r.MainLine())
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
	text.WriteString(strings.Trim(fmt.Sprint(moves), "[]"))
	if r.Result != game.Undecided && !played.Outcome().Over() {
		text.WriteString(" " + string(r.Result))
	}
	return text.String() + "\n", nil
}
