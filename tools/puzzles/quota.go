package main

import (
	"slices"

	"chuhe/internal/coach/puzzle"
)

// quota is how many more puzzles each theme may have. A theme that it does not list has no limit.
type quota map[puzzle.Theme]int

// plain stands for the puzzles whose only theme is their goal.
const plain puzzle.Theme = "plain"

// newQuota shares a total between the goals, and caps the commonest themes to leave room for the rare.
func newQuota(total int) quota {
	q := quota{}
	for theme, percent := range map[puzzle.Theme]int{
		puzzle.MateIn(1): 14, puzzle.MateIn(2): 21, puzzle.MateIn(3): 18, puzzle.MateIn(4): 12, puzzle.MateIn(5): 5,
		puzzle.Material: 30, puzzle.FreePiece: 5, puzzle.Discovery: 12, plain: 22,
	} {
		q[theme] = (total*percent + 99) / 100
	}
	for _, theme := range puzzle.Patterns() {
		q[theme] = (total*7 + 99) / 100
	}
	return q
}

// newSmallQuota is newQuota for small puzzles, which have no long mates.
func newSmallQuota(total int) quota {
	q := newQuota(total)
	q[puzzle.MateIn(1)], q[puzzle.MateIn(2)], q[puzzle.Material] = total*2/5, total*2/5, total/5
	q[puzzle.MateIn(3)], q[puzzle.MateIn(4)], q[puzzle.MateIn(5)] = 0, 0, 0
	q[puzzle.FreePiece] = total / 8
	return q
}

func (q quota) has(theme puzzle.Theme) bool { return q[theme] > 0 }

func (q quota) full() bool { return !slices.ContainsFunc(puzzle.Goals(), q.has) }

// counted returns the limits that a puzzle with some themes counts against.
func (q quota) counted(themes []puzzle.Theme) []puzzle.Theme {
	if len(themes) == 1 && themes[0] != puzzle.Material {
		return []puzzle.Theme{themes[0], plain}
	}
	return slices.DeleteFunc(slices.Clone(themes), func(theme puzzle.Theme) bool {
		_, limited := q[theme]
		return !limited
	})
}

func (q quota) allows(themes []puzzle.Theme) bool {
	return !slices.ContainsFunc(q.counted(themes), func(theme puzzle.Theme) bool { return !q.has(theme) })
}

func (q quota) take(themes []puzzle.Theme) bool {
	if !q.allows(themes) {
		return false
	}
	for _, theme := range q.counted(themes) {
		q[theme]--
	}
	return true
}
