package endgame

import (
	"math"
	"slices"

	"chuhe/rules"
)

// A trap is a set of positions in which the defender can put off losing only by an
// offence, after which the attacker can always come back to the set without one.

// moveTest tells something of a quiet step in one of a position's groups.
type moveTest func(p *position, g int, s *step) bool

// offence describes one sort of trap. Each of the defender's moves offends. The attacker's
// answers must be allowed, and he must be able to force a way to one that is clean.
type offence struct{ offends, allowed, clean moveTest }

// springTrap gives a rank to the positions of one trap, if there is any.
func (s *solver) springTrap(n rank) bool {
	var p position
	for index := range s.changed.all {
		if index%chunk == 0 && s.ctx.Err() != nil {
			return false
		}
		if s.lost[index] != notWon {
			s.suspects.remove(index)
		} else if s.set(&p, index); s.eachEscape(&p, n, s.harasses) {
			s.suspects.add(index)
		}
	}
	clear(s.changed)
	// The loose test is quick, and leaves few positions for the exact ones.
	likely := s.narrow(slices.Collect(s.suspects.all), n, offence{s.harasses, anyMove, anyMove})
	for _, o := range s.offences(n) {
		if trap := s.narrow(likely, n, o); len(trap) > 0 {
			for _, index := range trap {
				s.lost[index] = n
				s.suspects.remove(index)
			}
			return true
		}
	}
	return false
}

func anyMove(*position, int, *step) bool { return true }

// offences lists the traps that surely win or, for the unclear ranks, all that might.
func (s *solver) offences(n rank) []offence {
	isCalm := func(p *position, g int, m *step) bool { return !s.givesCheck(p, g, m) }
	isInnocent := func(p *position, g int, m *step) bool { return isCalm(p, g, m) && len(s.chased(p, m)) == 0 }
	afterCheck, afterChase, most := isCalm, isInnocent, uint8(1)
	if n >= unclear {
		afterCheck, afterChase, most = anyMove, anyMove, math.MaxUint8
	}
	all := []offence{{s.givesCheck, afterCheck, isCalm}}
	for kind, count := range s.material[attacker] {
		chasesIt := func(p *position, _ int, m *step) bool { return slices.Contains(s.chased(p, m), rules.Kind(kind)) }
		if count > 0 && count <= most {
			all = append(all, offence{chasesIt, afterChase, isCalm})
		}
	}
	return all
}

// narrow returns the largest trap among some of the defender's positions.
func (s *solver) narrow(trap []int, n rank, o offence) []int {
	for before := 0; before != len(trap) && s.ctx.Err() == nil; {
		before, trap = len(trap), s.leadingBack(trap, n, o)
	}
	return trap
}

// leadingBack returns those of some positions from which the attacker can force a clean move to one of them.
func (s *solver) leadingBack(positions []int, n rank, o offence) (found []int) {
	members, nearer := s.touched, s.changed // both are empty just now
	defer clear(members)
	defer clear(nearer)
	for _, index := range positions {
		members.add(index)
	}
	answers := func(p *position, g int, m *step) bool {
		next := s.after(p, g, m)
		return members.has(next) && o.allowed(p, g, m) && (nearer.has(next) || o.clean(p, g, m))
	}
	holds := func(p *position, g int, m *step) bool {
		return s.anyAnswer(s.after(p, g, m), answers) && o.offends(p, g, m)
	}
	var p position
	for before := -1; before != len(found); {
		before = len(found)
		for _, index := range positions {
			if !nearer.has(index) && s.set(&p, index) && s.eachEscape(&p, n, holds) {
				nearer.add(index)
				found = append(found, index)
			}
		}
	}
	return found
}

// eachEscape reports whether all the defender's moves that are not known to lose, by rank n, are quiet and pass a test.
func (s *solver) eachEscape(p *position, n rank, test moveTest) bool {
	for _, g := range s.bySide[defender] {
		steps := s.forward[g][p.at[g]]
		for i := range steps {
			if m := &steps[i]; p.isQuiet(m) {
				if r := s.won[s.after(p, g, m)]; r-1 >= n && r != illegal && !test(p, g, m) {
					return false
				}
			} else if p.captures(m) {
				if r := s.afterCapture(p, g, m); r-1 >= n && r != illegal {
					if r == unclear {
						s.doubtful = append(s.doubtful, p.index)
					}
					return false
				}
			}
		}
	}
	return true
}

// anyAnswer reports whether one of the attacker's quiet moves passes a test.
func (s *solver) anyAnswer(index int, test moveTest) bool {
	var p position
	s.set(&p, index)
	for _, g := range s.bySide[attacker] {
		steps := s.forward[g][p.at[g]]
		for i := range steps {
			if m := &steps[i]; p.isQuiet(m) && test(&p, g, m) {
				return true
			}
		}
	}
	return false
}

func (p *position) moved(g int, m *step) (tuple, points) {
	at := p.at
	at[g] = m.next
	return at, p.occupied.xor(only(m.from)).xor(only(m.to))
}

func (b *board) givesCheck(p *position, g int, m *step) bool {
	at, occupied := p.moved(g, m)
	return b.checks(&at, occupied, m.piece.Color())
}

// harasses reports whether the defender attacks anything after a move, as every check and chase does.
func (b *board) harasses(p *position, g int, m *step) bool {
	at, occupied := p.moved(g, m)
	for _, h := range b.bySide[attacker] {
		for _, victim := range b.arrangement(&at, h).pieces {
			if b.attacks(&at, occupied, defender, victim.point) {
				return true
			}
		}
	}
	return false
}

// chased asks the rules for the kinds that a legal move chases.
func (b *board) chased(p *position, m *step) (kinds []rules.Kind) {
	before, err := b.setup(&p.at, m.piece.Color()).Position()
	if err != nil {
		return nil // no game can reach it
	}
	for _, pt := range before.Chases(rules.NewMove(m.from, m.to)) {
		kinds = append(kinds, before.At(pt).Kind())
	}
	return kinds
}
