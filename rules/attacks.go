package rules

// rays returns what a piece on a point sees along its rank and file: the
// points up to and including the first pieces, and the pieces next behind those.
func rays(pt Point, occupied bitboard) (open, behind bitboard) {
	at := places[pt]
	rank := slides[at.file][occupied.rankOf(at)]
	file := slides[at.rank][occupied.fileOf(at)]
	return cross(at, rank.open&rankBits, file.open).and(everywhere), cross(at, rank.behind, file.behind).and(everywhere)
}

// reach returns a piece's pseudo-legal destinations. They include points that hold
// its own side's pieces, and moves that leave its general in check.
func reach(piece Piece, from Point, occupied bitboard) bitboard {
	switch piece.Kind() {
	case Chariot:
		open, _ := rays(from, occupied)
		return open
	case Cannon:
		open, behind := rays(from, occupied)
		return open.without(occupied).or(behind)
	case Horse:
		at := places[from]
		sideways := occupied.rankOf(at) << 1 >> (at.file & 63) & 5
		lengthways := occupied.fileOf(at) << 1 >> (at.rank & 63) & 5
		return leaps[from][sideways|lengthways<<1]
	case Elephant:
		return unblocked(steps[piece][from], from, occupied)
	}
	return steps[piece][from]
}

// unblocked keeps the destinations that nothing blocks.
func unblocked(destinations bitboard, from Point, occupied bitboard) bitboard {
	for rest := destinations; rest.any(); {
		var to Point
		to, rest = rest.pop()
		if between[from][to].and(occupied).any() {
			destinations = destinations.without(pointBit[to])
		}
	}
	return destinations
}

// attackers returns the pieces of a side that attack a point, pinned or not,
// when only the occupied points hold pieces.
func (p *Position) attackers(pt Point, c Color, occupied bitboard) bitboard {
	own := p.colors[c&1].and(occupied)
	found := origins[NewPiece(c&1, Soldier)][pt].and(p.kinds[Soldier])
	leapers := origins[NewPiece(Red, Horse)][pt].and(p.kinds[Horse])
	if pt.half() == c {
		found = found.or(origins[NewPiece(c, General)][pt].and(p.kinds[General]))
		found = found.or(origins[NewPiece(c, Advisor)][pt].and(p.kinds[Advisor]))
		leapers = leapers.or(origins[NewPiece(c, Elephant)][pt].and(p.kinds[Elephant]))
	}
	blockable := leapers.or(lines[pt].and(p.kinds[Chariot].or(p.kinds[Cannon]))).and(own)
	return found.and(own).or(withClearPath(blockable, p.kinds[Cannon], pt, occupied))
}

// withClearPath keeps the candidates whose way to a point is clear, which for a
// cannon means that exactly one piece is in it.
func withClearPath(candidates, cannons bitboard, pt Point, occupied bitboard) (found bitboard) {
	for candidates.any() {
		var from Point
		from, candidates = candidates.pop()
		if between[from][pt].and(occupied).countInLine() == cannons.and(pointBit[from]).countInLine() {
			found = found.or(pointBit[from])
		}
	}
	return found
}

// potentialCheckers returns the pieces of a side that would check a general on a point
// if the pieces in between allowed it. The other general counts, as the two may
// not face each other.
func (p *Position) potentialCheckers(general Point, c Color) bitboard {
	sliders := p.kinds[Chariot].or(p.kinds[Cannon]).or(p.kinds[General])
	return lines[general].and(sliders).
		or(origins[NewPiece(Red, Horse)][general].and(p.kinds[Horse])).
		or(origins[NewPiece(c&1, Soldier)][general].and(p.kinds[Soldier])).
		and(p.colors[c&1])
}

// checkersAfter returns the pieces that would attack the mover's own general
// after a move, the other general included.
func (p *Position) checkersAfter(from, to Point) bitboard {
	general := p.generals[p.turn&1]
	if from == general {
		general = to
	}
	occupied := p.occupied().without(pointBit[from]).or(pointBit[to])
	return withClearPath(p.potentialCheckers(general, p.turn.Other()).without(pointBit[to]), p.kinds[Cannon], general, occupied)
}

// givesCheck reports whether a legal move checks.
func (p *Position) givesCheck(from, to Point) bool {
	general := p.generals[p.turn.Other()&1]
	if !surroundings[general].and(pointBit[from].or(pointBit[to])).any() {
		return false
	}
	candidates := p.potentialCheckers(general, p.turn).without(pointBit[from])
	cannons := p.kinds[Cannon].without(pointBit[to])
	switch piece := p.board[from]; piece.Kind() {
	case Cannon:
		cannons = cannons.or(pointBit[to])
		fallthrough
	case Chariot:
		candidates = candidates.or(lines[general].and(pointBit[to]))
	case Horse, Soldier:
		candidates = candidates.or(origins[piece][general].and(pointBit[to]))
	}
	return withClearPath(candidates, cannons, general, p.occupied().without(pointBit[from]).or(pointBit[to])).any()
}

// findPins works out, once for each position, which pieces may be pinned and which
// points answer a check. Most moves then need no legality test of their own.
func (p *Position) findPins() {
	general, occupied := p.generals[p.turn&1], p.occupied()
	suspect, allowed, check := pointBit[general], everywhere, false
	for rest := p.potentialCheckers(general, p.turn.Other()); rest.any(); {
		var from Point
		from, rest = rest.pop()
		way := between[from][general]
		blockers := way.and(occupied)
		switch blockers.countInLine() - p.kinds[Cannon].and(pointBit[from]).countInLine() {
		case -1: // whatever steps in front of this cannon becomes its screen
			allowed = allowed.without(way)
		case 0:
			check = true
			allowed = allowed.and(way.without(occupied).or(pointBit[from]))
			suspect = suspect.or(blockers)
		case 1:
			suspect = suspect.or(blockers)
		}
	}
	p.suspect, p.allowed, p.check = suspect, allowed, check
}
