// Package mate proves forced mates by trying every defence, and
// names the well-known mating patterns. Stalemate wins in xiangqi, so it counts
// as mate. Proofs are about a position alone: they know nothing of its history.
package mate

import (
	"context"
	"errors"
	"slices"

	"chuhe/rules"
)

// MaxMoves is the length of the longest mate that a Prover looks for.
const MaxMoves = 16

// ErrTooHard reports a proof that needs more positions than the Prover's limit.
var ErrTooHard = errors.New("the mate is too deep to prove or refute")

const (
	tableSize    = 1 << 16
	pollInterval = 1 << 12
)

// Prover answers questions about mates exactly, or fails. It remembers what it
// has proved, and belongs to one goroutine. The zero value is ready.
type Prover struct {
	// Limit is the most positions that one call may visit. Zero is no limit.
	Limit int
	// Checks allows the attacker only checks, as a composition does, which brings far longer mates within reach.
	// It must not change once the Prover has been used.
	Checks bool

	table []entry
	line  *rules.Line
	// By the number of moves left: the move lists, and the defences that last held.
	attacks, defences [MaxMoves + 1][rules.MaxMoves]rules.Move
	killers           [MaxMoves + 1][2]rules.Move

	ctx   context.Context
	nodes int
	cuts  int // how often a line was cut off for its length
	err   error
}

// entry bounds the length of the mate that the side to move has.
type entry struct {
	key        uint64
	move       rules.Move
	mateWithin uint8 // 0 if unknown
	noneWithin uint8
}

func (p *Prover) begin(ctx context.Context, pos rules.Position) {
	if p.table == nil {
		p.table = make([]entry, tableSize)
	}
	p.line, p.ctx, p.nodes, p.err = rules.NewLine(pos), ctx, 0, ctx.Err()
}

// Shortest returns the moves of both sides in the quickest mate that the side
// to move can force within a number of its own moves, against the longest
// defence. It returns nil if there is none.
func (p *Prover) Shortest(ctx context.Context, pos rules.Position, within int) ([]rules.Move, error) {
	p.begin(ctx, pos)
	for left, move := p.distance(min(within, MaxMoves)); left > 0; left, move = p.distance(left - 1) {
		p.line.Push(move)
		if left > 1 {
			p.line.Push(p.longestDefence(left - 1))
		}
	}
	if p.err != nil || p.line.Len() == 0 {
		return nil, p.err
	}
	return p.line.Moves(), nil
}

// Keys returns every first move that forces mate within a number of moves.
func (p *Prover) Keys(ctx context.Context, pos rules.Position, within int) ([]rules.Move, error) {
	p.begin(ctx, pos)
	keys := slices.DeleteFunc(p.appendAttacks(nil), func(m rules.Move) bool { return !p.forces(m, min(within, MaxMoves)) })
	if p.err != nil {
		return nil, p.err
	}
	return keys, nil
}

// Defend chooses for the side to move, whose opponent has a number of moves
// left in which to mate. If a move escapes, it returns one, trying preferred
// first and then captures. Otherwise it returns the move that holds out
// longest, which is NoMove in a position that is already lost.
func (p *Prover) Defend(ctx context.Context, pos rules.Position, left int, preferred rules.Move) (move rules.Move, escapes bool, err error) {
	p.begin(ctx, pos)
	left = min(left, MaxMoves)
	p.killers[left] = [2]rules.Move{preferred}
	if move = p.escape(left); move != rules.NoMove {
		return move, true, p.err
	}
	move = p.longestDefence(left)
	return move, false, p.err
}

// distance returns the length and the first move of the shortest mate, or 0.
func (p *Prover) distance(within int) (int, rules.Move) {
	cuts := p.cuts
	for n := 1; n <= within; n++ {
		p.cuts = cuts // only those of the last round matter
		if move := p.attack(n); move != rules.NoMove {
			return n, move
		}
	}
	return 0, rules.NoMove
}

