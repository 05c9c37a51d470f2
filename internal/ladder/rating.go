package ladder

import (
	"math"
	"slices"
	"time"

	"chuhe/internal/game"
)

const (
	leastRating = 100
	// A game moves the rating by up to firstStep at first, and by lastStep once it has settled.
	firstStep, lastStep, settling = 240, 48, 16
	// maxHistory is how many of the latest ratings are kept.
	maxHistory = 500
)

// Rating is the player's strength at one game, on the scale of Strength.
type Rating struct {
	// History has the rating after each game that changed it, the latest last.
	History []Mark `json:"history,omitempty"`
	Best    int    `json:"best,omitempty"`
	Games   int    `json:"games,omitempty"`
	// Placement is zero unless that match is under way.
	Placement Placement `json:"placement,omitzero"`
	// Placed is set from the end of that match until the next game is counted.
	Placed bool `json:"placed,omitempty"`
}

// Mark is the rating at one time.
type Mark struct {
	At     time.Time `json:"at"`
	Points int       `json:"points"`
}

// Points returns the present rating, or 0 if there is none yet.
func (r Rating) Points() int {
	if len(r.History) == 0 {
		return 0
	}
	return r.History[len(r.History)-1].Points
}

// with returns the rating after a game in which the player scored 0, 0.5 or 1. It follows
// Elo's system, and a player with no rating starts as the equal of the opponent.
// A game against another level than the placement match's ends that match.
func (r Rating) with(kind game.Kind, level int, score float64, at time.Time) Rating {
	r.Games++
	if r.Placement.Awaits(kind, level) {
		return r.withPlacementGame(kind, score, at)
	}
	points, opponent := r.Points(), Strength(kind, level)
	if points == 0 {
		points = opponent
	}
	expected := 1 / (1 + math.Pow(10, float64(opponent-points)/400))
	step := max(lastStep, firstStep-settling*(r.Games-1))
	return r.marked(points+int(math.Round(float64(step)*(score-expected))), at)
}

func (r Rating) marked(points int, at time.Time) Rating {
	points = max(points, leastRating)
	kept := r.History[max(len(r.History)-maxHistory+1, 0):]
	return Rating{History: append(slices.Clip(kept), Mark{at, points}), Best: max(r.Best, points), Games: r.Games}
}

// PlacementGames is the most games that a placement match takes.
const PlacementGames = 3

// Placement is a match that finds the player's level. Each game halves the range of rungs that it may lie in.
type Placement struct {
	// Beaten and Lost are the rungs on either side of that range. They start just off the ladder.
	Beaten int `json:"beaten"`
	Lost   int `json:"lost"`
	Played int `json:"played"`
}

// Underway reports whether the match has begun and has games left.
func (p Placement) Underway() bool { return p.Lost > 0 }

func (p Placement) rung() int { return (p.Beaten + p.Lost) / 2 }

// Level returns the match's next opponent.
func (p Placement) Level(kind game.Kind) int { return levelOn(kind, p.rung()) }

// Awaits reports whether the match's next game is against a level.
func (p Placement) Awaits(kind game.Kind, level int) bool {
	return p.Underway() && p.Level(kind) == level
}

func (r Rating) withPlacementGame(kind game.Kind, score float64, at time.Time) Rating {
	p, rung := &r.Placement, r.Placement.rung()
	if score >= 0.5 {
		p.Beaten = rung
	}
	if score <= 0.5 {
		p.Lost = rung
	}
	p.Played++
	if p.Played < PlacementGames && p.Lost-p.Beaten > 1 {
		return r
	}
	r = r.marked((p.Beaten+p.Lost)*pointsPerRung(kind)/2, at)
	r.Placed = true
	return r
}

// Placing returns the results with a placement match begun, unless one is under way.
func (r Results) Placing(kind game.Kind) Results {
	if rating := r.Ratings[kind]; !rating.Placement.Underway() {
		rating.Placement = Placement{Lost: len(Levels(kind)) + 1}
		r.Ratings = with(r.Ratings, kind, rating)
	}
	return r
}

// NotPlacing returns the results with the placement match given up.
func (r Results) NotPlacing(kind game.Kind) Results {
	rating := r.Ratings[kind]
	rating.Placement = Placement{}
	r.Ratings = with(r.Ratings, kind, rating)
	return r
}
