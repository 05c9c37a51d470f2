package network

import (
	_ "embed"
	"sync"
)

// Row names something that a point's units hear. The zero Row is nothing.
type Row uint16

// Taken silences a point that has a stone.
const Taken Row = 2 * NumLines

// RowOf returns the row for a line of Black (0) or White (1).
func RowOf(line Line, player int) Row { return Row(2*int(line) + player) }

// Network is a set of Weights laid out for both players.
type Network struct {
	rows         [Taken + 1]Vector
	hidden       [2][Hidden]Vector
	policy       [2]Vector
	bias, output [Hidden]int16
}

//go:embed gomoku.net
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
	n := &Network{bias: w.Bias, output: w.Output, policy: [2]Vector{w.Policy, w.Policy.turned()}}
	for line := Line(1); line < NumLines; line++ {
		n.rows[RowOf(line, 0)], n.rows[RowOf(line, 1)] = w.Lines[line], w.Lines[line].turned()
	}
	for i := range Units {
		n.rows[Taken][i] = -1 << 14
	}
	for i := range w.Hidden {
		n.hidden[0][i], n.hidden[1][i] = w.Hidden[i], w.Hidden[i].turned()
	}
	return n
}

// Point is the index of a point in a State.
type Point = int16

// NumPoints is the number of points that a State has room for.
const NumPoints = 1024

// Step swaps two of the rows that a point hears for two others.
type Step struct {
	Point    Point
	From, To [2]Row
}

// State is what the network has made of a board. The zero State is an empty board.
type State struct {
	sums, units [NumPoints]Vector
	total       Vector // of the units
}

// Apply takes steps, in any order.
func (n *Network) Apply(s *State, steps []Step) { apply(s, &n.rows, steps) }

var everyHidden = func() (all [Hidden]Point) {
	for i := range all {
		all[i] = Point(i)
	}
	return all
}()

// Evaluate returns what to add to the logarithm of the mover's odds, in units of 1/WeightOne.
func (n *Network) Evaluate(s *State, mover int) int {
	var sums [Hidden]int32
	dots(sums[:], n.hidden[mover&1][:], everyHidden[:], &s.total)
	total := int64(0)
	for i, sum := range sums {
		total += max(int64(sum)+int64(n.bias[i])*UnitOne, 0) * int64(n.output[i])
	}
	return int(total / (UnitOne * WeightOne))
}

// RatingOne is the rating that adds one to the logarithm of a move's odds of being best.
const RatingOne = UnitOne * WeightOne

// Rate gives each of some points a rating.
func (n *Network) Rate(ratings []int32, s *State, points []Point, mover int) {
	dots(ratings[:len(points)], s.units[:], points, &n.policy[mover&1])
}
