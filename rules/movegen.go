package rules

import "math/bits"

// destinations returns the legal destinations, among those wanted, of the
// mover's piece on a point. No piece of the mover's may stand on a wanted point.
func (p *Position) destinations(from Point, wanted bitboard) bitboard {
	found := reach(p.board[from], from, p.occupied()).and(wanted)
	if !p.suspect.has(from) {
		return found.and(p.allowed)
	}
	for rest := found; rest.any(); {
		var to Point
		to, rest = rest.pop()
		if p.checkersAfter(from, to).any() {
			found = found.without(pointBit[to])
		}
	}
	return found
}

// appendMoves appends the legal moves that end on a wanted point. It goes kind
// by kind, which the processor predicts better than point by point.
func (p *Position) appendMoves(moves []Move, wanted bitboard) []Move {
	own := p.colors[p.turn&1]
	wanted = wanted.without(own)
	for kind := range NumKinds {
		for pieces := p.kinds[kind].and(own); pieces.any(); {
			var from Point
			from, pieces = pieces.pop()
			if kind != int(Chariot) && kind != int(Cannon) && !steps[p.board[from]&15][from].and(wanted).any() {
				continue
			}
			found, origin := p.destinations(from, wanted), NewMove(from, 0)
			for w := found.red; w != 0; w &= w - 1 {
				moves = append(moves, origin+Move(bits.TrailingZeros64(w)))
			}
			for w := found.black; w != 0; w &= w - 1 {
				moves = append(moves, origin+Move(bits.TrailingZeros64(w)+halfPoints))
			}
		}
	}
	return moves
}

// countMoves counts the legal moves, and may stop once it has found enough.
func (p *Position) countMoves(enough int) (n int) {
	own := p.colors[p.turn&1]
	wanted := everywhere.without(own)
	for kind := 0; kind < NumKinds && n < enough; kind++ {
		for pieces := p.kinds[kind].and(own); pieces.any(); {
			var from Point
			from, pieces = pieces.pop()
			n += p.destinations(from, wanted).count()
		}
	}
	return n
}

// isLegal accepts any Move value at all.
func (p *Position) isLegal(m Move) bool {
	own := p.colors[p.turn&1]
	return own.has(m.From()) && p.destinations(m.From(), pointBit[m.To()].without(own)).any()
}

// Perft counts the sequences of legal moves of a given length, with no regard
// to repetition. It is the usual test of a move generator.
func (p Position) Perft(depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	return NewLine(p).perft(depth)
}

func (l *Line) perft(depth int) (n uint64) {
	if depth == 1 {
		return uint64(l.top.pos.countMoves(MaxMoves))
	}
	var buffer [MaxMoves]Move
	for _, m := range l.top.pos.appendMoves(buffer[:0], everywhere) {
		l.Push(m)
		n += l.perft(depth - 1)
		l.Pop()
	}
	return n
}
