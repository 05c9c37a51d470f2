package nnue

import (
	_ "embed"
	"sync"

	"chuhe/rules"
)

// sideLanes is the number of units in one side's two views.
const sideLanes = 2 * Units

type (
	half  [sideLanes]int16
	lanes [2]half // by colour
)

// Network is a set of Weights laid out for speed.
type Network struct {
	// The rows of NoPiece are zero.
	rows   [16][rules.NumPoints]lanes
	output [Phases]lanes // the mover's half first
	bias   lanes
	direct [16][rules.NumPoints]int32 // for Red
	tempo  [Phases]int32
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
	n := new(Network)
	for c := range rules.Color(2) {
		n.bias[c].set(&w.Bias, &w.Bias)
		for kind := range rules.Kind(rules.NumKinds) {
			n.addPiece(w, rules.NewPiece(c, kind))
		}
		for phase := range Phases {
			n.output[phase][c].set(&w.Output[phase][c], &w.Output[phase][c])
			n.tempo[phase] = int32(w.Tempo[phase])
		}
	}
	return n
}

func (h *half) set(plain, mirrored *[Units]int16) {
	copy(h[:], plain[:])
	copy(h[Units:], mirrored[:])
}

func (n *Network) addPiece(w *Weights, piece rules.Piece) {
	for pt := range rules.Point(rules.NumPoints) {
		for viewer, sign := range []int32{1, -1} {
			input := InputOf(rules.Color(viewer), piece, pt)
			n.rows[piece][pt][viewer].set(&w.Input[input], &w.Input[Mirror(input)])
			n.direct[piece][pt] += sign * (int32(w.Direct[input]) + int32(w.Direct[Mirror(input)]))
		}
	}
}

// Accumulator is the first layer's state for one position.
type Accumulator struct {
	sums     lanes
	direct   int32
	material int32
	_        [56]byte // keeps the sums of an array's elements on whole cache lines
}

// Material returns the total material of the pieces on the board.
func (a *Accumulator) Material() int { return int(a.material) }

// Change is what a move does to the board. The zero Change is a pass.
type Change struct {
	Move            rules.Move
	Piece, Captured rules.Piece
}

// Reset computes an accumulator from scratch.
func (n *Network) Reset(a *Accumulator, line *rules.Line) {
	*a = Accumulator{sums: n.bias}
	none := &n.rows[rules.NoPiece][0]
	for pt := range rules.Point(rules.NumPoints) {
		if piece := line.At(pt); piece != rules.NoPiece {
			update(&a.sums, &a.sums, &n.rows[piece][pt], none, none)
			a.direct += n.direct[piece][pt]
			a.material += int32(Material[piece])
		}
	}
}

// Advance computes the accumulator after a change from the one before it.
func (n *Network) Advance(after, before *Accumulator, c Change) {
	piece, from, to := c.Piece&15, c.Move.From(), c.Move.To()
	captured, at := c.Captured&15, to
	if captured == rules.NoPiece {
		at = 0 // one zero row stays in the cache
	}
	update(&after.sums, &before.sums, &n.rows[piece][to], &n.rows[piece][from], &n.rows[captured][at])
	after.direct = before.direct + n.direct[piece][to] - n.direct[piece][from] - n.direct[captured][at]
	after.material = before.material - int32(Material[captured])
}

// Evaluate returns the position's worth to the side to move.
func (n *Network) Evaluate(a *Accumulator, mover rules.Color) int {
	phase := PhaseOf(int(a.material))
	sum := activate(&a.sums[mover&1], &a.sums[mover.Other()&1], &n.output[phase])
	direct := a.direct * (1 - 2*int32(mover))
	return int(sum*ScoreScale/(UnitOne*UnitOne*OutputOne)) + int(direct+n.tempo[phase])
}
