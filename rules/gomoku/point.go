package gomoku

import (
	"fmt"
	"strconv"
	"strings"
)

// Point is a crossing of two lines. Column 0 is on the left and row 0 at the
// bottom. A point may lie beyond the edge of a given board.
type Point struct{ Col, Row int }

const columnLetters = "abcdefghijklmnopqrstuvwxyz"

// String returns the column's letter and the row's number, from "a1" to "t20".
// The letter i is used. A point that has no such name is written like "(-1,7)".
func (p Point) String() string {
	if p.Col < 0 || p.Col >= len(columnLetters) || p.Row < 0 {
		return fmt.Sprintf("(%d,%d)", p.Col, p.Row)
	}
	return string(columnLetters[p.Col]) + strconv.Itoa(p.Row+1)
}

// ParsePoint reads a letter of either case and a number from 1 to 99.
func ParsePoint(text string) (Point, error) {
	if len(text) == 2 || len(text) == 3 {
		col := strings.IndexByte(columnLetters, text[0]|0x20)
		if row, err := strconv.ParseUint(text[1:], 10, 8); err == nil && col >= 0 && row > 0 {
			return Point{col, int(row) - 1}, nil
		}
	}
	return Point{}, fmt.Errorf("%q is not a point such as h8", text)
}
