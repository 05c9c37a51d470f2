package network

import "math/bits"

// Line numbers what one player has within four points of an empty point, both ways along
// one line. It is 0 if that is no stone, or if there is no room for five.
type Line uint16

// NumLines is the number of Lines.
const NumLines = 462

// Side is the points one way, up to the first that is blocked: a bit for each
// that has the player's stone, the nearest lowest, under a bit that marks the end.
type Side uint8

// MaxSide is the most points in a Side.
const MaxSide = 4

func (s Side) length() int { return bits.Len8(uint8(s)) - 1 }

var lines = func() (table [2 << MaxSide][2 << MaxSide]Line) {
	next := Line(1)
	for a := range Side(len(table)) {
		for b := Side(1); b <= a; b++ {
			if a.length()+b.length() >= MaxSide && bits.OnesCount8(uint8(a))+bits.OnesCount8(uint8(b)) > 2 {
				table[a][b], table[b][a] = next, next
				next++
			}
		}
	}
	return table
}()

// LineOf returns the line that has two sides, in either order.
func LineOf(a, b Side) Line { return lines[a][b] }
