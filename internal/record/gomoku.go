package record

import (
	"cmp"
	"errors"
	"iter"
	"slices"
	"strconv"
	"strings"

	"chuhe/internal/game"
	"chuhe/rules/gomoku"
)

// foldedLines yields the lines that are not blank, each with its number from 1.
func foldedLines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number++
			line = trim(foldString(line))
			if line != "" && !yield(number, line) {
				return
			}
		}
	}
}

// opensWith reports whether a line that fits comes early, and before anything of xiangqi.
func opensWith(text string, fits func(line string) bool) bool {
	seen := 0
	for _, line := range foldedLines(headOf(text)) {
		if fits(line) {
			return true
		}
		if seen++; seen == sniffLines || isXiangqiLine(line) {
			break
		}
	}
	return false
}

func isXiangqiLine(line string) bool {
	_, _, isPosition := cutPosition(line)
	name, value, _, _ := cutTag(line)
	return isPosition || tagName(name) == "FEN" || value == "Chinese Chess" || strings.EqualFold(value, "xiangqi") || opensMoves(line)
}

// maxWords is more than any line of a gomoku record has, so a longer one is at fault before its end.
const maxWords = 8 * gomoku.MaxSize * gomoku.MaxSize

// splitWords cuts a folded line at spaces and any of the separators.
func splitWords(line, separators string) (words []string) {
	for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return r == ' ' || strings.ContainsRune(separators, r) }) {
		if words = append(words, word); len(words) == maxWords {
			break
		}
	}
	return words
}

// A gomokuDraft is a gomoku game as a format gives it, before its moves meet the rules.
type gomokuDraft struct {
	size, rule, start string // empty where the file does not say
	tags              Tags
	result            game.Result
	likelyRenju       bool    // tried first where there is no rule
	root              placed  // stands for the starting position
	last              *placed // of the main line; nil at first
	count             int
	stop              *Error // the fault that ended the reading of the moves
}

// placed is a move, with those that may follow it.
type placed struct {
	point    gomoku.Point
	stone    gomoku.Stone // Empty where the format leaves it to the order
	text     string
	line     int
	comments []string
	next     []*placed
	fault    *Error // set where the record is at fault in place of a move
}

// add takes the main line's next move.
func (d *gomokuDraft) add(move placed) {
	after := cmp.Or(d.last, &d.root)
	after.next = append(after.next, &move)
	d.last = &move
	d.count++
}

// stopped also holds for more moves than points, of which some must be illegal.
func (d *gomokuDraft) stopped() bool {
	return d.stop != nil || d.count > gomoku.MaxSize*gomoku.MaxSize
}

// lineFault blames a text that stands where the next move should.
func lineFault(reason Reason, line int, text string) *Error {
	return &Error{Reason: reason, Line: line, Text: Excerpt(text)}
}

// readPoints reads points that may be run together, as in h8i9.
func (d *gomokuDraft) readPoints(line int, word string) {
	for _, text := range pointPattern.FindAllString(word, maxWords) {
		if !d.stopped() {
			d.add(placed{point: parsePoint(text), text: text, line: line})
		}
	}
}

func parsePoint(text string) gomoku.Point {
	point, err := gomoku.ParsePoint(text)
	if err != nil {
		return gomoku.Point{Row: -1} // row 0, which is off every board
	}
	return point
}

// readHeader takes what it knows from a line such as `Rule: renju` or `[Rule "renju"]`.
func (d *gomokuDraft) readHeader(line string) {
	for name, value, rest, ok := cutTag(line); ok; name, value, rest, ok = cutTag(skipSpaces(rest)) {
		d.setHeader(strings.ToLower(name), trim(value))
	}
	isName := func(name string) bool {
		return isHeaderName(name) || slices.Contains([]string{"白方", "size", "rule"}, name)
	}
	for name, value := range headerFields(line, isName) {
		d.setHeader(name, value)
	}
}

func (d *gomokuDraft) setHeader(name, value string) {
	switch name {
	case "size", "board", "boardsize":
		d.size = value
	case "gametype": // PlayOK's number for the game, and the size
		_, d.size, _ = strings.Cut(value, ",")
	case "rule", "rules":
		d.rule = strings.ToLower(value)
	case "start":
		d.start = value
	case "black", "黑方":
		d.tags.Set(TagFirst, Excerpt(value))
	case "white", "白方":
		d.tags.Set(TagSecond, Excerpt(value))
	default:
		switch tag := headerNames[name]; tag {
		case TagTitle, TagEvent, TagSite, TagDate:
			d.tags.Set(tag, Excerpt(value))
		case "Result":
			d.result = gomokuResults[value]
		}
	}
}

var gomokuResults = map[string]game.Result{
	"1-0": game.FirstWins, "黑胜": game.FirstWins, "黑勝": game.FirstWins, "先手胜": game.FirstWins, "先手勝": game.FirstWins,
	"0-1": game.SecondWins, "白胜": game.SecondWins, "白勝": game.SecondWins, "后手胜": game.SecondWins, "後手勝": game.SecondWins,
	"1/2-1/2": game.Draw, "和棋": game.Draw, "和局": game.Draw, "平局": game.Draw,
}

func (d *gomokuDraft) variant() (game.Variant, error) {
	v := game.Variant{Kind: game.Gomoku, Size: gomoku.DefaultSize, Rule: cmp.Or(d.rule, gomoku.Freestyle.String()), FEN: d.start}
	if d.size != "" {
		sides := splitWords(strings.ToLower(d.size), "x*")
		if len(sides) == 0 || len(sides) > 2 || sides[0] != sides[len(sides)-1] {
			return v, errors.New("the board must be square")
		}
		var err error
		if v.Size, err = strconv.Atoi(sides[0]); err != nil {
			return v, errors.New("the size must be a number")
		}
	}
	start, err := v.GomokuStart()
	if err != nil {
		return v, err
	}
	if first := d.root.next; len(first) > 0 && first[0].stone != gomoku.Empty {
		start.SetTurn(first[0].stone)
	}
	return game.GomokuVariant(start), nil
}

// A gomokuReader takes the lines of one game.
type gomokuReader interface {
	// endsBefore tells whether a line belongs to the next game.
	endsBefore(line string) bool
	readLine(number int, line string)
	isGame() bool
	finish() Reading
}

func readGomokuGames(text string, newGame func() gomokuReader, yield func(Reading) bool) {
	g, lines := newGame(), strings.Count(text, "\n")+1
	for number, line := range foldedLines(text) {
		if g.isGame() && g.endsBefore(line) {
			reading := g.finish()
			reading.Progress = float64(number-1) / float64(lines)
			if !yield(reading) {
				return
			}
			g = newGame()
		}
		g.readLine(number, line)
	}
	if g.isGame() {
		yield(g.finish())
	}
}

// gomokuGame plays moves from the start of a gomoku record.
func (r *Record) gomokuGame(moves []game.Move) (*gomoku.Game, error) {
	if r.Variant.Kind != game.Gomoku {
		return nil, &Error{Reason: NotGomoku}
	}
	board, err := r.Variant.NewBoard()
	if err != nil {
		return nil, err
	}
	for _, move := range moves {
		if err := board.Play(move); err != nil {
			return nil, err
		}
	}
	return board.(game.GomokuBoard).Game, nil
}
