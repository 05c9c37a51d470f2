package endgame

import (
	"slices"
	"sync"

	"chuhe/rules"
)

// A position is numbered by how each of its groups is arranged. A side's general and
// guards are one group, and each kind of its other pieces is another.
const numGroups = 2 * (1 + 4)

// groupOf returns the place of a piece's group. The defender's general is in the first, and the attacker's in the second.
func groupOf(piece rules.Piece) int {
	return 2*max(int(piece.Kind())-int(rules.Elephant), 0) + int(piece.Color().Other())
}

// placed is a piece on a point.
type placed struct {
	piece rules.Piece
	point rules.Point
}

// shape tells the arrangements of a group apart.
type shape struct {
	occupied points
	general  rules.Point
}

func (s shape) toggled(p placed) shape {
	s.occupied = s.occupied.xor(only(p.point))
	if p.piece.Kind() == rules.General {
		s.general ^= p.point
	}
	return s
}

// arrangement is one way for a group to stand.
type arrangement struct {
	shape
	pieces []placed
	mirror int32 // the number of its mirror image
}

// group is every arrangement of some pieces. Of each pair of mirror images, one is among the first half.
type group struct {
	arrangements []arrangement
	numbers      map[shape]int32
	half         int32
}

// groups holds each group that has been needed, by its pieces.
var groups sync.Map

func groupFor(pieces []rules.Piece) *group {
	var key [5]rules.Piece
	copy(key[:], pieces)
	g, ok := groups.Load(key)
	if !ok {
		g, _ = groups.LoadOrStore(key, newGroup(pieces))
	}
	return g.(*group)
}

func newGroup(pieces []rules.Piece) *group {
	g := &group{numbers: map[shape]int32{}}
	var images []arrangement
	seen := map[shape]bool{}
	arrange(arrangement{}, pieces, func(a arrangement) {
		if seen[a.mirrored()] {
			images = append(images, a)
		} else {
			g.arrangements = append(g.arrangements, a)
		}
		seen[a.shape] = true
	})
	g.half = int32(len(g.arrangements))
	g.arrangements = append(g.arrangements, images...)
	for i, a := range g.arrangements {
		g.numbers[a.shape] = int32(i)
	}
	for i := range g.arrangements {
		g.arrangements[i].mirror = g.numbers[g.arrangements[i].mirrored()]
	}
	return g
}

// arrange visits each way to add pieces. Like ones come together, and are placed in rising order.
func arrange(a arrangement, pieces []rules.Piece, visit func(arrangement)) {
	if len(pieces) == 0 {
		visit(a)
		return
	}
	first := rules.Point(0)
	if n := len(a.pieces); n > 0 && a.pieces[n-1].piece == pieces[0] {
		first = a.pieces[n-1].point
	}
	for pt := first; pt < rules.NumPoints; pt++ {
		if p := (placed{pieces[0], pt}); p.piece.CanStand(pt) && !a.occupied.has(pt) {
			arrange(arrangement{shape: a.toggled(p), pieces: slices.Concat(a.pieces, []placed{p})}, pieces[1:], visit)
		}
	}
}

func (a *arrangement) mirrored() (s shape) {
	for _, p := range a.pieces {
		s = s.toggled(placed{p.piece, p.point.Mirror()})
	}
	return s
}

// step is a move within a group, or the same move taken back.
type step struct {
	needs    points // these must be empty, unless the move captures
	next     int32  // the arrangement that it leads to
	piece    rules.Piece
	from, to rules.Point
}

// steps lists the steps from each arrangement.
func (g *group) steps(backwards bool) [][]step {
	all, table := make([][]step, len(g.arrangements)), paths()
	for i, a := range g.arrangements {
		for _, p := range a.pieces {
			for to := range rules.Point(rules.NumPoints) {
				way := &table[p.point][to]
				if backwards {
					way = &table[to][p.point]
				}
				if way.movers>>p.piece&1 != 0 && !a.occupied.has(to) {
					next := g.numbers[a.toggled(p).toggled(placed{p.piece, to})]
					all[i] = append(all[i], step{way.between.or(only(to)), next, p.piece, p.point, to})
				}
			}
		}
	}
	return all
}
