package endgame

import (
	"bytes"
	"context"
	"math/bits"
)

// indexSet has a bit for each index.
type indexSet []uint64

func newIndexSet(size int) indexSet { return make(indexSet, (size+63)/64) }

func (s indexSet) add(i int)      { s[i>>6] |= 1 << (i & 63) }
func (s indexSet) remove(i int)   { s[i>>6] &^= 1 << (i & 63) }
func (s indexSet) has(i int) bool { return s[i>>6]>>(i&63)&1 != 0 }

func (s indexSet) all(yield func(int) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(i<<6 | bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

// solver fills in one table, given those that captures lead to.
type solver struct {
	*board
	ctx       context.Context
	material  Material
	won, lost []rank // with the attacker to move, and with the defender
	// These are the defender's positions in which another move has just been found to lose,
	// those where that has happened since the last search for traps, and those that may be traps.
	touched, changed, suspects indexSet
	doubtful                   []int // the defender's positions in which a capture leads to an unclear one
	// advance takes a number of steps done.
	advance func(steps int)
}

const (
	// chunk is the number of indexes between looks at the context.
	chunk = 1 << 14
	// An index takes two steps at first, and in a won ending about one more for each side.
	stepsPerIndex = 3.2
)

func solve(ctx context.Context, m Material, tables map[Material]*table, advance func(int)) (*table, error) {
	s := &solver{board: newBoard(m, tables), ctx: ctx, material: m, advance: advance}
	s.won, s.lost = make([]rank, s.size), make([]rank, s.size)
	s.touched, s.changed, s.suspects = newIndexSet(s.size), newIndexSet(s.size), newIndexSet(s.size)
	s.inChunks(s.markIllegal)
	s.inChunks(s.seed)
	for n := rank(1); ctx.Err() == nil; n++ {
		// Captures may have given the first two ranks of each range.
		if s.spread(n) || n <= byRule+1 || n == unclear || n == unclear+1 {
			if n == illegal-2 {
				n = s.mergeUnclear(n)
			}
			continue
		}
		switch {
		case s.springTrap(n):
			n--
		case n < unclear:
			n = unclear - 1
			s.reconsider()
		default:
			return &table{s.layout, [2][]rank{s.won, s.lost}}, ctx.Err()
		}
	}
	return nil, ctx.Err()
}

// mergeUnclear gives one rank to all the unclear positions up to n, and returns it. They have no order
// that matters, and there may be more steps of them than a byte can count.
func (s *solver) mergeUnclear(n rank) rank {
	for _, ranks := range [...][]rank{s.won, s.lost} {
		for i, r := range ranks {
			if r > unclear && r != illegal {
				ranks[i] = unclear + max(r, n) - n
			}
		}
	}
	return unclear
}

// reconsider has the next search for traps look again wherever a capture leads to an unclear position.
func (s *solver) reconsider() {
	for _, index := range s.doubtful {
		s.changed.add(index)
	}
}

func (s *solver) inChunks(visit func(p *position, apart bool)) {
	var p position
	for first := 0; first < s.size && s.ctx.Err() == nil; first += chunk {
		end := min(first+chunk, s.size)
		for index := first; index < end; index++ {
			visit(&p, s.set(&p, index))
		}
		s.advance(end - first)
	}
}

func (s *solver) markIllegal(p *position, apart bool) {
	if !apart || s.checks(&p.at, p.occupied, attacker) {
		s.won[p.index] = illegal
	}
	if !apart || s.checks(&p.at, p.occupied, defender) {
		s.lost[p.index] = illegal
	}
}

// seed finds the mates, and the positions that a capture decides. A quicker win may yet replace the attacker's.
func (s *solver) seed(p *position, _ bool) {
	if s.lost[p.index] != illegal {
		s.lost[p.index] = s.resist(p, 0)
		s.changed.add(p.index)
	}
	if s.won[p.index] == illegal {
		return
	}
	best := illegal
	for _, g := range s.bySide[attacker] {
		steps := s.forward[g][p.at[g]]
		for i := range steps {
			if p.captures(&steps[i]) {
				best = min(best-1, s.afterCapture(p, g, &steps[i])-1) + 1 // notWon wraps round to the top
			}
		}
	}
	s.won[p.index] = best % illegal
}

// resist returns the defender's rank if every move loses, knowing all ranks up to n.
func (s *solver) resist(p *position, n rank) rank {
	worst := notWon
	for _, g := range s.bySide[defender] {
		steps := s.forward[g][p.at[g]]
		for i := range steps {
			r := illegal
			if step := &steps[i]; p.isQuiet(step) {
				if r = s.won[s.after(p, g, step)]; r > n && r != illegal {
					return notWon
				}
			} else if p.captures(step) {
				r = s.afterCapture(p, g, step)
			}
			if r == notWon {
				return notWon
			}
			worst = max(worst, r%illegal)
		}
	}
	return worst + 1
}

// eachWith visits the positions that have a rank, and counts them.
func (s *solver) eachWith(ranks []rank, n rank, visit func(p *position)) (count int) {
	var p position
	for index := 0; ; index++ {
		gap := bytes.IndexByte(ranks[index:], n)
		if gap < 0 || count%chunk == 0 && s.ctx.Err() != nil {
			return count
		}
		index += gap
		s.set(&p, index)
		visit(&p)
		count++
	}
}

// spread works back from the positions of one rank, and reports whether there were any.
func (s *solver) spread(n rank) bool {
	count := s.eachWith(s.lost, n, func(p *position) { s.winBefore(p, n) })
	count += s.eachWith(s.won, n, s.touchBefore)
	if count == 0 {
		return false
	}
	var p position
	for index := range s.touched.all {
		s.set(&p, index)
		s.lost[index] = s.resist(&p, n)
		s.changed.add(index)
	}
	clear(s.touched)
	s.advance(count)
	return true
}

// winBefore marks the positions from which the attacker can move to a lost one.
func (s *solver) winBefore(p *position, n rank) {
	for _, g := range s.bySide[attacker] {
		steps := s.backward[g][p.at[g]]
		for i := range steps {
			if p.isQuiet(&steps[i]) {
				if r := &s.won[s.after(p, g, &steps[i])]; *r-1 >= n && *r != illegal {
					*r = n
				}
			}
		}
	}
}

// touchBefore notes the positions from which the defender can move to a won one.
func (s *solver) touchBefore(p *position) {
	touch := func(index int) {
		if index < s.size && s.lost[index] == notWon {
			s.touched.add(index)
		}
	}
	for _, g := range s.bySide[defender] {
		steps := s.backward[g][p.at[g]]
		for i := range steps {
			if step := &steps[i]; p.isQuiet(step) {
				touch(s.after(p, g, step))
				if g == 0 {
					touch(s.mirrorAfter(p, step)) // both images are kept where the first group is symmetric
				}
			}
		}
	}
}
