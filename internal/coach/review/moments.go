package review

import (
	"cmp"
	"slices"

	"chuhe/rules"
)

// Moments returns the plies of up to three moves that did most to decide the game, the weightiest first. Where own is known and
// the player failed to punish a mistake, that is one moment, and it is theirs.
func (r Review) Moments(own rules.Color, known bool) (plies []int) {
	const most = 3
	counts := func(ply int) bool { return ply < len(r.Moves) && r.Moves[ply].Loss() >= inaccuracyLoss }
	for ply := range r.Moves {
		if counts(ply) && (!known || r.Mover(ply) == own || !counts(ply+1)) {
			plies = append(plies, ply)
		}
	}
	turning, found := r.Turning()
	weight := func(ply int) float64 {
		if found && ply == turning {
			return 1
		}
		return r.Moves[ply].Loss()
	}
	slices.SortStableFunc(plies, func(a, b int) int { return cmp.Compare(weight(b), weight(a)) })
	return plies[:min(len(plies), most)]
}

// Turning returns the loser's worst move since the game was last about level, if one side ended well ahead and such a move brought it about.
func (r Review) Turning() (turning int, found bool) {
	const ahead, level = 0.75, 0.6
	chances, loser := r.Chances(), rules.Black
	if len(chances) > 0 && chances[len(chances)-1] < 0.5 {
		loser = rules.Red
		for i := range chances {
			chances[i] = 1 - chances[i]
		}
	}
	worst := inaccuracyLoss
	for ply := len(r.Moves) - 1; ply >= 0 && chances[len(r.Moves)] >= ahead && chances[ply+1] > level; ply-- {
		if loss := r.Moves[ply].Loss(); r.Mover(ply) == loser && loss >= worst {
			turning, worst, found = ply, loss, true
		}
	}
	return turning, found
}
