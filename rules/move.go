package rules

import (
	"fmt"
	"strings"
)

// Move is a pair of points. It says nothing of whether it is legal.
type Move uint16

// NoMove is the zero Move.
const NoMove Move = 0

// MaxMoves is more than the number of legal moves in any position.
const MaxMoves = 128

// NewMove returns the move between two points.
func NewMove(from, to Point) Move { return Move(from)<<8 | Move(to) }

// From returns the point that the piece leaves.
func (m Move) From() Point { return Point(m >> 8) }

// To returns the point where the piece arrives.
func (m Move) To() Point { return Point(m) }

// Mirror returns the move with left and right exchanged.
func (m Move) Mirror() Move { return NewMove(m.From().Mirror(), m.To().Mirror()) }

// String returns the move in ICCS, such as "h2e2".
func (m Move) String() string { return m.From().String() + m.To().String() }

func (m Move) onBoard() bool { return m.From() < NumPoints && m.To() < NumPoints }

// ParseMove reads a move in ICCS: "h2e2" or "H2-E2".
func ParseMove(text string) (Move, error) {
	s := strings.ToLower(strings.TrimSpace(text))
	if len(s) == 5 && s[2] == '-' {
		s = s[:2] + s[3:]
	}
	if len(s) == 4 {
		from, fromOK := parsePoint(s[:2])
		to, toOK := parsePoint(s[2:])
		if fromOK && toOK && from != to {
			return NewMove(from, to), nil
		}
	}
	return NoMove, fmt.Errorf("%.20q is not a move: write two points from a0 to i9, such as h2e2", text)
}

func parsePoint(s string) (Point, bool) {
	file, rank := s[0]-'a', s[1]-'0'
	return NewPoint(int(file), int(rank)), file < NumFiles && rank < NumRanks
}
