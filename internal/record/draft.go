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
	setup    *rules.Setup // instead of fen; the first move decides whose turn it is
	comments []string
	main     line
	faults   []*Error
	// zeroBased is set when the tags say that ranks are counted as in ICCS.
	zeroBased bool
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
	switch name = tagName(name); name {
	case "FEN":
		d.fen = foldString(value)
	case "Result":
		if result, _, _ := cutResult(value); result != game.Undecided {
			d.result = result
		}
	case "Format":
		d.zeroBased = strings.EqualFold(value, "ICCS")
	case "Game", "Variant", "SetUp":
	default:
		if len(d.tags) < MaxTags {
			d.tags.Set(name, strings.Clone(value))
		} else if !slices.ContainsFunc(d.faults, func(e *Error) bool { return e.Reason == TooManyTags }) {
			d.report(&Error{Reason: TooManyTags})
		}
	}
}

func (d *draft) start() (rules.Position, error) {
	switch {
	case d.fen != "":
		return rules.ParseFEN(d.fen)
	case d.setup == nil:
		return rules.Start(), nil
	}
	if len(d.main.moves) > 0 {
		if m, ok := d.main.moves[0].spelling.(exact); ok && d.setup.Board[rules.Move(m).From()] != rules.NoPiece {
			d.setup.Turn = d.setup.Board[rules.Move(m).From()].Color()
		}
	}
	return d.setup.Position()
}

// finish plays the draft's moves, and gives what holds of it.
func (d *draft) finish(progress float64) Reading {
	start, err := d.start()
	if err != nil {
		return Reading{Faults: []*Error{{Reason: BadPosition, Text: Excerpt(d.fen), Cause: err}}, Progress: progress}
	}
	best := d.resolveInLikeliestDialect(start)
	r := &Record{Variant: game.Variant{Kind: game.Xiangqi}, Tags: d.tags, Result: d.result, Root: best.root}
	r.Root.Comment = joinComments(d.comments)
	if start != rules.Start() {
		r.Variant.FEN = start.FEN()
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

// resolveInLikeliestDialect counts ranks in the likelier way, or in the other if that reads further.
func (d *draft) resolveInLikeliestDialect(start rules.Position) *resolver {
	usual, hasRanks := d.likeliestDialect()
	best := resolve(&d.main, start, usual)
	if !hasRanks || d.zeroBased || best.plies == len(d.main.moves) || best.faults[0].Reason != IllegalMove {
		return best
	}
	// A move or two can be legal in the wrong count by chance.
	usual.firstRank = 1 - usual.firstRank
	other := resolve(&d.main, start, usual)
	if whole := other.plies == len(d.main.moves); other.plies > best.plies+2 || whole && (start == rules.Start() || d.namesRankTen()) {
		return other
	}
	return best
}

func (d *draft) likeliestDialect() (usual dialect, hasRanks bool) {
	usual.caseBlind = true
	for _, w := range d.main.moves {
		if m, ok := w.spelling.(coordinates); ok {
			hasRanks = true
			usual.caseBlind = usual.caseBlind && !m.mixedCase
			if m.lead == 'P' && !d.zeroBased {
				usual.firstRank = 1 // only PyChess names its soldiers
			}
		}
	}
	return usual, hasRanks
}

func (d *draft) namesRankTen() bool {
	return slices.ContainsFunc(d.main.moves, func(w written) bool {
		m, _ := w.spelling.(coordinates)
		return m.fromRank == 10 || m.toRank == 10
	})
}

func joinComments(comments []string) string {
	if len(comments) == 1 {
		return strings.Clone(comments[0]) // so that the file's text can be freed
	}
	return strings.Join(comments, "\n")
}
