package puzzle

import "math"

const (
	firstRating = 700
	leastRating = 100
	// The rating moves by up to firstStep until the results begin to alternate, and by lastStep once it has settled.
	firstStep, lastStep = 440, 24
	// ease aims the next puzzle below a settled rating, so that about three in five are solved.
	ease = 70
)

// Start is where a solver chooses to begin. Its value is a translation key.
type Start string

// The starts.
const (
	Beginner Start = "beginner"
	Casual   Start = "casual"
	Club     Start = "club"
	Expert   Start = "expert"
)

// Starts returns them all, the lowest first.
func Starts() []Start { return []Start{Beginner, Casual, Club, Expert} }

// Rating returns the rating with which the start begins.
func (s Start) Rating() int {
	return map[Start]int{Beginner: 500, Casual: 1000, Club: 1500, Expert: 1900}[s]
}

// Settling is how far the rating has come to rest since its start was chosen.
type Settling struct {
	// Chosen is set once a start has been, after TriedBefore puzzles.
	Chosen      bool `json:"chosen,omitempty"`
	TriedBefore int  `json:"tried_before,omitempty"`
	// Turns counts the results that differed from the one before, the latest of which is LastSolved.
	Turns      int  `json:"turns,omitempty"`
	LastSolved bool `json:"last_solved,omitempty"`
}

// StartingAt returns the progress with a new rating, which will settle afresh.
func (p Progress) StartingAt(start Start) Progress {
	p.Rating, p.Settling = start.Rating(), Settling{Chosen: true, TriedBefore: len(p.Tried)}
	if start == Beginner {
		p.Settling.Turns = 1 // one lucky solution should not bring hard puzzles
	}
	return p
}

// NeedsStart reports whether the solver has neither chosen a start nor tried enough puzzles to do without.
func (p Progress) NeedsStart() bool { return !p.Settling.Chosen && len(p.Tried) < 5 }

func (p Progress) rated() int { return len(p.Tried) - p.Settling.TriedBefore }

// step shrinks with each turn of the results: a run of one kind shows that the rating still has far to go.
func (p Progress) step() int {
	return max(lastStep, firstStep/(1+max(p.Settling.Turns, p.rated()/6, p.rated()/3-3)))
}

// aim returns the rating of the puzzles that suit the solver.
func (p Progress) aim() int { return p.Rating - ease*min(p.rated(), 10)/10 }

// withRating applies Elo's formula.
func (p Progress) withRating(difficulty int, solved bool) Progress {
	if p.rated() > 0 && solved != p.Settling.LastSolved {
		p.Settling.Turns++
	}
	surprise := -1 / (1 + math.Pow(10, float64(difficulty-p.Rating)/400))
	if solved {
		surprise++
	} else if p.NeedsStart() {
		surprise /= 4 // the first rating is low already, and a look at a daily puzzle's solution should not halve it
	}
	p.Rating, p.Settling.LastSolved = max(leastRating, p.Rating+int(math.Round(float64(p.step())*surprise))), solved
	return p
}
