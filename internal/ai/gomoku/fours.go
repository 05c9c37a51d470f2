package gomoku

import "chuhe/internal/ai/gomoku/pattern"

// verdict returns the score of a position whose end can be read off the threats on the board.
func (e *Engine) verdict(ply int) (score Score, known bool) {
	b := &e.board
	me, foe := b.Mover(), b.Mover().Other()
	soon := func(plies int) Score { return win - Score(ply+plies) }
	switch {
	case b.Count(me, pattern.Five) > 0:
		return soon(1), true
	case b.Count(foe, pattern.Five) > 1:
		return -soon(2), true
	case b.Count(foe, pattern.Five) == 1:
		return 0, false
	case b.Count(me, pattern.Winning) > 0:
		return soon(3), true
	case b.Count(me, pattern.FourThree)+b.Count(me, pattern.DoubleThree) > 0 && !b.HasFours(foe) && !b.Restricted(me):
		return soon(5), true
	}
	return 0, b.Vacancy() == 0
}

// winByFours looks for a win in which every move makes a four, so that every
// reply is forced. It returns the win's score, or 0.
func (e *Engine) winByFours(ply int, previous pattern.Cell) Score {
	b := &e.board
	me := b.Mover()
	if score, known := e.verdict(ply); known || ply >= maxPly-1 || e.stopped {
		return max(score, 0)
	}
	if b.Count(me.Other(), pattern.Five) > 0 {
		// The reply was a four itself, and only a block that makes another keeps the attack going.
		if c := b.Find(me.Other(), pattern.Five); b.Threat(me, c) >= pattern.Four {
			return e.tryFour(ply, c)
		}
		return 0
	}
	state := &e.plies[ply]
	state.fours = b.AppendFours(state.fours[:0], me)
	for _, c := range state.fours {
		if e.continuesAttack(c, previous) {
			if score := e.tryFour(ply, c); score > 0 {
				return score
			}
		}
	}
	return 0
}

// continuesAttack picks the fours that build on the previous one and towards
// the next. Any four may win against a player whose block can be forbidden.
func (e *Engine) continuesAttack(c, previous pattern.Cell) bool {
	b := &e.board
	if b.Threat(b.Mover(), c) == pattern.Four && !b.Restricted(b.Mover().Other()) {
		return false
	}
	distance, aligned := pattern.Distance(c, previous)
	return previous == pattern.NoCell || aligned && distance <= 4
}

func (e *Engine) tryFour(ply int, c pattern.Cell) (score Score) {
	b := &e.board
	me := b.Mover()
	if b.Forbidden(c) {
		return 0
	}
	e.play(c)
	if block := b.Find(me, pattern.Five); b.Count(me, pattern.Five) > 1 || b.Forbidden(block) {
		score = win - Score(ply+3)
	} else {
		e.play(block)
		score = e.winByFours(ply+2, c)
		b.Undo()
	}
	b.Undo()
	return score
}
