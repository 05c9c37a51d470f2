package gomoku

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

const stoneLetters = ".xo"

// FEN writes the position in the manner of a chess FEN: the rows from the top
// with slashes between, x for Black, o for White and a number for empty points,
// then x or o for the player to move. The rule set is not part of it.
func (p *Position) FEN() string {
	var text []byte
	for row := p.Size() - 1; row >= 0; row-- {
		for col := 0; col < p.Size(); {
			gap := 0
			for p.isFree(Point{col + gap, row}) {
				gap++
			}
			if gap > 0 {
				text = strconv.AppendInt(text, int64(gap), 10)
			} else {
				text = append(text, stoneLetters[p.stones[row][col]])
			}
			col += max(gap, 1)
		}
		if row > 0 {
			text = append(text, '/')
		}
	}
	return string(text) + " " + string(stoneLetters[p.turn])
}

// ParseFEN reads what FEN writes.
func ParseFEN(text string, rule Rule) (*Position, error) {
	board, turn, _ := strings.Cut(strings.TrimSpace(text), " ")
	p, err := NewPosition(strings.Count(board, "/")+1, rule)
	if err != nil {
		return nil, err
	}
	for i, row := range strings.Split(board, "/") {
		if err := p.parseRow(row, p.Size()-1-i); err != nil {
			return nil, fmt.Errorf("row %d of the position: %w", p.Size()-i, err)
		}
	}
	switch turn {
	case "x":
	case "o":
		p.turn = White
	default:
		return nil, errors.New("the position must end with x or o for the player to move")
	}
	return p, nil
}

func (p *Position) parseRow(text string, row int) error {
	col, gap := 0, 0
	for _, letter := range text {
		switch {
		case col+gap >= p.Size():
			return fmt.Errorf("it has more than %d points", p.size)
		case letter >= '0' && letter <= '9':
			gap = gap*10 + int(letter-'0')
		case letter == 'x' || letter == 'o':
			p.stones[row][col+gap] = Stone(strings.IndexRune(stoneLetters, letter))
			col, gap = col+gap+1, 0
		default:
			return fmt.Errorf("%q is not x, o or a number", letter)
		}
	}
	if col+gap != p.Size() {
		return fmt.Errorf("it has %d points instead of %d", col+gap, p.size)
	}
	return nil
}
