package book

import (
	"math"
	"math/rand/v2"

	"chuhe/rules"
)

// Habit is how a player follows the book.
type Habit struct {
	// Plies is how far into the game it does so.
	Plies int
	// Games is how often a move must have been played.
	Games int
	// Fashion, from 0 to 1, is how much it prefers the popular moves: not at all, or as masters do.
	Fashion float64
	// Careful keeps it to the sound moves.
	Careful bool
}

// Choose returns a move from the book, or NoMove if there is none that suits the habit.
// It leaves a repetition to the search, which knows who must vary.
func (h Habit) Choose(line *rules.Line, random *rand.Rand) rules.Move {
	if line.Len() >= h.Plies || repeats(line) {
		return rules.NoMove
	}
	var next rules.Line
	next.Set(line)
	chosen, total := rules.NoMove, 0.0
	for _, m := range Moves(line.Position()) {
		next.Push(m.Move)
		if m.Games() >= h.Games && (m.Sound || !h.Careful) && !repeats(&next) {
			weight := math.Pow(float64(m.Games()), h.Fashion)
			total += weight
			if random.Float64()*total < weight {
				chosen = m.Move
			}
		}
		next.Pop()
	}
	if chosen != rules.NoMove && Fold(line.Position()).Symmetric && random.IntN(2) == 0 {
		return chosen.Mirror()
	}
	return chosen
}

func repeats(line *rules.Line) bool {
	plies, _ := line.Cycle()
	return plies > 0
}
