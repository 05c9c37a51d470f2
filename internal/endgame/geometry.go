package endgame

import (
	"math/bits"
	"sync"

	"chuhe/rules"
)

// points is a set of points.
type points struct{ low, high uint64 }

func only(pt rules.Point) points { return points{1 << pt, 1 << (pt - 64)} }

func (s points) or(t points) points      { return points{s.low | t.low, s.high | t.high} }
func (s points) xor(t points) points     { return points{s.low ^ t.low, s.high ^ t.high} }
func (s points) meets(t points) bool     { return s.low&t.low|s.high&t.high != 0 }
func (s points) has(pt rules.Point) bool { return s.meets(only(pt)) }

func (s points) common(t points) int {
	return bits.OnesCount64(s.low&t.low) + bits.OnesCount64(s.high&t.high)
}

// path is the way from one point to another.
type path struct {
	between points // the points that block it, or a horse's leg
	movers  uint16 // a bit for each piece that can take it
}

type pathTable [rules.NumPoints][rules.NumPoints]path

var paths = sync.OnceValue(func() *pathTable {
	table := new(pathTable)
	for from := range rules.Point(rules.NumPoints) {
		for to := range rules.Point(rules.NumPoints) {
			table[from][to].between = between(from, to)
			for i := range 2 * rules.NumKinds {
				if piece := rules.NewPiece(rules.Color(i%2), rules.Kind(i/2)); reaches(piece, from, to) {
					table[from][to].movers |= 1 << piece
				}
			}
		}
	}
	return table
})

func between(from, to rules.Point) (s points) {
	files, ranks := to.File()-from.File(), to.Rank()-from.Rank()
	if files != 0 && ranks != 0 {
		return only(rules.NewPoint(from.File()+files/2, from.Rank()+ranks/2)).without(from)
	}
	for pt := min(from, to) + 1; pt < max(from, to); pt++ {
		if ranks == 0 || pt.File() == from.File() {
			s = s.or(only(pt))
		}
	}
	return s
}

func (s points) without(pt rules.Point) points { return s.or(only(pt)).xor(only(pt)) }

// reaches reports whether a piece can move between two points of an empty board.
func reaches(piece rules.Piece, from, to rules.Point) bool {
	if from == to || !piece.CanStand(from) || !piece.CanStand(to) {
		return false
	}
	files, forward := max(to.File()-from.File(), from.File()-to.File()), (to.Rank()-from.Rank())*(1-2*int(piece.Color()))
	ranks := max(forward, -forward)
	switch piece.Kind() {
	case rules.General:
		return files+ranks == 1
	case rules.Advisor:
		return files*ranks == 1
	case rules.Elephant:
		return files == 2 && ranks == 2
	case rules.Horse:
		return files*ranks == 2
	case rules.Soldier:
		return files+ranks == 1 && forward >= 0
	}
	return files*ranks == 0
}

// strikes reports whether a piece could capture along the path.
func (p *path) strikes(piece rules.Piece, occupied points) bool {
	return p.movers>>(piece&15)&1 != 0 && p.between.common(occupied) == screensFor(piece)
}

func screensFor(piece rules.Piece) int {
	if piece.Kind() == rules.Cannon {
		return 1
	}
	return 0
}
