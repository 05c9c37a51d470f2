package record

import "chuhe/rules"

// relative is a move in Chinese or WXF notation: a piece, a direction and a
// number, as the side to move sees them.
type relative struct {
	kind      rules.Kind
	file      int // 1-9 from the mover's right, or 0 if not given
	place     place
	ordinal   int // with placeNumbered: 1 is the front
	direction int
	number    int
	bare      bool // the piece is implied, as in 25.4
	chinese   bool // the number is a Chinese numeral, as Red's are
}

// A place tells like pieces on a file apart.
type place uint8

const (
	placeAny place = iota
	placeFront
	placeMiddle
	placeRear
	placeNumbered
	placeFrontOrSecond // P+ is the second of four or five soldiers in WXF 1997
	placeRearOrSecond  // and P- the second from the rear
	placeMiddleIfAble  // P5 is the middle one of three or five in WXF 1997
	placeThirdOrMiddle // 33 is the third in WXF 2018, and the middle one in WXF 1997
)

const noDirection = 2

func direction(r rune) int {
	switch r {
	case '+', '进', '進':
		return 1
	case '-', '退':
		return -1
	case '.', '=', '平':
		return 0
	}
	return noDirection
}

func placeOf(r rune) place {
	switch r {
	case '+', '前':
		return placeFront
	case '.', '=', '中':
		return placeMiddle
	case '-', '后', '後':
		return placeRear
	}
	return placeAny
}

// relative reads the four signs of a move, or the five of older books.
func (w *window) relative() (spelling, int) {
	s := &w.signs
	if dir, n := direction(s[2]), numeral(s[3]); dir != noDirection && n > 0 {
		m, ok := pieceFirst(s[0], s[1])
		if !ok {
			m, ok = placeFirst(s[0], s[1], s[2])
		}
		m.direction, m.number, m.chinese = dir, n, !isDigit(s[3])
		if ok {
			return m, 4
		}
	}
	return w.fiveSigns()
}

// fiveSigns reads 前兵三平四, which gives both the place and the file.
func (w *window) fiveSigns() (spelling, int) {
	s := &w.signs
	if dir, n := direction(s[3]), numeral(s[4]); dir != noDirection && n > 0 && s[0] > 0x80 {
		m, ok := placeFirst(s[0], s[1], s[3])
		m.file, m.direction, m.number, m.chinese = numeral(s[2]), dir, n, !isDigit(s[4])
		if _, named := kindOf(s[1]); ok && named && m.file > 0 {
			return m, 5
		}
	}
	return nil, 0
}

// pieceFirst reads 炮二, 炮前, C2, C+ and Pa.
func pieceFirst(a, b rune) (relative, bool) {
	kind, ok := kindOf(a)
	m := relative{kind: kind, file: numeral(b), place: placeOf(b)}
	if lower(a) == 'p' {
		switch letter := lower(b); {
		case letter >= 'a' && letter <= 'e':
			m.place, m.ordinal = placeNumbered, int(letter-'a')+1
		case m.file > 0:
			m.place = placeMiddleIfAble
		case m.place == placeFront:
			m.place = placeFrontOrSecond
		case m.place == placeRear:
			m.place = placeRearOrSecond
		}
	}
	return m, ok && (m.file > 0 || m.place != placeAny)
}

// placeFirst reads 前炮, +C and 二兵.
func placeFirst(a, b, dir rune) (relative, bool) {
	kind, ok := kindOf(b)
	if !ok {
		return impliedSoldier(a, b, dir)
	}
	m := relative{kind: kind, place: placeOf(a)}
	if n := numeral(a); n >= 1 && n <= 5 && kind == rules.Soldier {
		m.place, m.ordinal = placeNumbered, n
	}
	return m, m.place != placeAny
}

// impliedSoldier reads 前三, 二三, 23, 3+, ++ and --.
func impliedSoldier(a, b, dir rune) (relative, bool) {
	m := relative{kind: rules.Soldier, bare: dir < 0x80, file: numeral(b), place: placeOf(a)}
	isEnd := b == '+' || b == '-'
	switch n := numeral(a); {
	case isEnd && a == b:
		return m, true
	case isEnd:
		m.file, m.place = n, placeOf(b)
		return m, n > 0
	case a == '3' && b == '3' && dir != '=' && m.bare:
		m.place = placeThirdOrMiddle
	case n >= 1 && n <= 5:
		m.place, m.ordinal = placeNumbered, n
	case a < 0x80:
		return m, false
	}
	return m, m.file > 0 && m.place != placeAny
}

func (m relative) candidates(pos *rules.Position, _ dialect, moves []rules.Move) []rules.Move {
	if m.place == placeMiddleIfAble {
		m.place = placeMiddle
		if middle := m.fitting(pos, moves); len(middle) > len(moves) && pos.Validate(middle[len(moves)]) == nil {
			return middle
		}
		m.place = placeAny
	}
	return m.fitting(pos, moves)
}

func (m relative) fitting(pos *rules.Position, moves []rules.Move) []rules.Move {
	piece := rules.NewPiece(pos.Turn(), m.kind)
	first, last := 1, 9
	if m.file > 0 {
		first, last = m.file, m.file
	}
	stackedBefore := 0 // numbered soldiers are counted on from one file to the next
	for file := first; file <= last; file++ {
		ranks := make([]int, 0, 10)
		for rank := 9; rank >= 0; rank-- {
			if pos.At(pointFor(piece.Color(), file, rank)) == piece {
				ranks = append(ranks, rank)
			}
		}
		for i, rank := range ranks {
			toFile, toRank := m.target(file, rank)
			if m.fitsPlace(i, len(ranks), stackedBefore) && onBoard(toFile-1, toRank) {
				moves = append(moves, rules.NewMove(pointFor(piece.Color(), file, rank), pointFor(piece.Color(), toFile, toRank)))
			}
		}
		if len(ranks) > 1 {
			stackedBefore += len(ranks)
		}
	}
	return moves
}

// fitsPlace tells whether m can mean piece i, from the front, of n on a file.
func (m relative) fitsPlace(i, n, stackedBefore int) bool {
	if m.place == placeAny {
		return true
	}
	front, middle, rear := i == 0, 2*i == n-1, i == n-1
	fits := [...]bool{
		placeFront:         front,
		placeMiddle:        middle,
		placeRear:          rear,
		placeNumbered:      stackedBefore+i+1 == m.ordinal,
		placeFrontOrSecond: front || n > 3 && i == 1,
		placeRearOrSecond:  rear || n > 3 && i == n-2,
		placeThirdOrMiddle: middle || i == 2,
	}
	return n > 1 && fits[m.place]
}

// target gives the point that m reaches from a point; it may be off the board.
func (m relative) target(file, rank int) (toFile, toRank int) {
	across := max(m.number-file, file-m.number)
	switch m.kind {
	case rules.Horse:
		return m.number, rank + m.direction*max(3-across, 0)
	case rules.Advisor, rules.Elephant:
		return m.number, rank + m.direction*across
	}
	if m.direction == 0 {
		return m.number, rank
	}
	return file, rank + m.direction*m.number
}

// pointFor gives the point that c calls file 1-9, rank steps from its back rank.
func pointFor(c rules.Color, file, rank int) rules.Point {
	if c == rules.Red {
		return rules.NewPoint(9-file, rank)
	}
	return rules.NewPoint(file-1, 9-rank)
}
