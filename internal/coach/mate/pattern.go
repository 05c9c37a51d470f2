package mate

import (
	"errors"
	"slices"

	"chuhe/rules"
)

// Pattern is a well-known mate. Its value is stored, and is a translation key.
type Pattern string

// The patterns. A mate that fits several is given the first.
const (
	NoPattern      Pattern = ""
	HorseCannon    Pattern = "horse_cannon"     // 马后炮
	DoubleCannons  Pattern = "double_cannons"   // 重炮
	Smothered      Pattern = "smothered"        // 闷宫
	HeavenAndEarth Pattern = "heaven_and_earth" // 天地炮
	IronBolt       Pattern = "iron_bolt"        // 铁门栓
	TroughHorse    Pattern = "trough_horse"     // 卧槽马
	CornerHorse    Pattern = "corner_horse"     // 挂角马
	OctagonHorse   Pattern = "octagon_horse"    // 八角马
	AnglerHorse    Pattern = "angler_horse"     // 钓鱼马
	FlankingTiger  Pattern = "flanking_tiger"   // 侧面虎
	TwoChariots    Pattern = "two_chariots"     // 双车错
	WhiteFace      Pattern = "white_face"       // 白脸将
)

var definitions = []struct {
	pattern Pattern
	fits    func(net) bool
}{
	{HorseCannon, net.horseCannon},
	{DoubleCannons, net.doubleCannons},
	{Smothered, net.smothered},
	{HeavenAndEarth, net.heavenAndEarth},
	{IronBolt, net.ironBolt},
	{TroughHorse, func(n net) bool { return n.horseAt(n.checkers, 2, 1) || n.horseAt(n.guards, 2, 1) }},
	{CornerHorse, func(n net) bool { return n.horseAt(n.checkers, 1, 2) }},
	{OctagonHorse, net.octagonHorse},
	{AnglerHorse, func(n net) bool { return n.horseAt(n.guards, 2, 2) }},
	{FlankingTiger, func(n net) bool { return n.horseAt(n.guards, 2, 3) && n.checkedBy(rules.Chariot) }},
	{TwoChariots, net.twoChariots},
	{WhiteFace, func(n net) bool { return slices.Contains(n.guards, n.pos.General(n.winner)) }},
}

// Patterns returns every pattern that Name knows.
func Patterns() []Pattern {
	patterns := make([]Pattern, len(definitions))
	for i, d := range definitions {
		patterns[i] = d.pattern
	}
	return patterns
}

// Name returns the pattern of a checkmate. Any other position has NoPattern.
func Name(pos rules.Position) Pattern {
	if !pos.InCheck() || len(pos.LegalMoves()) > 0 {
		return NoPattern
	}
	n := newNet(pos)
	for _, d := range definitions {
		if d.fits(n) {
			return d.pattern
		}
	}
	return NoPattern
}

// net is the part that each of the winner's pieces plays in a checkmate.
type net struct {
	pos      rules.Position
	winner   rules.Color
	general  rules.Point // the loser's
	checkers []rules.Point
	// guards are the pieces that bar a step of the general which no checker bars.
	guards []rules.Point
}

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

func (n net) checkedBy(kind rules.Kind) bool {
	return slices.ContainsFunc(n.checkers, func(pt rules.Point) bool { return n.is(pt, kind) })
}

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

func (n net) horseCannon() bool {
	return n.screened(func(screen rules.Point) bool {
		return n.is(screen, rules.Horse) && distance(screen, n.general) == 2
	})
}

func (n net) doubleCannons() bool {
	return n.screened(func(screen rules.Point) bool { return n.is(screen, rules.Cannon) })
}

// smothered is a cannon's mate over an advisor that needs no help from another piece.
func (n net) smothered() bool {
	return len(n.checkers) == 1 && len(n.guards) == 0 && n.screened(func(screen rules.Point) bool {
		return n.pos.At(screen) == rules.NewPiece(n.winner.Other(), rules.Advisor)
	})
}

// cannonBehind reports whether a cannon on the centre file (or else on the
// back rank) pins two defenders to a general that is still on its first point.
func (n net) cannonBehind(onFile bool) bool {
	if wide, deep := n.place(n.general); wide != 0 || deep != 0 {
		return false
	}
	for pt := range rules.Point(rules.NumPoints) {
		inLine := onFile && pt.File() == n.general.File() || !onFile && pt.Rank() == n.general.Rank()
		if inLine && n.is(pt, rules.Cannon) && len(n.between(pt)) == 2 {
			return true
		}
	}
	return false
}

func (n net) heavenAndEarth() bool {
	return n.cannonBehind(true) && n.cannonBehind(false) && (n.checkedBy(rules.Chariot) || n.checkedBy(rules.Soldier))
}

func (n net) ironBolt() bool {
	return n.cannonBehind(true) && slices.ContainsFunc(n.checkers, func(pt rules.Point) bool {
		wide, deep := n.place(pt)
		return wide == 1 && deep == 0 && (n.is(pt, rules.Chariot) || n.is(pt, rules.Soldier))
	})
}

// octagonHorse has the horse and the general in opposite corners of the palace.
func (n net) octagonHorse() bool {
	return slices.ContainsFunc(n.guards, func(pt rules.Point) bool {
		wide, deep := n.place(pt)
		return n.is(pt, rules.Horse) && wide == 1 && deep <= 2 && distance(pt, n.general) == 4
	})
}

// twoChariots has one chariot check while the other holds the next rank or file.
func (n net) twoChariots() bool {
	for _, checker := range n.checkers {
		for _, guard := range n.guards {
			apart := abs(guard.File() - checker.File())
			if checker.Rank() == n.general.Rank() {
				apart = abs(guard.Rank() - checker.Rank())
			}
			if n.is(checker, rules.Chariot) && n.is(guard, rules.Chariot) && apart == 1 {
				return true
			}
		}
	}
	return false
}

func distance(a, b rules.Point) int { return abs(a.File()-b.File()) + abs(a.Rank()-b.Rank()) }

func abs(n int) int { return max(n, -n) }
