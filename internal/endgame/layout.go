package endgame

import (
	"slices"

	"chuhe/rules"
)

// layout numbers the positions of one material. Of a position and its mirror image
// it keeps the one whose first group is in its first half. A few numbers put two pieces on one point.
type layout struct {
	groups  [numGroups]*group
	strides [numGroups]int
	used    []int    // the groups that have pieces
	bySide  [2][]int // the same, for each side
	size    int
}

func newLayout(m Material) *layout {
	var pieces [numGroups][]rules.Piece
	for side, army := range m {
		army[rules.General] = 1
		for kind, count := range army {
			piece := rules.NewPiece(rules.Color(side), rules.Kind(kind))
			pieces[groupOf(piece)] = append(pieces[groupOf(piece)], slices.Repeat([]rules.Piece{piece}, int(count))...)
		}
	}
	l := &layout{size: 1}
	for i, members := range slices.Backward(pieces[:]) {
		l.groups[i], l.strides[i] = groupFor(members), l.size
		if len(members) > 0 {
			l.used = slices.Insert(l.used, 0, i)
			l.bySide[members[0].Color()] = slices.Insert(l.bySide[members[0].Color()], 0, i)
		}
		l.size *= len(l.groups[i].arrangements)
	}
	l.size = l.strides[0] * int(l.groups[0].half)
	return l
}

// count returns the size, even if that is too large for an int.
func (l *layout) count() int64 {
	count := int64(l.groups[0].half)
	for _, g := range l.groups[1:] {
		count *= int64(len(g.arrangements))
	}
	return count
}

// tuple is the number of each group's arrangement.
type tuple [numGroups]int32

// position is a tuple, and what follows from it.
type position struct {
	at            tuple
	index, mirror int // as they would be if both images were kept
	sides         [2]points
	occupied      points
}

func (l *layout) arrangement(at *tuple, g int) *arrangement { return &l.groups[g].arrangements[at[g]] }

// set makes p the position with an index, and reports whether its pieces are all on different points.
func (l *layout) set(p *position, index int) (apart bool) {
	rest := uint32(index)
	for _, g := range l.used {
		stride := uint32(l.strides[g])
		p.at[g], rest = int32(rest/stride), rest%stride
	}
	return l.complete(p)
}

// complete works out a position from its tuple.
func (l *layout) complete(p *position) (apart bool) {
	p.index, p.mirror, p.sides, p.occupied, apart = 0, 0, [2]points{}, points{}, true
	for _, g := range l.used {
		a, side := l.arrangement(&p.at, g), ^g&1
		apart = apart && !p.occupied.meets(a.occupied)
		p.index, p.mirror = p.index+int(p.at[g])*l.strides[g], p.mirror+int(a.mirror)*l.strides[g]
		p.sides[side], p.occupied = p.sides[side].or(a.occupied), p.occupied.or(a.occupied)
	}
	return apart
}

// indexOf returns the index of a tuple, or of its mirror image.
func (l *layout) indexOf(at *tuple) (index int) {
	turned := at[0] >= l.groups[0].half
	for _, g := range l.used {
		number := at[g]
		if turned {
			number = l.arrangement(at, g).mirror
		}
		index += int(number) * l.strides[g]
	}
	return index
}

// after returns the index that a step leads to from a position that is kept.
func (l *layout) after(p *position, g int, s *step) int {
	if index := p.index + int(s.next-p.at[g])*l.strides[g]; index < l.size {
		return index
	}
	return l.mirrorAfter(p, s)
}

// mirrorAfter returns the index of the mirror image of what a step in the first group leads to.
func (l *layout) mirrorAfter(p *position, s *step) int {
	all := l.groups[0].arrangements
	return p.mirror + int(all[s.next].mirror-all[p.at[0]].mirror)*l.strides[0]
}

// tupleOf reads a board, turned so that a side is Red. If the material gives that side no guards, any that it has are left out.
func (l *layout) tupleOf(line *rules.Line, side rules.Color) (at tuple) {
	var shapes [numGroups]shape
	for pt := range rules.Point(rules.NumPoints) {
		if piece := line.At(pt); piece != rules.NoPiece {
			p := placed{rules.NewPiece(piece.Color()^side, piece.Kind()), pt}
			if side == rules.Black {
				p.point = rules.NumPoints - 1 - pt
			}
			if g := groupOf(p.piece); g != 1 || piece.Kind() == rules.General || len(l.groups[1].arrangements[0].pieces) > 1 {
				shapes[g] = shapes[g].toggled(p)
			}
		}
	}
	for _, g := range l.used {
		at[g] = l.groups[g].numbers[shapes[g]]
	}
	return at
}

// setup returns a position as package rules takes it.
func (l *layout) setup(at *tuple, turn rules.Color) rules.Setup {
	setup := rules.Setup{Turn: turn}
	for _, g := range l.used {
		for _, p := range l.arrangement(at, g).pieces {
			setup.Board[p.point] = p.piece
		}
	}
	return setup
}