// longestDefence chooses among moves that all lose within left.
func (p *Prover) longestDefence(left int) rules.Move {
	best, longest := rules.NoMove, -1
	for _, m := range p.line.AppendQuiets(p.line.AppendCaptures(nil)) {
		p.line.Push(m)
		n, _ := p.distance(left - 1)
		p.line.Pop()
		if n == 0 {
			return m
		}
		if n > longest {
			best, longest = m, n
		}
	}
	return best
}

// attack returns a move that mates within n, or NoMove.
func (p *Prover) attack(n int) rules.Move {
	key := p.line.Key()
	slot := &p.table[key%tableSize]
	known := *slot
	if known.key != key {
		known = entry{key: key}
	}
	if known.mateWithin != 0 && int(known.mateWithin) <= n {
		return known.move
	}
	if int(known.noneWithin) >= n {
		if known.noneWithin < MaxMoves {
			p.cuts++
		}
		return rules.NoMove
	}
	cuts := p.cuts
	move := p.searchAttack(n)
	switch {
	case p.err != nil:
		return rules.NoMove
	case move != rules.NoMove:
		known.move, known.mateWithin = move, uint8(n)
	case p.cuts == cuts: // the checks ran out
		known.noneWithin = MaxMoves
	default:
		known.noneWithin = uint8(n)
	}
	*slot = known
	return move
}

func (p *Prover) appendAttacks(moves []rules.Move) []rules.Move {
	if p.Checks {
		return p.line.AppendChecks(moves)
	}
	return p.line.AppendQuiets(p.line.AppendCaptures(moves))
}

func (p *Prover) searchAttack(n int) rules.Move {
	moves := p.appendAttacks(p.attacks[n][:0])
	quiet := moves[:0]
	for _, m := range moves {
		if !p.line.GivesCheck(m) {
			quiet = append(quiet, m)
		} else if p.forces(m, n) {
			return m
		}
	}
	for _, m := range quiet {
		if p.forces(m, n) {
			return m
		}
	}
	return rules.NoMove
}

// forces reports whether a move mates within n, itself included.
func (p *Prover) forces(m rules.Move, n int) bool {
	if p.stopped() {
		return false
	}
	p.line.Push(m)
	var lost bool
	if n == 1 {
		lost = p.line.CountMoves(1) == 0
		p.cuts++
	} else {
		lost = p.escape(n-1) == rules.NoMove
	}
	p.line.Pop()
	return lost && p.err == nil
}

// escape returns a move after which the opponent has no mate within n, or NoMove.
func (p *Prover) escape(n int) rules.Move {
	killers := p.killers[n]
	for _, m := range killers {
		if p.line.IsLegal(m) && p.holds(m, n) {
			return m
		}
	}
	moves := p.line.AppendQuiets(p.line.AppendCaptures(p.defences[n][:0]))
	for _, m := range moves {
		if m != killers[0] && m != killers[1] && p.holds(m, n) {
			p.killers[n] = [2]rules.Move{m, killers[0]}
			return m
		}
	}
	return rules.NoMove
}

func (p *Prover) holds(m rules.Move, n int) bool {
	p.line.Push(m)
	length, _ := p.distance(n)
	p.line.Pop()
	return length == 0
}

func (p *Prover) stopped() bool {
	if p.nodes++; p.nodes%pollInterval == 0 && p.err == nil {
		p.err = p.ctx.Err()
		if p.Limit > 0 && p.nodes > p.Limit {
			p.err = ErrTooHard
		}
	}
	return p.err != nil
}

// Ends reports whether an outcome is checkmate or stalemate.
func Ends(outcome rules.Outcome) bool {
	return outcome.Reason == rules.Checkmate || outcome.Reason == rules.Stalemate
}

// Length returns the number of the winner's moves in a mating line that the winner begins.
func Length(line []rules.Move) int { return (len(line) + 1) / 2 }
