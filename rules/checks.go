package rules

// appendChecks appends the legal moves that give check.
func (p *Position) appendChecks(moves []Move) []Move {
	general, occupied, own := p.generals[p.turn.Other()&1], p.occupied(), p.colors[p.turn&1]
	leaving, arriving := p.discoveries(general)
	open, _ := rays(general, occupied)
	screened, _ := rays(general, occupied.without(open))
	pieces := own
	if !arriving.any() {
		near := p.kinds[Soldier].and(banks[p.turn.Other()&1])
		pieces = own.and(leaving.or(near).or(p.kinds[Chariot]).or(p.kinds[Cannon]).or(p.kinds[Horse]))
	}
	for pieces.any() {
		var from Point
		from, pieces = pieces.pop()
		// wanted holds every point from which the piece checks, and a few from which it does not.
		var wanted bitboard
		switch piece := p.board[from]; {
		case leaving.has(from), piece.Kind() == Cannon && open.has(from):
			wanted = everywhere
		case piece.Kind() == Chariot:
			wanted = arriving.or(open).and(lines[from])
		case piece.Kind() == Cannon:
			wanted = arriving.or(screened.without(open)).and(lines[from])
		default:
			wanted = arriving.or(origins[piece][general]).and(steps[piece][from])
		}
		wanted = wanted.without(own)
		if wanted.any() {
			moves = p.appendChecksTo(moves, from, p.destinations(from, wanted))
		}
	}
	return moves
}

func (p *Position) appendChecksTo(moves []Move, from Point, destinations bitboard) []Move {
	for destinations.any() {
		var to Point
		to, destinations = destinations.pop()
		if p.givesCheck(from, to) {
			moves = append(moves, NewMove(from, to))
		}
	}
	return moves
}

// discoveries returns the points at which a piece may make another one check a
// general: by leaving its way, or by arriving as a cannon's screen.
func (p *Position) discoveries(general Point) (leaving, arriving bitboard) {
	for rest := p.potentialCheckers(general, p.turn).without(p.kinds[General]); rest.any(); {
		var from Point
		from, rest = rest.pop()
		way := between[from][general]
		blockers := way.and(p.occupied())
		switch blockers.countInLine() - p.kinds[Cannon].and(pointBit[from]).countInLine() {
		case -1:
			arriving = arriving.or(way)
		case 1:
			leaving = leaving.or(blockers)
		}
	}
	return leaving, arriving
}
