package record

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"strconv"
	"strings"

	"chuhe/internal/game"
	"chuhe/rules/gomoku"
)

// A gomoku format shows itself within this much of a file.
const (
	sniffLines = 40
	sniffBytes = 8 << 10
)

// foldedLines yields the lines that are not blank, each with its number from 1.
func foldedLines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number++
			if line = trim(foldString(line)); line != "" && !yield(number, line) {
				return
			}
		}
	}
}

// opensWith reports whether a line that fits comes early, and before anything of xiangqi.
func opensWith(text string, fits func(line string) bool) bool {
	seen := 0
	for _, line := range foldedLines(text[:min(len(text), sniffBytes)]) {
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
	return isPosition || tagName(name) == "FEN" || value == "Chinese Chess" || opensMoves(line)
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
	moves             []placed
	stop              *Error // the fault that ended the reading of the moves
}

type placed struct {
	point gomoku.Point
	text  string
	line  int
}

// add takes a move, and reports whether to read on.
func (d *gomokuDraft) add(move placed) bool {
	d.moves = append(d.moves, move)
	return !d.stopped()
}

// stopped also holds for more moves than points, of which some must be illegal.
func (d *gomokuDraft) stopped() bool {
	return d.stop != nil || len(d.moves) > gomoku.MaxSize*gomoku.MaxSize
}

// fault blames a text that stands where the next move should.
func (d *gomokuDraft) fault(reason Reason, line int, text string) *Error {
	return &Error{Reason: reason, Line: line, Move: len(d.moves) + 1, Text: Excerpt(text)}
}

// readHeader takes what it knows from a line such as `Rule: renju` or `[Rule "renju"]`.
func (d *gomokuDraft) readHeader(line string) {
	name, value, _, isTag := cutTag(line)
	if !isTag {
		name, value, _ = strings.Cut(line, ":")
	}
	value = trim(value)
	switch name = strings.ToLower(trim(name)); name {
	case "size", "board", "boardsize":
		d.size = value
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
	"1-0": game.FirstWins, "黑胜": game.FirstWins, "黑勝": game.FirstWins,
	"0-1": game.SecondWins, "白胜": game.SecondWins, "白勝": game.SecondWins,
	"1/2-1/2": game.Draw, "和棋": game.Draw,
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
			if reading.Progress = float64(number-1) / float64(lines); !yield(reading) {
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

// finish plays the draft's moves, and gives what holds of it.
func (d *gomokuDraft) finish() Reading {
	variant, err := d.variant()
	if err != nil {
		return failure(&Error{Reason: BadBoard, Text: Excerpt(trim(d.size + " " + d.rule + " " + d.start)), Cause: err})
	}
	r, fault := d.play(variant)
	if fault != nil && d.rule == "" {
		// A game that goes on after an overline was played to exactly five.
		variant.Rule = gomoku.Standard.String()
		if other, otherFault := d.play(variant); len(other.MainLine()) > len(r.MainLine()) {
			r, fault = other, otherFault
		}
	}
	switch {
	case fault == nil:
		return Reading{Record: r, Progress: 1}
	case r.Root.Next() == nil:
		return failure(fault)
	}
	return Reading{Record: r, Faults: []*Error{fault}, Progress: 1}
}

// play takes a variant that is known to be valid.
func (d *gomokuDraft) play(variant game.Variant) (*Record, *Error) {
	board, _ := variant.NewBoard()
	r := New(variant)
	r.Tags = d.tags
	node, fault := r.Root, d.stop
	for i, m := range d.moves {
		if err := board.(game.GomokuBoard).Game.Play(m.point); err != nil {
			fault = &Error{Reason: IllegalMove, Line: m.line, Move: i + 1, Text: Excerpt(m.text), Cause: err}
			if refusal, _ := errors.AsType[*gomoku.MoveError](err); refusal.Reason == gomoku.OffBoard {
				fault.Reason, fault.Cause = OffBoard, fmt.Errorf("it is %d points wide", variant.Size)
			}
			break
		}
		node = node.Add(game.Move(m.point.String()))
	}
	if r.Result = board.Outcome().Result; r.Result == game.Undecided && fault == nil {
		r.Result = d.result
	}
	return r, fault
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
