package ui

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// MovePair is a numbered move of each side. Either may be missing.
type MovePair struct {
	Number        int
	First, Second string
}

// PairMoves numbers the moves of a game from 1.
func PairMoves(moves []string, secondStarts bool) []MovePair {
	if secondStarts && len(moves) > 0 {
		moves = append([]string{"…"}, moves...)
	}
	var pairs []MovePair
	for both := range slices.Chunk(moves, 2) {
		pair := MovePair{Number: len(pairs) + 1, First: both[0]}
		if len(both) == 2 {
			pair.Second = both[1]
		}
		pairs = append(pairs, pair)
	}
	return pairs
}

// The room for one MovePair, which holds two moves of four Chinese characters.
const (
	pairWidth  = 148
	pairHeight = 24
)

type pairCell struct {
	*fyne.Container
	number, first, second *Label
	plates                [2]*canvas.Rectangle // behind each move, for marking the latest
}

// newPairCell prints the first side's move in its own tint, and the other's in ink.
func newPairCell(style TextStyle, firstTint Tint) pairCell {
	c := pairCell{
		number: NewLabel("", Caption).Trailing().Lines(1),
		first:  NewLabel("", style.In(firstTint)).Centered().Lines(1),
		second: NewLabel("", style).Centered().Lines(1),
	}
	for i := range c.plates {
		c.plates[i] = &canvas.Rectangle{FillColor: Surface.Color(), StrokeColor: Muted.Color(), StrokeWidth: 1, CornerRadius: 6}
		c.plates[i].Hide()
	}
	moves := Grid(2, 0, Stack(c.plates[0], c.first), Stack(c.plates[1], c.second))
	c.Container = HBox(2, Sized(Scaled(style.size*2), Scaled(pairHeight), c.number), Grow(Stack(Space(Scaled(pairHeight)-2), moves)))
	return c
}

func (c pairCell) set(pair MovePair) {
	c.number.SetText(strconv.Itoa(pair.Number) + ".")
	c.first.SetText(pair.First)
	c.second.SetText(pair.Second)
	Relayout(c.Container)
}

// MoveTable lists all the moves of a game.
func MoveTable(firstTint Tint, pairs []MovePair) fyne.CanvasObject {
	rows := make([]fyne.CanvasObject, len(pairs))
	for i, pair := range pairs {
		cell := newPairCell(Body, firstTint)
		cell.set(pair)
		rows[i] = cell.Container
	}
	return Narrow(Scaled(260), Column(6, rows...))
}
