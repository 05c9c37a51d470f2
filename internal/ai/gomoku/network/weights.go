// Package network is a small neural network that corrects the gomoku search's
// evaluation and move order.
//
// Every empty point has [Units] units, which hear what each player has on the four
// lines through it. The first half look as Black, and the second half the same way as
// White. A point's units rate a move there, and their totals over the board feed one
// hidden layer, which gives the evaluation.
package network

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// The shape of the network.
const (
	Units  = 32
	Hidden = 16
)

// The fixed-point scales.
const (
	UnitOne   = 127 // of a line's weights; a unit is clipped between 0 and this
	WeightOne = 1024
)

// Vector holds a number for each unit.
type Vector [Units]int16

// turned returns the vector with the colours swapped.
func (v *Vector) turned() Vector { return Vector(slices.Concat(v[Units/2:], v[:Units/2])) }

// Weights is a network as it is stored, for Black's lines and with Black to move.
type Weights struct {
	Lines  [NumLines]Vector // the first is zero
	Hidden [Hidden]Vector
	Policy Vector
	Bias   [Hidden]int16
	Output [Hidden]int16
}

const magic = "chuhe gomoku net 1\n"

// MarshalBinary returns the network's file: a header, and the fields as little-endian numbers.
func (w *Weights) MarshalBinary() ([]byte, error) {
	return binary.Append([]byte(magic), binary.LittleEndian, w)
}

// UnmarshalBinary reads a network's file.
func (w *Weights) UnmarshalBinary(data []byte) error {
	data, ok := bytes.CutPrefix(data, []byte(magic))
	if !ok || len(data) != binary.Size(w) {
		return errors.New("not a gomoku network of this version and shape")
	}
	_, err := binary.Decode(data, binary.LittleEndian, w)
	return err
}
