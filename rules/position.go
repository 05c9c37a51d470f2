package rules

import "math"

// Position is a possible arrangement of the pieces, with the side to move and
// the counters of a FEN. It is a value: copies are independent, and == compares
// the counters too. The zero Position is not usable.
type Position struct {
	kinds  [NumKinds + 1]bitboard // the last is NoPiece's, and stays empty
	colors [2]bitboard
	// Each move of a suspect piece must be tested for the general's safety. Any
	// other piece may go exactly to the allowed points within its reach.
	suspect, allowed bitboard
	key              uint64
	board            [NumPoints]Piece
	generals         [2]Point
	turn             Color
	check            bool
	quietPlies       uint16
	moveNumber       uint16
}

// Start returns the position in which a game begins.
func Start() Position {
	p, err := ParseFEN("rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w")
	if err != nil {
		panic(err)
	}
	return p
}

// At returns the piece on a point, or NoPiece.
func (p Position) At(pt Point) Piece { return p.board[pt] }

// Turn returns the side to move.
func (p Position) Turn() Color { return p.turn }

// InCheck reports whether the side to move is in check.
func (p Position) InCheck() bool { return p.check }

// General returns the point on which a side's general stands.
func (p Position) General(c Color) Point { return p.generals[c] }

// Key returns a 64-bit hash of the board and the side to move.
func (p Position) Key() uint64 { return p.key }

// Attackers returns the points of a side's pieces that attack a point. Pinned
// pieces are included.
func (p Position) Attackers(pt Point, c Color) []Point {
	return p.attackers(pt, c, p.occupied()).points()
}

// LegalMoves returns every move that the side to move may make.
func (p Position) LegalMoves() []Move {
	return p.appendMoves(make([]Move, 0, MaxMoves), everywhere)
}

// Play returns the position after a move. If the move is illegal it returns
// the position unchanged and a *MoveError.
func (p Position) Play(m Move) (Position, error) {
	if err := p.Validate(m); err != nil {
		return p, err
	}
	p.play(m)
	return p, nil
}

func (p *Position) occupied() bitboard { return p.colors[Red].or(p.colors[Black]) }

// toggle adds a piece to the sets and the key, or takes it out of them.
func (p *Position) toggle(piece Piece, pt Point) {
	kind, color := &p.kinds[piece.Kind()], &p.colors[piece.Color()]
	*kind, *color = kind.xor(pointBit[pt]), color.xor(pointBit[pt])
	p.key ^= zobrist[piece&15][pt]
}

// play makes a move that is known to be legal.
func (p *Position) play(m Move) {
	from, to := m.From(), m.To()
	piece, captured := p.board[from], p.board[to]
	p.board[from], p.board[to] = NoPiece, piece
	if captured != NoPiece {
		p.toggle(captured, to)
		p.quietPlies = 0
	} else if p.quietPlies < math.MaxUint16 {
		p.quietPlies++
	}
	p.toggle(piece, from)
	p.toggle(piece, to)
	if piece.Kind() == General {
		p.generals[p.turn&1] = to
	}
	if p.moveNumber < math.MaxUint16 {
		p.moveNumber += uint16(p.turn)
	}
	p.pass()
}

// pass gives the turn to the other side.
func (p *Position) pass() {
	p.turn = p.turn.Other()
	p.key ^= blackToMoveKey
	p.findPins()
}

// hasAttackers reports whether any piece on the board can cross the river.
func (p *Position) hasAttackers() bool {
	return p.kinds[Horse].or(p.kinds[Chariot]).or(p.kinds[Cannon]).or(p.kinds[Soldier]).any()
}
