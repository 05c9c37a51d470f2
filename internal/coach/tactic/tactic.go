// Package tactic names the way in which a line wins a piece.
package tactic

import (
	"errors"
	"slices"

	"chuhe/internal/coach"
	"chuhe/rules"
)

// Tactic is a way to win a piece. Its value is stored, and is a translation key.
type Tactic string

// The tactics.
const (
	None            Tactic = ""
	Fork            Tactic = "fork"             // one piece attacks two
	Discovery       Tactic = "discovery"        // a move opens another piece's attack, or gives it a screen
	DiscoveredCheck Tactic = "discovered_check" // the same, and one of the two attacks is a check
	Pin             Tactic = "pin"              // the attacked piece shields its general or a chariot
	Trap            Tactic = "trap"             // it has no safe move
)

// Of takes a legal line that ends with the winning capture, and looks at the move by the same side before it.
func Of(pos rules.Position, line coach.Moves) Tactic {
	last := len(line) - 1
	if last < 2 || line[last-1].To() == line[last-2].To() {
		return None
	}
	setUp, defence, victim := line[last-2], line[last-1], line[last].To()
	before, _ := line[:last-2].PlayFrom(pos)
	after, _ := before.Play(setUp)
	if victim == defence.To() {
		victim = defence.From()
	}
	byMover, byOthers := newTargets(before, after, setUp)
	switch {
	case after.InCheck() && (slices.Contains(byOthers, victim) || slices.Contains(byOthers, after.General(after.Turn()))):
		return DiscoveredCheck
	case slices.Contains(byOthers, victim):
		return Discovery
	case !slices.Contains(byMover, victim):
		return None
	case len(byMover) > 1:
		return Fork
	case IsPinned(after, victim):
		return Pin
	case isTrapped(after, victim):
		return Trap
	}
	return None
}

// newTargets returns the general and the major pieces that a move brings under
// attack, by the piece that moved and by the others.
func newTargets(before, after rules.Position, m rules.Move) (byMover, byOthers []rules.Point) {
	side := before.Turn()
	for pt := range rules.Point(rules.NumPoints) {
		if !isMajor(after.At(pt), side.Other()) {
			continue
		}
		for _, attacker := range after.Attackers(pt, side) {
			if attacker == m.To() {
				byMover = append(byMover, pt)
			} else if !slices.Contains(before.Attackers(pt, side), attacker) {
				byOthers = append(byOthers, pt)
			}
		}
	}
	return byMover, byOthers
}

func isMajor(piece rules.Piece, side rules.Color) bool {
	return piece != rules.NoPiece && piece.Color() == side && coach.Worth(piece.Kind()) >= coach.Worth(rules.Horse)
}

// isTrapped reports whether the piece of the side to move can go nowhere without being lost.
func isTrapped(pos rules.Position, pt rules.Point) bool {
	return !pos.InCheck() && !slices.ContainsFunc(pos.LegalMoves(), func(m rules.Move) bool {
		return m.From() == pt && coach.NetsAtLeast(pos, coach.Moves{m}, -coach.Worth(rules.Soldier))
	})
}

// IsPinned reports whether a piece could not be lifted from a rank or a file without baring its general, or a chariot that would then be lost.
func IsPinned(pos rules.Position, pt rules.Point) bool {
	side, setup := pos.At(pt).Color(), pos.Setup()
	setup.Board[pt], setup.Turn = rules.NoPiece, side
	lifted, err := setup.Position()
	if refusal, ok := errors.AsType[*rules.SetupError](err); ok {
		return refusal.Reason == rules.FacingGenerals
	}
	for target := range rules.Point(rules.NumPoints) {
		piece := lifted.At(target)
		if piece != rules.NewPiece(side, rules.General) && piece != rules.NewPiece(side, rules.Chariot) {
			continue
		}
		for _, by := range lifted.Attackers(target, side.Other()) {
			worthIt := piece.Kind() == rules.General || lifted.At(by).Kind() != rules.Chariot || len(lifted.Attackers(target, side)) == 0
			if worthIt && lifted.At(by).Kind() != rules.Horse && !slices.Contains(pos.Attackers(target, side.Other()), by) {
				return true
			}
		}
	}
	return false
}
