// Package pattern is the gomoku search's board. For every empty point it keeps
// what a stone of either colour would make there, and from that the threats on
// the board, an evaluation, and a guess at which moves are good.
package pattern

import (
	"sync"

	"chuhe/rules/gomoku"
)

// shape is what a stone on an empty point would make along one line. Each
// shape is defined by the shapes that one more stone could make of it.
type shape uint8

const (
	dead shape = iota // no room for five
	foul              // an overline or two fours, for a player who may not make them
	closedOne
	openOne
	closedTwo
	openTwo
	wideTwo   // three ways to an open three
	widestTwo // four or more
	closedThree
	roomyThree // three or more ways to a four, but none to an open four
	openThree
	wideThree // two ways to an open four
	closedFour
	openFour // two ways to five
	five
	numShapes
)

// A window is the five points on each side of an empty point, as one player
// sees them: a number with a base-three digit for each.
const (
	reach      = 5
	numWindows = 59049

	free    = 0
	own     = 1
	blocked = 2 // the opponent's stone, or the edge
)

// digit returns the place value of the point at an offset from -reach to reach.
func digit(offset int) uint16 { return placeValues[offset+reach] }

var placeValues = [2*reach + 1]uint16{1, 3, 9, 27, 81, 0, 243, 729, 2187, 6561, 19683}

// shapeTable is padded so that any uint16 may index it without a bounds check.
type shapeTable [1 << 16]shape

var (
	overlinesWin  = lazyShapes(gomoku.Freestyle)
	overlinesIdle = lazyShapes(gomoku.Standard)
	overlinesFoul = lazyShapes(gomoku.Renju)
)

func shapesFor(rule gomoku.Rule, player gomoku.Stone) *shapeTable {
	switch {
	case rule.Restricts(player):
		return overlinesFoul()
	case rule.Wins(player, 6):
		return overlinesWin()
	default:
		return overlinesIdle()
	}
}

// lazyShapes derives Black's shapes from what the rules count as a win.
func lazyShapes(rule gomoku.Rule) func() *shapeTable {
	return sync.OnceValue(func() *shapeTable {
		table := new(shapeTable)
		// Adding a stone raises a window's number, so its successors are known already.
		for window := numWindows - 1; window >= 0; window-- {
			table[window] = table.derive(uint16(window), rule)
		}
		return table
	})
}

func (t *shapeTable) derive(window uint16, rule gomoku.Rule) shape {
	length, restricted := rowLength(window), rule.Restricts(gomoku.Black)
	switch {
	case rule.Wins(gomoku.Black, length):
		return five
	case length > 5 && restricted:
		return foul
	}
	var ways [numShapes]int
	for _, place := range placeValues {
		if place != 0 && window/place%3 == free {
			ways[t[window+own*place]]++
		}
	}
	if restricted && ways[five] >= 2 && length < 4 {
		return foul
	}
	return shapeWith(&ways)
}

// rowLength returns the unbroken row that a stone in the window's middle makes.
func rowLength(window uint16) int {
	length := 1
	for _, sign := range [...]int{-1, 1} {
		for n := 1; n <= reach && window/digit(sign*n)%3 == own; n++ {
			length++
		}
	}
	return length
}

// shapeWith names a shape from the number of ways in which it grows into each other.
func shapeWith(ways *[numShapes]int) shape {
	toOpenThree := ways[openThree] + ways[wideThree]
	for _, grade := range [...]struct {
		earned bool
		shape  shape
	}{
		{ways[five] >= 2, openFour},
		{ways[five] == 1, closedFour},
		{ways[openFour] >= 2, wideThree},
		{ways[openFour] == 1, openThree},
		{ways[closedFour] >= 3, roomyThree},
		{ways[closedFour] > 0, closedThree},
		{toOpenThree >= 4, widestTwo},
		{toOpenThree == 3, wideTwo},
		{toOpenThree > 0, openTwo},
		{ways[closedThree]+ways[roomyThree] > 0, closedTwo},
		{ways[openTwo]+ways[wideTwo]+ways[widestTwo] > 0, openOne},
		{ways[closedTwo] > 0, closedOne},
	} {
		if grade.earned {
			return grade.shape
		}
	}
	return dead
}
