package main

import (
	"iter"

	"chuhe/rules"
)

// takeBackReply returns a position in which Black is in check, and the move that leads from it to pos. After a sacrifice that move captures.
func (c *composer) takeBackReply(pos rules.Position, sacrifice bool) (checked rules.Position, reply rules.Move, ok bool) {
	taken := rules.NoPiece
	if sacrifice {
		taken = rules.NewPiece(rules.Red, pick(c.random, attackers))
	}
	for before, m := range c.earlier(pos, taken) {
		if before.InCheck() {
			return before, m, true
		}
	}
	return pos, rules.NoMove, false
}

// takeBackChecks returns a few positions from which Red could have given a check. In a sacrifice it is with the piece that the reply takes.
func (c *composer) takeBackChecks(checked rules.Position, reply rules.Move, sacrifice bool) (found []rules.Position) {
	taken := rules.NoPiece
	if c.random.IntN(4) == 0 {
		taken = rules.NewPiece(rules.Black, pick(c.random, defenders))
	}
	for before, m := range c.earlier(checked, taken) {
		if !before.InCheck() && (!sacrifice || m.To() == reply.To()) {
			if found = append(found, before); len(found) == checksTried {
				break
			}
		}
	}
	return found
}

// earlier yields, in a random order, each position from which one move leads to pos by taking a piece, or none.
func (c *composer) earlier(pos rules.Position, taken rules.Piece) iter.Seq2[rules.Position, rules.Move] {
	return func(yield func(rules.Position, rules.Move) bool) {
		moves := arrivals(pos, taken)
		c.random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		for _, m := range moves {
			setup := rules.Setup{Board: pos.Setup().Board, Turn: pos.Turn().Other()}
			setup.Board[m.From()], setup.Board[m.To()] = pos.At(m.To()), taken
			if before, err := setup.Position(); err == nil && before.Validate(m) == nil && !yield(before, m) {
				return
			}
		}
	}
}

// arrivals lists the moves that might have been the last, by their shape alone.
func arrivals(pos rules.Position, taken rules.Piece) (moves []rules.Move) {
	for to := range rules.Point(rules.NumPoints) {
		piece := pos.At(to)
		if piece == rules.NoPiece || piece.Color() == pos.Turn() || taken != rules.NoPiece && !taken.CanStand(to) {
			continue
		}
		for from := range rules.Point(rules.NumPoints) {
			if pos.At(from) == rules.NoPiece && piece.CanStand(from) && fits(piece.Kind(), from.File()-to.File(), from.Rank()-to.Rank()) {
				moves = append(moves, rules.NewMove(from, to))
			}
		}
	}
	return moves
}

func fits(kind rules.Kind, files, ranks int) bool {
	if kind == rules.Chariot || kind == rules.Cannon {
		return files*ranks == 0
	}
	squares := [rules.NumKinds]int{rules.General: 1, rules.Advisor: 2, rules.Elephant: 8, rules.Horse: 5, rules.Soldier: 1}
	return files*files+ranks*ranks == squares[kind]
}
