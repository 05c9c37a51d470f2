package rules

// sight returns what a piece on a point sees along its rank and file: the
// points up to and including the first pieces, and the pieces next behind those.
func sight(pt Point, occupied bitboard) (open, behind bitboard) {
	at := places[pt]
	rank := slides[at.file][occupied.rankOf(at)]
	file := slides[at.rank][occupied.fileOf(at)]
	return cross(at, rank.open&rankBits, file.open).and(everywhere), cross(at, rank.behind, file.behind).and(everywhere)
}

// reach returns the points to which a piece may move by its own rule, whoever
// stands on them and whatever becomes of its general.
func reach(piece Piece, from Point, occupied bitboard) bitboard {
	switch piece.Kind() {
	case Chariot:
		open, _ := sight(from, occupied)
		return open
	case Cannon:
		open, behind := sight(from, occupied)
		return open.but(occupied).or(behind)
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
			destinations = destinations.but(only[to])
		}
	}
	return destinations
}

// attackers returns the pieces of a side that bear on a point, pinned or not,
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
	return found.and(own).or(bearing(blockable, p.kinds[Cannon], pt, occupied))
}

// bearing keeps the candidates whose way to a point is clear, which for a
// cannon means that exactly one piece is in it.
func bearing(candidates, cannons bitboard, pt Point, occupied bitboard) (found bitboard) {
	for candidates.any() {
		var from Point
		from, candidates = candidates.pop()
		if between[from][pt].and(occupied).count() == cannons.and(only[from]).count() {
			found = found.or(only[from])
		}
	}
	return found
}

// menaces returns the pieces of a side that would check a general on a point
// if the pieces between were right. The other general counts, as the two may
// not face each other.
func (p *Position) menaces(general Point, c Color) bitboard {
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
	occupied := p.occupied().but(only[from]).or(only[to])
	return bearing(p.menaces(general, p.turn.Other()).but(only[to]), p.kinds[Cannon], general, occupied)
}

// givesCheck reports whether a legal move checks.
func (p *Position) givesCheck(from, to Point) bool {
	general := p.generals[p.turn.Other()&1]
	if !surroundings[general].and(only[from].or(only[to])).any() {
		return false
	}
	candidates := p.menaces(general, p.turn).but(only[from])
	cannons := p.kinds[Cannon].but(only[to])
	switch piece := p.board[from]; piece.Kind() {
	case Cannon:
		cannons = cannons.or(only[to])
		fallthrough
	case Chariot:
		candidates = candidates.or(lines[general].and(only[to]))
	case Horse, Soldier:
		candidates = candidates.or(origins[piece][general].and(only[to]))
	}
	return bearing(candidates, cannons, general, p.occupied().but(only[from]).or(only[to])).any()
}

// findPins works out, once for each position, what the safety of its general
// asks of the side to move, so that most moves need no test of their own.
func (p *Position) findPins() {
	general, occupied := p.generals[p.turn&1], p.occupied()
	suspect, allowed, check := only[general], everywhere, false
	for rest := p.menaces(general, p.turn.Other()); rest.any(); {
		var from Point
		from, rest = rest.pop()
		way := between[from][general]
		blockers := way.and(occupied)
		switch blockers.count() - p.kinds[Cannon].and(only[from]).count() {
		case -1: // whatever steps in front of this cannon becomes its screen
			allowed = allowed.but(way)
		case 0:
			check = true
			allowed = allowed.and(way.but(occupied).or(only[from]))
			suspect = suspect.or(blockers)
		case 1:
			suspect = suspect.or(blockers)
		}
	}
	p.suspect, p.allowed, p.check = suspect, allowed, check
}
