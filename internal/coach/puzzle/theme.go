package puzzle

import (
	"fmt"
	"slices"

	"chuhe/internal/coach"
	"chuhe/internal/coach/mate"
	"chuhe/rules"
)

// Theme is what a puzzle is about: a goal, a tactic, or the name of a mate.Pattern.
type Theme string

// longestMate is the most moves that a puzzle's mate takes.
const longestMate = 5

// The themes besides the mates.
const (
	Material  Theme = "material"
	FreePiece Theme = "free_piece" // one capture wins it
	Fork      Theme = "fork"       // one piece attacks two
	Discovery Theme = "discovery"  // a move opens another piece's attack, or gives it a screen
	Trap      Theme = "trap"       // an attacked piece has no safe move
	Sacrifice Theme = "sacrifice"
)

// MateIn returns the theme of the mates of a given length.
func MateIn(moves int) Theme { return Theme(fmt.Sprintf("mate_in_%d", moves)) }

// Goals returns the themes of which every puzzle has exactly one.
func Goals() (themes []Theme) {
	for n := range longestMate {
		themes = append(themes, MateIn(n+1))
	}
	return append(themes, Material)
}

// Tactics returns the themes that describe a way of winning.
func Tactics() []Theme { return []Theme{FreePiece, Fork, Discovery, Trap, Sacrifice} }

// Patterns returns the themes that are named mates.
func Patterns() (themes []Theme) {
	for _, pattern := range mate.Patterns() {
		themes = append(themes, Theme(pattern))
	}
	return themes
}

// Key returns the translation key of the theme's name.
func (t Theme) Key() string {
	if slices.Contains(Patterns(), t) {
		return "mate." + string(t)
	}
	return "puzzle.theme_" + string(t)
}

// ThemesOf reads the themes from a legal solution, the goal first.
func ThemesOf(pos rules.Position, solution coach.Moves) []Theme {
	end, _ := solution.PlayFrom(pos)
	themes := []Theme{MateIn(mate.Length(solution))}
	if len(end.LegalMoves()) > 0 {
		themes = append([]Theme{Material}, tacticOf(pos, solution)...)
	} else if pattern := mate.Name(end); pattern != mate.NoPattern {
		themes = append(themes, Theme(pattern))
	}
	for plies := 2; plies < len(solution); plies += 2 {
		offered := solution[plies-1].To() == solution[plies-2].To()
		if offered && coach.TradeOver(pos, solution[:plies], pos.Turn()).Gain() <= -coach.Worth(rules.Advisor) {
			return append(themes, Sacrifice)
		}
	}
	return themes
}

// tacticOf looks at the solver's move before the last, which sets up the winning capture.
func tacticOf(pos rules.Position, solution coach.Moves) []Theme {
	if len(solution) == 1 {
		return []Theme{FreePiece}
	}
	last := len(solution) - 1
	setUp, defence, capture := solution[last-2], solution[last-1], solution[last]
	before, _ := solution[:last-2].PlayFrom(pos)
	after, _ := before.Play(setUp)
	victim := capture.To()
	if victim == defence.To() {
		victim = defence.From()
	}
	byMover, byOthers := newTargets(before, after, setUp)
	switch {
	case defence.To() == setUp.To():
		return nil
	case slices.Contains(byOthers, victim) || slices.Contains(byOthers, after.General(after.Turn())):
		return []Theme{Discovery}
	case slices.Contains(byMover, victim) && len(byMover) > 1:
		return []Theme{Fork}
	case slices.Contains(byMover, victim):
		return []Theme{Trap}
	}
	return nil
}

// newTargets returns the general and the major pieces that a move brings under
// attack, by the piece that moved and by the others.
func newTargets(before, after rules.Position, m rules.Move) (byMover, byOthers []rules.Point) {
	side := before.Turn()
	for pt := range rules.Point(rules.NumPoints) {
		piece := after.At(pt)
		if piece == rules.NoPiece || piece.Color() == side || coach.Worth(piece.Kind()) < coach.Worth(rules.Horse) {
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
