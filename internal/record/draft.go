package record

import (
	"slices"
	"strings"

	"chuhe/internal/game"
	"chuhe/rules"
)

// A draft is a xiangqi game as a format gives it, before its moves meet the rules.
type draft struct {
	tags     Tags
	result   game.Result
	fen      string       // empty for the usual start
	setup    *rules.Setup // instead of fen
	judging  game.Judging
	comments []string
	main     line
	faults   []*Error
	// zeroBased is set when the tags say that ranks are counted as in ICCS.
	zeroBased bool
	// saysWXF is set when they say that the moves are in WXF notation.
	saysWXF bool
	// turnIsDefault is set where a program writes a side into the FEN whether or not its user chose one.
	turnIsDefault bool
	// secondMovesFirst is set when the first move is numbered as Black's: "1...".
	secondMovesFirst bool
}

// A line is a run of moves that may end in a fault.
type line struct {
	moves []written
	stop  *Error
}

// written is one move of a line, with the variations that replace it.
type written struct {
	spelling
	text             string
	number, textLine int // 0 where the record gives none
	comments         []string
	variations       []*line
}

// exact is a move that a format gives as two points. NoMove is one off the board.
type exact rules.Move

func (m exact) candidates(_ *rules.Position, _ dialect, moves []rules.Move) []rules.Move {
	if rules.Move(m) == rules.NoMove {
		return moves
	}
	return append(moves, rules.Move(m))
}

// maxFaults is how many faults are reported for one game.
const maxFaults = 20

func (d *draft) report(fault *Error) {
	if len(d.faults) < maxFaults {
		d.faults = append(d.faults, fault)
	}
}

// setTag keeps a tag, or takes from it what is no mere description.
func (d *draft) setTag(name, value string) {
	name = tagName(name)
	if strings.EqualFold(name, tagJudging) && strings.EqualFold(value, string(game.Lenient)) {
		d.judging = game.Lenient // any other value is some other program's, and stays a tag
		return
	}
	switch name {
	case "FEN":
		d.fen = latinFEN(trim(foldString(value)))
	case "Result":
		if result, _, _ := cutResult(value); result != game.Undecided {
			d.result = result
		} else if result, ok := redsResults[value]; ok {
			d.result = result
		}
	case "Format":
		d.zeroBased, d.saysWXF = strings.EqualFold(value, string(ICCS)), strings.EqualFold(value, string(WXF))
	case "Game", "Variant", "SetUp":
	default:
		if len(d.tags) < MaxTags {
			d.tags.Set(name, strings.Clone(value))
		} else if !slices.ContainsFunc(d.faults, func(e *Error) bool { return e.Reason == TooManyTags }) {
			d.report(&Error{Reason: TooManyTags})
		}
	}
}

// isHeading tells an empty board without moves.
func (d *draft) isHeading() bool {
	if len(d.main.moves) > 0 || d.main.stop != nil || len(d.faults) > 0 {
		return false
	}
	if board, _, _ := splitFEN(d.fen); board != "" {
		return board == "9/9/9/9/9/9/9/9/9/9"
	}
	return d.setup != nil && d.setup.Board == rules.Setup{}.Board
}

// finish plays the draft's moves, and gives what holds of it.
func (d *draft) finish(progress float64) Reading {
	if d.isHeading() {
		return Reading{Heading: true, Chapter: d.tags.Get(TagTitle), Progress: progress}
	}
	best, fault := d.resolveMoves()
	if fault != nil {
		return faultAt(progress, fault)
	}
	r := &Record{Variant: game.Variant{Kind: game.Xiangqi, Judging: d.judging}, Tags: d.tags, Result: d.result, Root: best.root}
	r.Root.Comment = joinComments(d.comments)
	if best.start != rules.Start() {
		r.Variant.FEN = best.start.FEN()
	}
	faults := append(best.faults, d.faults...)
	if len(best.faults) > 0 && !best.faults[0].InVariation {
		r.Result = game.Undecided // it is not the result of the moves that are left
	}
	if len(faults) > 0 && r.Root.Next() == nil {
		r = nil
	}
	return Reading{Record: r, Faults: faults[:min(len(faults), maxFaults)], Progress: progress}
}

func joinComments(comments []string) string {
	if len(comments) == 1 {
		return strings.Clone(comments[0]) // so that the file's text can be freed
	}
	return strings.Join(comments, "\n")
}
