package nnue

import (
	_ "embed"
	"sync"

	"chuhe/rules"
)

// The kernels work on a block of units of every view at once, as that fits in registers.
const blockUnits = 32

type (
	sums [Views]row
	// relationTable is indexed by an input's number less Placements, and then by block.
	relationTable [Relations][RelationUnits / blockUnits][Views][blockUnits]int16
)

// Network is a set of Weights laid out for speed.
type Network struct {
	// The views share these rows, so that they fit in a phone's cache. The last is zero.
	placement [Placements + 1]row
	output    [2][Matchups]row
	bias      row
	relation  relationTable
	inViews   [Placements + 1][Views]uint16
	direct    [Inputs]int32 // for Red
	tempo     [Matchups]int16
}

//go:embed chuhe.net
var builtIn []byte

// BuiltIn returns the network that the engine plays with.
var BuiltIn = sync.OnceValue(func() *Network {
	var w Weights
	if err := w.UnmarshalBinary(builtIn); err != nil {
		panic(err)
	}
	return New(&w)
})

// New lays out a network.
func New(w *Weights) *Network {
	n := &Network{output: w.Output, bias: w.Bias, tempo: w.Tempo}
	copy(n.placement[:], w.Placement[:])
	n.inViews[Placements] = [Views]uint16{Placements, Placements, Placements, Placements}
	for input := range EachInput {
		number, views := input.Number(), input.InViews()
		for view, seen := range views {
			n.direct[number] += int32(w.Direct[seen]) * int32(1-view&2)
			if number < Placements {
				n.inViews[number][view] = seen
			} else {
				for block := range n.relation[number-Placements] {
					copy(n.relation[number-Placements][block][view][:], w.Relation[seen-Placements][block*blockUnits:])
				}
			}
		}
	}
	return n
}

// Accumulator is the first layer's state for one position, from the placements alone.
type Accumulator struct {
	sums   sums
	board  Board
	direct int32
	_      [48]byte // keeps the sums of an array's elements on whole cache lines
}

// Material returns the total material of the pieces on the board.
func (a *Accumulator) Material() int { return a.board.Material() }

// Reset computes an accumulator from scratch.
func (n *Network) Reset(a *Accumulator, line *rules.Line) {
	*a = Accumulator{sums: sums{n.bias, n.bias, n.bias, n.bias}}
	for pt := range rules.Point(rules.NumPoints) {
		if piece := line.At(pt); piece != rules.NoPiece {
			placement := Placement(piece, pt)
			n.update(&a.sums, &a.sums, placement, Placements, Placements)
			a.direct += n.direct[placement]
			a.board.Put(piece, pt)
		}
	}
}

// Advance computes the accumulator after a move from the one before it. NoMove is a pass.
func (n *Network) Advance(after, before *Accumulator, m rules.Move) {
	if m == rules.NoMove {
		*after = *before
		return
	}
	after.board, after.direct = before.board, before.direct
	b := &after.board
	piece, captured := b.pieces[m.From()], b.pieces[m.To()]
	to, from, taken := Placement(piece, m.To()), Placement(piece, m.From()), uint16(Placements)
	if captured != rules.NoPiece {
		taken = Placement(captured, m.To())
		after.direct -= n.direct[taken]
		b.remove(captured, m.To())
	}
	n.update(&after.sums, &before.sums, to, from, taken)
	after.direct += n.direct[to] - n.direct[from]
	b.remove(piece, m.From())
	b.Put(piece, m.To())
}

func (n *Network) update(after, before *sums, add, sub, taken uint16) {
	a, s, t := &n.inViews[add], &n.inViews[sub], &n.inViews[taken]
	for view := range Views {
		update(&after[view], &before[view], &n.placement[a[view]], &n.placement[s[view]], &n.placement[t[view]])
	}
}

// Evaluate returns the position's worth to the side to move.
func (n *Network) Evaluate(a *Accumulator, mover rules.Color) int {
	var room [MaxRelations]uint16
	relations, direct := a.board.AppendRelations(room[:0]), a.direct
	for i, input := range relations {
		direct += n.direct[input]
		relations[i] -= Placements
	}
	red, black := a.board.Army(rules.Red), a.board.Army(rules.Black)
	matchups := [2]int{Matchup(red, black), Matchup(black, red)}
	mover &= 1
	sum := activate(&a.sums, &n.relation, relations, &n.output[mover][matchups[rules.Red]], &n.output[mover^1][matchups[rules.Black]])
	direct = direct*(1-2*int32(mover)) + int32(n.tempo[matchups[mover]])
	return int(sum*ScoreScale/(UnitOne*UnitOne*OutputOne)) + int(direct)*ScoreScale/DirectOne
}
