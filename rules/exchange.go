package rules

// cheapestFirst is the order in which pieces join an exchange.
var cheapestFirst = [NumKinds]Kind{Soldier, Advisor, Elephant, Horse, Cannon, Chariot, General}

// ExchangeGains reports whether a legal move gains at least a threshold of
// material, at the given values, when both sides go on taking on its
// destination for as long as that pays. It takes no account of pins.
func (l *Line) ExchangeGains(m Move, threshold int, values *[NumKinds]int) bool {
	p, to := &l.top.pos, m.To()
	balance := -threshold
	if captured := p.board[to]; captured != NoPiece {
		balance += values[captured.Kind()]
	}
	if balance < 0 {
		return false
	}
	occupied := p.occupied().without(pointBit[m.From()]).without(pointBit[to])
	// The balance is that of the side which took last, and is never negative.
	for exposed, last := p.board[m.From()].Kind(), p.turn; ; last = last.Other() {
		balance = values[exposed] - balance - 1
		if balance < 0 || exposed == General {
			return last == p.turn
		}
		attackers := p.attackers(to, last.Other(), occupied)
		if !attackers.any() {
			return last == p.turn
		}
		var from Point
		exposed, from = p.cheapest(attackers)
		occupied = occupied.without(pointBit[from])
		if exposed == General && p.attackers(to, last, occupied).any() {
			return last == p.turn
		}
	}
}

func (p *Position) cheapest(pieces bitboard) (kind Kind, pt Point) {
	for _, kind = range cheapestFirst {
		if found := pieces.and(p.kinds[kind]); found.any() {
			pt, _ = found.pop()
			break
		}
	}
	return kind, pt
}
