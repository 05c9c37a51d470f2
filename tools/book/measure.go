package main

import (
	"fmt"
	"slices"

	"chuhe/rules"
)

// measureDepth builds a book without every tenth game, and says how long those games stay in it.
func measureDepth(games []game) string {
	var built, heldOut []game
	for i, g := range games {
		if i%10 == 0 {
			heldOut = append(heldOut, g)
		} else {
			built = append(built, g)
		}
	}
	table := count(built).table()
	depths := make([]int, len(heldOut))
	for i, g := range heldOut {
		depths[i] = table.Depth(rules.Start(), g.moves)
	}
	slices.Sort(depths)
	n := len(depths)
	return fmt.Sprintf("%d games stay in a book of the other %d for %d plies at the median (quartiles %d and %d)",
		n, len(built), depths[n/2], depths[n/4], depths[3*n/4])
}
