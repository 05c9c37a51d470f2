package mate

import (
	"slices"

	"chuhe/rules"
)

// heartCut has a chariot take the advisor in the palace's centre, and a chariot mate then or a move later.
func (n net) heartCut() bool {
	return n.checkedBy(rules.Chariot) && slices.ContainsFunc(n.blows, func(b blow) bool {
		wide, deep := n.place(b.move.To())
		return b.by(rules.Chariot) && wide == 0 && deep == 1 && b.before.At(b.move.To()).Kind() == rules.Advisor
	})
}

// springHorse has a chariot step off the leg of a horse, which then checks, and stays for the mate.
func (n net) springHorse() bool {
	return slices.ContainsFunc(n.blows, func(b blow) bool {
		after, _ := b.before.Play(b.move)
		return b.by(rules.Chariot) && slices.ContainsFunc(after.Attackers(after.General(after.Turn()), n.winner), func(pt rules.Point) bool {
			return n.is(pt, rules.Horse) && slices.Contains(n.actors(), pt)
		})
	})
}

// sandwich has a chariot and both cannons on the last three ranks of one flank, checking along a rank.
func (n net) sandwich() bool {
	flank, actors := n.onFlank(n.checkers[0], 3), n.actors()
	return n.checkers[0].Rank() == n.general.Rank() && n.count(flank, rules.Cannon) == 2 && within(actors, flank) &&
		n.count(actors, rules.Chariot) > 0 && n.count(actors, rules.Cannon) > 0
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

// twoGhosts has two soldiers in the palace, both with a part in the mate.
func (n net) twoGhosts() bool {
	inPalace := slices.DeleteFunc(n.actors(), func(pt rules.Point) bool { return !n.pos.At(n.general).CanStand(pt) })
	return n.count(inPalace, rules.Soldier) >= 2
}

// threeOnAFlank has three kinds of attacker on one flank, of which two or more give the mate with no other help.
func (n net) threeOnAFlank() bool {
	flank, actors, kinds := n.onFlank(n.checkers[0], 4), n.actors(), 0
	for kind := rules.Horse; kind <= rules.Soldier; kind++ {
		kinds += min(n.count(flank, kind), 1)
	}
	return kinds >= 3 && len(actors) >= 2 && within(actors, flank)
}

// stifled needs no guard, because the general's own pieces stand on two or more of its steps.
func (n net) stifled() bool {
	blocked := slices.DeleteFunc(n.steps(), func(pt rules.Point) bool {
		return n.pos.At(pt) == rules.NoPiece || n.pos.At(pt).Color() == n.winner
	})
	return len(n.guards) == 0 && len(blocked) >= 2
}
