package pattern

import (
	"math/bits"

	"chuhe/rules/gomoku"
)

// Player is 0 for Black and 1 for White.
type Player uint8

// Other returns the opponent.
func (p Player) Other() Player { return p ^ 1 }

func (p Player) stone() gomoku.Stone { return gomoku.Black + gomoku.Stone(p) }

// Cell is a point on a grid with a margin, so that no line runs off the array.
type Cell int16

// The grid.
const (
	NoCell   Cell = 0
	stride        = 32
	NumCells      = stride * stride
)

var steps = [4]Cell{1, stride, stride + 1, stride - 1}

// CellOf returns the cell of a point on the board.
func CellOf(pt gomoku.Point) Cell { return Cell((pt.Row+reach)*stride + pt.Col + reach) }

// Point returns the cell's point on the board.
func (c Cell) Point() gomoku.Point { return gomoku.Point{Col: c.col() - reach, Row: c.row() - reach} }

func (c Cell) col() int { return int(c) & (stride - 1) }
func (c Cell) row() int { return int(c) >> 5 & (stride - 1) }

// Distance returns the steps between two cells, and whether they share a line.
func Distance(a, b Cell) (steps int, aligned bool) {
	cols, rows := a.col()-b.col(), a.row()-b.row()
	cols, rows = max(cols, -cols), max(rows, -rows)
	return max(cols, rows), cols == 0 || rows == 0 || cols == rows
}

// set is a set of cells, two rows to a word.
type set [NumCells / 64]uint64

func (s *set) add(c Cell)    { s[c>>6&15] |= 1 << (c & 63) }
func (s *set) remove(c Cell) { s[c>>6&15] &^= 1 << (c & 63) }

func (s *set) all(yield func(Cell) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(Cell(i<<6 | bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

func (s *set) appendTo(cells []Cell) []Cell {
	for c := range s.all {
		cells = append(cells, c)
	}
	return cells
}

// surroundings holds, for each cell, those worth trying once it has a stone:
// all within two steps, and those three steps along a line.
var surroundings = func() *[NumCells]set {
	sets := new([NumCells]set)
	for row := range gomoku.MaxSize {
		for col := range gomoku.MaxSize {
			c := CellOf(gomoku.Point{Col: col, Row: row})
			for i := range Cell(49) {
				other := c + (i/7-3)*stride + i%7 - 3
				if distance, aligned := Distance(c, other); distance <= 2 || aligned {
					sets[c].add(other)
				}
			}
		}
	}
	return sets
}()
