package ending

import (
	"errors"
	"maps"
	"slices"

	"chuhe/internal/store"
)

// MostStars is what a flawless drill earns.
const MostStars = 3

// Progress is the pupil's record.
type Progress struct {
	// Stars holds the most that each drill has earned, by its ID.
	Stars map[string]int `json:"stars,omitempty"`
}

// Saved is where Progress is kept.
var Saved = store.Document[Progress]{
	Name:    "endings.json",
	Version: 1,
	Check: func(p Progress) error {
		for _, stars := range p.Stars {
			if stars < 1 || stars > MostStars {
				return errors.New("a number of stars is out of range")
			}
		}
		return nil
	},
}

// With returns the progress once a drill has earned some stars.
func (p Progress) With(d Drill, stars int) Progress {
	all := map[string]int{}
	maps.Copy(all, p.Stars)
	all[d.ID] = max(all[d.ID], stars)
	return Progress{all}
}

// Count returns how many drills of a course are done, and their stars.
func (p Progress) Count(c Course) (done, stars int) {
	for _, d := range c {
		done, stars = done+min(p.Stars[d.ID], 1), stars+p.Stars[d.ID]
	}
	return done, stars
}

// Next returns the index of the first drill that is not done, or -1.
func (p Progress) Next(c Course) int {
	return slices.IndexFunc(c, func(d Drill) bool { return p.Stars[d.ID] == 0 })
}

// Stars grades a finished drill. A win earns three for coming within a sixth of par, the quickest
// mate, and two for twice par. A hold has no par. Each slip or hint costs a star, but one is always left.
func Stars(moves, par, helps int) int {
	stars := MostStars
	switch {
	case par == 0 || moves <= par+par/6:
	case moves <= 2*par:
		stars--
	default:
		stars -= 2
	}
	return max(stars-helps, 1)
}
