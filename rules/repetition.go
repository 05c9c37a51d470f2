package rules

// offence ranks what one side did with all its moves in a repetition.
type offence uint8

const (
	noOffence offence = iota
	chasing
	chasingPinnedChariot // pinned by a horse
	checking
)

// judgeRepetition judges the moves between two occurrences of a position. The
// more serious offence loses, and equal ones draw.
func judgeRepetition(span []frame) Outcome {
	red, black := offenceOf(Red, span), offenceOf(Black, span)
	if red == black {
		return Outcome{Draw, Repetition}
	}
	outcome := Outcome{RedWins, PerpetualChase}
	if red > black {
		outcome.Result = BlackWins
	}
	if max(red, black) == checking {
		outcome.Reason = PerpetualCheck
	}
	return outcome
}

func offenceOf(c Color, span []frame) offence {
	checks := 0
	for i := 1; i < len(span); i++ {
		if p := &span[i].pos; p.turn != c && p.check {
			checks++
		}
	}
	switch checks {
	case len(span) / 2:
		return checking
	case 0:
		return chaseOf(c, span)
	}
	return noOffence
}

// chaseOf follows each enemy piece through a span in which a side never checks.
func chaseOf(c Color, span []frame) offence {
	chased := span[0].pos.colors[c.Other()]
	pinned := chased
	for i := 1; i < len(span); i++ {
		before, after := &span[i-1].pos, &span[i].pos
		if before.turn != c {
			chased, pinned = chased.follow(span[i].move), pinned.follow(span[i].move)
			continue
		}
		chased = newlyThreatened(before, after, chased)
		if !chased.any() {
			return noOffence
		}
		pinned = pinned.and(chased).and(after.chariotsPinnedByHorses())
	}
	if pinned.any() {
		return chasingPinnedChariot
	}
	return chasing
}

// Chases returns the points of the pieces that a legal move chases. A check chases nothing.
func (p Position) Chases(m Move) []Point {
	after := p
	after.play(m)
	if after.check {
		return nil
	}
	return newlyThreatened(&p, &after, after.colors[after.turn]).points()
}

// newlyThreatened returns those of the victims that a move threatens, and that were not threatened before it.
func newlyThreatened(before, after *Position, victims bitboard) bitboard {
	again := *after
	again.pass()
	victims = again.threatened(victims)
	return victims.without(before.threatened(victims))
}

// follow keeps a set of pieces up to date with a move.
func (b bitboard) follow(m Move) bitboard {
	if b.has(m.From()) {
		return b.without(pointBit[m.From()]).or(pointBit[m.To()])
	}
	return b
}

// threatened returns those of the victims that the side to move threatens.
func (p *Position) threatened(victims bitboard) (found bitboard) {
	attackers := p.colors[p.turn].without(p.kinds[General]).without(p.kinds[Soldier])
	for victims = victims.without(p.kinds[General]); attackers.any() && victims.any(); {
		var from, to Point
		from, attackers = attackers.pop()
		for targets := p.destinations(from, victims); targets.any(); {
			to, targets = targets.pop()
			if p.isThreat(from, to) {
				found = found.or(pointBit[to])
			}
		}
	}
	return found
}

// isThreat reports whether a legal capture counts as a threat.
func (p *Position) isThreat(from, to Point) bool {
	attacker, victim := p.board[from].Kind(), p.board[to].Kind()
	switch {
	case victim == Soldier && to.half() != p.turn:
		return false
	case victim == Chariot && (attacker == Horse || attacker == Cannon):
		return true
	case attacker == victim:
		offered := *p
		offered.pass()
		if offered.isLegal(NewMove(to, from)) {
			return false
		}
	}
	taken := *p
	taken.play(NewMove(from, to))
	var recaptures [16]Move
	return len(taken.appendMoves(recaptures[:0], pointBit[to])) == 0
}

// chariotsPinnedByHorses returns the mover's chariots that stand on the leg of
// a horse which would otherwise give check.
func (p *Position) chariotsPinnedByHorses() (legs bitboard) {
	general := p.generals[p.turn]
	for horses := p.potentialCheckers(general, p.turn.Other()).and(p.kinds[Horse]); horses.any(); {
		var from Point
		from, horses = horses.pop()
		legs = legs.or(between[from][general])
	}
	return legs.and(p.kinds[Chariot]).and(p.colors[p.turn])
}
