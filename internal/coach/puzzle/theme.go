package puzzle

import (
	"fmt"
	"slices"

	"chuhe/internal/coach"
	"chuhe/internal/coach/mate"
	"chuhe/internal/coach/tactic"
	"chuhe/rules"
)

// Theme is what a puzzle is about: a goal, a tactic, or the name of a mate.Pattern.
type Theme string

// longestMate is the most moves of a mate that is proved to be the quickest.
const longestMate = 5

// The themes besides the short mates.
const (
	LongMate Theme = "long_mate" // every move checks
	Material Theme = "material"
	Defence  Theme = "defence" // one move alone stops a mate

	FreePiece       Theme = "free_piece" // one capture wins it
	Sacrifice       Theme = "sacrifice"
	Fork                  = Theme(tactic.Fork)
	Discovery             = Theme(tactic.Discovery)
	DiscoveredCheck       = Theme(tactic.DiscoveredCheck)
	Pin                   = Theme(tactic.Pin)
	Trap                  = Theme(tactic.Trap)
)

// MateIn returns the theme of the mates of a given length.
func MateIn(moves int) Theme {
	if moves > longestMate {
		return LongMate
	}
	return Theme(fmt.Sprintf("mate_in_%d", moves))
}

// Goals returns the themes of which every puzzle has exactly one.
func Goals() (themes []Theme) {
	for n := range longestMate {
		themes = append(themes, MateIn(n+1))
	}
	return append(themes, LongMate, Material, Defence)
}

// Tactics returns the themes that describe a way of winning.
func Tactics() []Theme {
	return []Theme{FreePiece, Fork, Discovery, DiscoveredCheck, Pin, Trap, Sacrifice}
}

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

// ThemesOf reads the themes from a legal solution that attacks, the goal first.
func ThemesOf(pos rules.Position, solution coach.Moves) []Theme {
	end, _ := solution.PlayFrom(pos)
	themes := []Theme{MateIn(mate.Length(solution))}
	if len(end.LegalMoves()) > 0 {
		themes = append([]Theme{Material}, tacticOf(pos, solution)...)
	} else if pattern := mate.Name(pos, solution); pattern != mate.NoPattern {
		themes = append(themes, Theme(pattern))
	}
	if Sacrifices(pos, solution) > 0 {
		themes = append(themes, Sacrifice)
	}
	return themes
}

// Sacrifices counts the solver's pieces that are put where they are taken, leaving the solver behind.
func Sacrifices(pos rules.Position, solution coach.Moves) (count int) {
	for plies := 2; plies < len(solution); plies += 2 {
		offered := solution[plies-1].To() == solution[plies-2].To()
		if offered && coach.TradeOver(pos, solution[:plies], pos.Turn()).Gain() <= -coach.Worth(rules.Advisor) {
			count++
		}
	}
	return count
}

func tacticOf(pos rules.Position, solution coach.Moves) []Theme {
	if len(solution) == 1 {
		return []Theme{FreePiece}
	}
	if found := tactic.Of(pos, solution); found != tactic.None {
		return []Theme{Theme(found)}
	}
	return nil
}
