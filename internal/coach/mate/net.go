package mate

import (
	"errors"
	"slices"

	"chuhe/rules"
)

// net is the part that each of the winner's pieces plays in a checkmate.
type net struct {
	pos      rules.Position
	winner   rules.Color
	general  rules.Point // the loser's
	checkers []rules.Point
	// guards are the pieces that bar a step of the general which no checker bars.
	guards []rules.Point
	blows  []blow // the winner's last two moves, as far as they are known
}

// blow is one of the winner's moves.
type blow struct {
	before rules.Position
	move   rules.Move
}

func (b blow) by(kind rules.Kind) bool { return b.before.At(b.move.From()).Kind() == kind }

func newNet(pos rules.Position) net {
	n := net{pos: pos, winner: pos.Turn().Other(), general: pos.General(pos.Turn())}
	n.checkers = pos.Attackers(n.general, n.winner)
	for _, step := range n.steps() {
		refusal, ok := errors.AsType[*rules.MoveError](pos.Validate(rules.NewMove(n.general, step)))
		if !ok || refusal.Reason == rules.OwnPiece {
			continue
		}
		if !slices.ContainsFunc(refusal.Points, func(pt rules.Point) bool { return slices.Contains(n.checkers, pt) }) {
			n.guards = append(n.guards, refusal.Points...)
		}
	}
	return n
}

// steps returns the points of the palace that are next to the general.
func (n net) steps() (points []rules.Point) {
	for pt := range rules.Point(rules.NumPoints) {
		if distance(pt, n.general) == 1 && n.pos.At(n.general).CanStand(pt) {
			points = append(points, pt)
		}
	}
	return points
}

// place returns a point's distance from the centre file and from the loser's back rank.
func (n net) place(pt rules.Point) (wide, deep int) {
	deep = pt.Rank()
	if n.winner == rules.Red {
		deep = rules.NumRanks - 1 - deep
	}
	return abs(pt.File() - rules.NumFiles/2), deep
}

func (n net) is(pt rules.Point, kind rules.Kind) bool {
	return n.pos.At(pt) == rules.NewPiece(n.winner, kind)
}

func (n net) checkedBy(kind rules.Kind) bool { return n.count(n.checkers, kind) > 0 }

func (n net) horseAt(among []rules.Point, wide, deep int) bool {
	return slices.ContainsFunc(among, func(pt rules.Point) bool {
		w, d := n.place(pt)
		return n.is(pt, rules.Horse) && w == wide && d == deep
	})
}

// between returns the pieces between the general and a point on its rank or file.
func (n net) between(far rules.Point) (points []rules.Point) {
	for pt := range rules.Point(rules.NumPoints) {
		inside := distance(far, pt)+distance(pt, n.general) == distance(far, n.general)
		if inside && pt != far && pt != n.general && n.pos.At(pt) != rules.NoPiece {
			points = append(points, pt)
		}
	}
	return points
}

// screened reports whether a cannon checks over a screen that passes a test.
func (n net) screened(test func(screen rules.Point) bool) bool {
	return slices.ContainsFunc(n.checkers, func(pt rules.Point) bool {
		return n.is(pt, rules.Cannon) && test(n.between(pt)[0])
	})
}

// actors returns the winner's pieces that check, guard or serve as a screen. The general is not among them.
func (n net) actors() []rules.Point {
	points := slices.Concat(n.checkers, n.guards)
	for _, pt := range n.checkers {
		if n.is(pt, rules.Cannon) {
			points = append(points, n.between(pt)...)
		}
	}
	slices.Sort(points)
	return slices.DeleteFunc(slices.Compact(points), func(pt rules.Point) bool {
		return n.pos.At(pt) == rules.NoPiece || n.pos.At(pt).Color() != n.winner || n.is(pt, rules.General)
	})
}

// onFlank returns the winner's pieces on the same side of the centre file as a point, within some ranks of the loser's back rank.
func (n net) onFlank(of rules.Point, ranks int) (points []rules.Point) {
	const centre = rules.NumFiles / 2
	for pt := range rules.Point(rules.NumPoints) {
		_, deep := n.place(pt)
		if piece := n.pos.At(pt); piece != rules.NoPiece && piece.Color() == n.winner && deep < ranks && (pt.File()-centre)*(of.File()-centre) > 0 {
			points = append(points, pt)
		}
	}
	return points
}

func (n net) count(among []rules.Point, kind rules.Kind) (count int) {
	for _, pt := range among {
		if n.is(pt, kind) {
			count++
		}
	}
	return count
}

func within(points, among []rules.Point) bool {
	return !slices.ContainsFunc(points, func(pt rules.Point) bool { return !slices.Contains(among, pt) })
}

func distance(a, b rules.Point) int { return abs(a.File()-b.File()) + abs(a.Rank()-b.Rank()) }

func abs(n int) int { return max(n, -n) }
