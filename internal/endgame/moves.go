package endgame

import "chuhe/rules"

// board finds the moves of one material's positions. They need not be legal: the tables mark where an illegal one leads.
type board struct {
	*layout
	paths             *pathTable
	forward, backward [numGroups][][]step
	// For each piece that can be taken, the table of what is left. It is nil if the attacker cannot win with that.
	lesser [16]*table
	// For each group's arrangements, what is left of it without each of its pieces.
	remains [numGroups][][5]int32
}

func newBoard(m Material, tables map[Material]*table) *board {
	b := &board{layout: newLayout(m), paths: paths()}
	for _, g := range b.used {
		group := b.groups[g]
		b.forward[g], b.backward[g], b.remains[g] = group.steps(false), group.steps(true), make([][5]int32, len(group.arrangements))
		for i, a := range group.arrangements {
			for j, p := range a.pieces {
				if p.piece.Kind() == rules.General {
					continue
				}
				if b.lesser[p.piece] == nil {
					b.lesser[p.piece] = tables[m.without(p.piece)]
				}
				if t := b.lesser[p.piece]; t != nil {
					b.remains[g][i][j] = t.groups[g].numbers[a.toggled(p)]
				}
			}
		}
	}
	return b
}

// attacks reports whether a side could take what stands on a point.
func (b *board) attacks(at *tuple, occupied points, side rules.Color, target rules.Point) bool {
	for _, g := range b.bySide[side] {
		for _, p := range b.arrangement(at, g).pieces {
			if b.paths[p.point][target].strikes(p.piece, occupied) {
				return true
			}
		}
	}
	return false
}

// checks reports whether a side could take the other's general, as its own could on an open file.
func (b *board) checks(at *tuple, occupied points, side rules.Color) bool {
	own, other := b.arrangement(at, int(side.Other())).general, b.arrangement(at, int(side)).general
	return b.paths[own][other].strikes(rules.NewPiece(side, rules.Chariot), occupied) || b.attacks(at, occupied, side, other)
}

func (p *position) isQuiet(s *step) bool { return !p.occupied.meets(s.needs) }

func (p *position) captures(s *step) bool {
	return p.sides[s.piece.Color().Other()].has(s.to) && s.needs.common(p.occupied) == 1+screensFor(s.piece)
}

// afterCapture returns the rank of what a capture leads to.
func (b *board) afterCapture(p *position, g int, s *step) rank {
	at, replier := p.at, s.piece.Color().Other()
	at[g] = s.next
	for _, h := range b.bySide[replier] {
		for j, victim := range b.arrangement(&at, h).pieces {
			if victim.point != s.to {
				continue
			}
			t := b.lesser[victim.piece]
			if t == nil {
				return b.afterLastAttacker(p, &at, s)
			}
			at[h] = b.remains[h][at[h]][j]
			return acrossCapture(t.ranks[replier][t.indexOf(&at)])
		}
	}
	return illegal
}

// afterLastAttacker is afterCapture for the defender's capture of the last attacker. Only the facing generals could forbid it.
func (b *board) afterLastAttacker(p *position, at *tuple, s *step) rank {
	own, other := b.arrangement(at, 0).general, b.arrangement(at, 1).general
	if b.paths[own][other].strikes(rules.NewPiece(defender, rules.Chariot), p.occupied.without(s.from)) {
		return illegal
	}
	return notWon
}
