package main

import (
	"slices"

	"chuhe/internal/coach/puzzle"
)

// quota is how many more puzzles each theme may have. A theme that it does not list has no limit.
type quota map[puzzle.Theme]int

const (
	// plain stands for the mates whose only theme is their goal.
	plain puzzle.Theme = "plain"
	// belowExpert stands for the attacks that are rated under expertRating.
	belowExpert puzzle.Theme = "below_expert"
)

const expertRating = 1600

// newQuota shares a total between the goals, and caps the commonest themes to leave room for the rare.
func newQuota(total int) quota {
	q := quota{}
	for theme, percent := range map[puzzle.Theme]int{
		puzzle.MateIn(1): 10, puzzle.MateIn(2): 15, puzzle.MateIn(3): 16, puzzle.MateIn(4): 15, puzzle.MateIn(5): 10, puzzle.LongMate: 16,
		puzzle.Material: 9, puzzle.Defence: 9, puzzle.FreePiece: 2, puzzle.Discovery: 2, puzzle.DiscoveredCheck: 4, plain: 17, belowExpert: 61,
	} {
		q[theme] = (total*percent + 99) / 100
	}
	for _, theme := range puzzle.Patterns() {
		q[theme] = (total*6 + 99) / 100
	}
	return q
}

// newSmallQuota is newQuota for small puzzles, which have no long mates.
func newSmallQuota(total int) quota {
	q := newQuota(total)
	q[puzzle.MateIn(1)], q[puzzle.MateIn(2)], q[puzzle.Material] = total*2/5, total*2/5, total/5
	q[puzzle.MateIn(3)], q[puzzle.MateIn(4)], q[puzzle.MateIn(5)], q[puzzle.LongMate], q[puzzle.Defence] = 0, 0, 0, 0, 0
	q[puzzle.FreePiece], q[puzzle.Discovery], q[belowExpert] = total/8, total/8, total
	return q
}

func (q quota) has(theme puzzle.Theme) bool { return q[theme] > 0 }

func (q quota) full() bool { return !slices.ContainsFunc(puzzle.Goals(), q.has) }

// counted returns the limits that a puzzle counts against.
func (q quota) counted(p puzzle.Puzzle) []puzzle.Theme {
	themes := slices.Clone(p.Themes)
	if len(themes) == 1 && p.MateIn() > 0 {
		themes = append(themes, plain)
	}
	if p.Rating < expertRating && p.Themes[0] != puzzle.Defence {
		themes = append(themes, belowExpert)
	}
	return slices.DeleteFunc(themes, func(theme puzzle.Theme) bool {
		_, limited := q[theme]
		return !limited
	})
}

func (q quota) allows(p puzzle.Puzzle) bool {
	return !slices.ContainsFunc(q.counted(p), func(theme puzzle.Theme) bool { return !q.has(theme) })
}

func (q quota) take(p puzzle.Puzzle) {
	for _, theme := range q.counted(p) {
		q[theme]--
	}
}
