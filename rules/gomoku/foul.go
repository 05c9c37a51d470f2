package gomoku

// Foul returns Overline, DoubleFour or DoubleThree if an empty point is
// forbidden to Black under renju, whoever is to move, and otherwise NoReason.
func (p *Position) Foul(pt Point) Reason {
	if p.rule != Renju || !p.isFree(pt) {
		return NoReason
	}
	scratch := *p
	return scratch.foul(pt)
}

// foul tries stones on the board, and leaves it as it was.
func (p *Position) foul(pt Point) Reason {
	if p.Wins(pt, Black) {
		return NoReason
	}
	p.Put(pt, Black)
	defer p.Put(pt, Empty)

	fours := 0
	threes := make([]run, 0, len(directions))
	for _, d := range directions {
		r := p.runThrough(pt, d, Black)
		if r.length > 5 {
			return Overline
		}
		fours += p.fours(r)
		if p.isThree(r, func(Point) bool { return true }) {
			threes = append(threes, r)
		}
	}
	if fours >= 2 {
		return DoubleFour
	}
	if p.hasTwoRealThrees(threes) {
		return DoubleThree
	}
	return NoReason
}

// fivePoints counts the ends of a black row at which one stone makes exactly five.
func (p *Position) fivePoints(r run) (count int) {
	for _, end := range r.ends() {
		if p.isFree(end) && p.runThrough(end, r.along, Black).length == 5 {
			count++
		}
	}
	return count
}

func (p *Position) isStraightFour(r run) bool { return r.length == 4 && p.fivePoints(r) == 2 }

func (p *Position) makesStraightFour(pt Point, d direction) bool {
	r := p.runThrough(pt, d, Black)
	if r.length != 4 {
		return false
	}
	p.Put(pt, Black)
	defer p.Put(pt, Empty)
	return p.isStraightFour(r)
}

// fours counts the fours that a row is part of: two in X.XXX.X, one in .XXXX.
func (p *Position) fours(r run) int {
	if p.isStraightFour(r) {
		return 1
	}
	return p.fivePoints(r)
}

// isThree reports whether a stone on a playable point makes a row a straight four.
func (p *Position) isThree(r run, playable func(Point) bool) bool {
	for _, end := range r.ends() {
		if p.isFree(end) && p.makesStraightFour(end, r.along) && playable(end) {
			return true
		}
	}
	return false
}

// hasTwoRealThrees reports whether two of the threes can really become straight fours.
// The stone that does it must not be forbidden, nor end the game with a five elsewhere.
func (p *Position) hasTwoRealThrees(threes []run) bool {
	playable := func(pt Point) bool { return !p.Wins(pt, Black) && p.foul(pt) == NoReason }
	wanted := 2
	for ; wanted > 0 && len(threes) >= wanted; threes = threes[1:] {
		if p.isThree(threes[0], playable) {
			wanted--
		}
	}
	return wanted == 0
}
