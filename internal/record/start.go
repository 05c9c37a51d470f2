package record

import (
	"errors"
	"slices"
	"strings"

	"chuhe/rules"
)

// A record leaves open, or gets wrong, who moves first and which dialect its
// moves are in. The likeliest choice is tried first, and another is taken only
// if the moves speak clearly for it.

// chancePlies is how many more moves can be legal under a wrong choice by chance.
const chancePlies = 2

// resolveMoves finds the starting position, and plays the moves from it.
func (d *draft) resolveMoves() (*resolver, *Error) {
	turn, stated := d.likeliestTurn()
	best, err := d.resolveFor(turn)
	if err == nil && !d.meetsIllegalMove(best) {
		return best, nil
	}
	other, otherErr := d.resolveFor(turn.Other())
	switch {
	case err == nil && otherErr == nil && (d.readsWhole(other) || other.plies > best.plies+chancePlies):
		return other, nil
	case err == nil:
		return best, nil
	case otherErr == nil && (other.plies > 0 || len(d.main.moves) == 0 && !stated):
		return other, nil
	case isWaitingSideInCheck(err) && isWaitingSideInCheck(otherErr):
		return nil, &Error{Reason: BothInCheck, Text: Excerpt(d.fen)} // books show a mate for each side in one diagram
	}
	return nil, &Error{Reason: BadPosition, Text: Excerpt(d.fen), Cause: err}
}

func isWaitingSideInCheck(err error) bool {
	fault, ok := errors.AsType[*rules.SetupError](err)
	return ok && fault.Reason == rules.WaitingSideCheck
}

func (d *draft) readsWhole(r *resolver) bool { return r.plies == len(d.main.moves) }

func (d *draft) meetsIllegalMove(r *resolver) bool {
	return !d.readsWhole(r) && r.faults[0].Reason == IllegalMove
}

// likeliestTurn gives the side that moves first, and whether the record's author chose it.
func (d *draft) likeliestTurn() (turn rules.Color, stated bool) {
	var first spelling
	if len(d.main.moves) > 0 {
		first = d.main.moves[0].spelling
	}
	if _, side, _ := splitFEN(d.fen); side != "" {
		return colorIf(strings.EqualFold(side, "b")), !d.turnIsDefault
	}
	switch m := first.(type) {
	case exact:
		if d.fen == "" && d.setup != nil && rules.Move(m) != rules.NoMove && d.setup.Board[rules.Move(m).From()] != rules.NoPiece {
			return d.setup.Board[rules.Move(m).From()].Color(), false
		}
	case relative:
		return colorIf(d.fen != "" && (d.secondMovesFirst || writtenAsBlack(d.main.moves[0].text, m))), false
	}
	return colorIf(d.secondMovesFirst && d.fen != "" || d.setup != nil && d.setup.Turn == rules.Black), false
}

func colorIf(black bool) rules.Color {
	if black {
		return rules.Black
	}
	return rules.Red
}

// writtenAsBlack tells a Chinese move with digits, unless its piece is one that only Red has.
func writtenAsBlack(text string, m relative) bool {
	return !m.chinese && strings.ContainsAny(text, "进進退平") && !strings.ContainsAny(text, "帅帥仕相兵俥傌")
}

// splitFEN gives an empty side for a FEN that names none.
func splitFEN(fen string) (board, side, rest string) {
	board, rest = cutField(fen)
	if side, after := cutField(rest); side != "-" && !isCounter(side) {
		return board, side, after
	}
	return board, "", rest
}

func (d *draft) startFor(turn rules.Color) (rules.Position, error) {
	if d.fen == "" {
		setup := rules.Start().Setup()
		if d.setup != nil {
			setup = *d.setup
		}
		setup.Turn = turn
		return setup.Position()
	}
	board, side, rest := splitFEN(d.fen)
	if slices.Contains([]string{"", "w", "r", "b"}, strings.ToLower(side)) { // the rules refuse any other
		side = [...]string{rules.Red: "w", rules.Black: "b"}[turn]
	}
	return rules.ParseFEN(board + " " + side + rest)
}

func (d *draft) resolveFor(turn rules.Color) (*resolver, error) {
	start, err := d.startFor(turn)
	if err != nil {
		return nil, err
	}
	usual, alternative := d.dialects()
	best := resolve(&d.main, start, usual)
	if alternative == usual || !d.meetsIllegalMove(best) {
		return best, nil
	}
	other := resolve(&d.main, start, alternative)
	// In a set position a short line is often legal with its ranks counted either way.
	convincing := start == rules.Start() || d.namesRankTen() || alternative.firstRank == usual.firstRank
	if other.plies > best.plies+chancePlies || d.readsWhole(other) && convincing {
		return other, nil
	}
	return best, nil
}

// dialects gives the likeliest dialect, and another to try if that one fails. They are equal if there is no other.
func (d *draft) dialects() (usual, alternative dialect) {
	usual.caseBlind = true
	hasRanks, hasTwofold, vietnameseLead := false, false, 0
	for _, w := range d.main.moves {
		switch m := w.spelling.(type) {
		case coordinates:
			hasRanks = true
			usual.caseBlind = usual.caseBlind && !m.mixedCase
			if m.lead == 'P' && !d.zeroBased {
				usual.firstRank = 1 // only PyChess names its soldiers
			}
		case relative:
			vietnameseLead--
		case vietnamese:
			if m.asWXF == nil {
				vietnameseLead++
			} else {
				hasTwofold = true
			}
		}
	}
	usual.vietnamese = vietnameseLead > 0
	alternative = usual
	if hasRanks && !d.zeroBased {
		alternative.firstRank = 1 - usual.firstRank
	} else if hasTwofold && vietnameseLead == 0 && !d.saysWXF {
		alternative.vietnamese = true
	}
	return usual, alternative
}

func (d *draft) namesRankTen() bool {
	return slices.ContainsFunc(d.main.moves, func(w written) bool {
		m, _ := w.spelling.(coordinates)
		return m.fromRank == 10 || m.toRank == 10
	})
}
