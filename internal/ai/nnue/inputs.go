package nnue

import (
	"iter"

	"chuhe/rules"
)

// Role is what an input says of a piece.
type Role uint8

// A piece stands on its point, and may also be in the sights of the other side's
// pieces: as the first or the second on a chariot's or a cannon's line.
const (
	Stands Role = iota
	HorseTarget
	ChariotFirst
	ChariotSecond
	CannonFirst
	CannonSecond
	// Hobbled is for a horse. Each set of blocked legs has a role, from this one on.
	Hobbled
	numRoles = Hobbled + 15
)

// A horse's legs, as the bits of a set.
const (
	leftLeg = 1 << iota
	lowerLeg
	rightLeg
	upperLeg
)

// The inputs are numbered from 0. The placements, whose role is Stands, come
// first, and the others are called relations.
const (
	Placements = 2 * (9 + 5 + 7 + 3*rules.NumPoints + 55)
	Inputs     = int(Hobbled)*Placements + int(numRoles-Hobbled)*2*rules.NumPoints
	Relations  = Inputs - Placements
)

// Input is a fact that the network is told.
type Input struct {
	Role  Role
	Piece rules.Piece
	Point rules.Point
}

// placements has a row for every value of a Point, which spares the bounds checks.
var placements = func() (table [16][256]uint16) {
	next := uint16(0)
	for input := range eachWithRole(Stands) {
		table[input.Piece][input.Point] = next
		next++
	}
	return table
}()

// Placement returns the number of a piece on a point that it can reach.
func Placement(piece rules.Piece, pt rules.Point) uint16 { return placements[piece&15][pt] }

// Number returns the input's place among all inputs.
func (i Input) Number() uint16 {
	if i.Role < Hobbled {
		return uint16(i.Role)*Placements + Placement(i.Piece, i.Point)
	}
	return uint16(Hobbled)*Placements + (2*uint16(i.Role-Hobbled)+uint16(i.Piece.Color()))*rules.NumPoints + uint16(i.Point)
}

// EachInput yields the inputs in the order of their numbers.
func EachInput(yield func(Input) bool) {
	for role := range numRoles {
		for input := range eachWithRole(role) {
			if !yield(input) {
				return
			}
		}
	}
}

func eachWithRole(role Role) iter.Seq[Input] {
	return func(yield func(Input) bool) {
		for i := range 2 * rules.NumKinds {
			piece := rules.NewPiece(rules.Color(i/rules.NumKinds), rules.Kind(i%rules.NumKinds))
			for pt := range rules.Point(rules.NumPoints) {
				if piece.CanStand(pt) && (role < Hobbled || piece.Kind() == rules.Horse) && !yield(Input{role, piece, pt}) {
					return
				}
			}
		}
	}
}

// Views is the number of ways in which the network looks at the board: as Red, as
// Red in a mirror, as Black, and as Black in a mirror.
const Views = 4

// InViews returns the numbers of the same fact in each view. Every viewer takes
// its own pieces for Red's, and sits at rank 0.
func (i Input) InViews() [Views]uint16 {
	turned := Input{i.Role, rules.NewPiece(i.Piece.Color().Other(), i.Piece.Kind()), rules.NumPoints - 1 - i.Point}.
		swappingLegs(leftLeg, rightLeg).swappingLegs(lowerLeg, upperLeg)
	return [Views]uint16{i.Number(), i.mirrored().Number(), turned.Number(), turned.mirrored().Number()}
}

func (i Input) mirrored() Input {
	return Input{i.Role, i.Piece, i.Point.Mirror()}.swappingLegs(leftLeg, rightLeg)
}

func (i Input) swappingLegs(a, b Role) Input {
	if legs := i.Role - Hobbled + 1; i.Role >= Hobbled && (legs&a == 0) != (legs&b == 0) {
		i.Role = Hobbled + (legs ^ a ^ b) - 1
	}
	return i
}
